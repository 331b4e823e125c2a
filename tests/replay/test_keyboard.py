"""Every screen can be played from a keyboard."""
import pytest


def type_keys(player, keys):
    player.do(*(f"key {key}" for key in keys.split()))


@pytest.mark.parametrize("screen, won", [
    ("solo", ("score", "10")), ("table", ("seat0.score", "10")), ("class", ("ways", "1/2"))])
def test_a_hand_is_won_with_digits_signs_and_backspace(start, screen, won):
    player = start(start=screen)
    player.do("deal 3 5 8 9")
    type_keys(player, "1 + 2 backspace 3 / 2 3 - 2 * 4 - 1")
    assert player.value(won[0]) == won[1]


def test_the_ring_shows_before_anything_is_pressed_and_goes_at_a_touch(start):
    home = start()
    untouched = home.picture()
    type_keys(home, "enter")
    assert home.screen == "home" and "focus" in home and home.picture() != untouched
    home.do("down 0 1 1", "wait 50", "up 0")
    assert "focus" not in home and home.picture() == untouched


def test_the_digits_play_the_seat_that_the_ring_is_in(start):
    table = start(start="table")
    type_keys(table, "1 up up 2")
    assert (table.selection(0), table.selection(1)) == ({"card0"}, {"card1"})


@pytest.mark.parametrize("rotate", [0, 90])
@pytest.mark.parametrize("taps", [
    "", "level1 lesson card0 add card1", "table", "table buzzer seats4 start",
    "class options teams6", "class options teams6 back team0", "class try card0",
    "class options pick rank1"])
def test_the_arrows_reach_every_control(start, taps, rotate):
    player = start("--size=480x320", rotate=rotate, diagonal=10)
    player.press(taps)
    type_keys(player, "up")
    wanted = {name for name, item in player.items().items() if item.get("enabled")}
    assert wanted <= explore(player, len(wanted))


def explore(player, count):
    """Walks the ring about, always taking the arrow that it has used least from where it is."""
    tried = {}
    for _ in range(count * 60):
        counts = tried.setdefault(player.value("focus"),
                                  dict.fromkeys(["up", "left", "down", "right"], 0))
        if len(tried) >= count:
            break
        arrow = min(counts, key=counts.get)
        counts[arrow] += 1
        type_keys(player, arrow)
    return set(tried)


def test_enter_presses_what_the_ring_is_on(start):
    table = start(start="table", table_game="buzzer")
    type_keys(table, "down down down")
    while table.value("focus") != "seat0.buzzer":
        before = table.value("focus")
        type_keys(table, "right" if "card" in before else "left")
        assert table.value("focus") != before
    type_keys(table, "enter")
    table.wait(50)
    assert "seat0.no_way" in table


def test_a_touch_in_another_seat_does_not_move_the_keyboard_there(start):
    table = start(start="table")
    type_keys(table, "1 up up 3")
    table.press("seat0.card3")
    type_keys(table, "2")
    assert (table.selection(0), table.selection(1)) == ({"card3"}, {"card1"})
