"""The cues that the game asks for, and the button that mutes them."""
import pytest
from classroom import go, unlock
from journey import solve, winning_moves
from seats import WIN


def heard(player, presses="", wait=0, seat=None):
    player.dump()
    player.press(presses, seat)
    player.wait(wait)
    return player.dump()["sounds"]


def test_a_hand(solo):
    solo.do("deal 3 5 8 9")
    assert heard(solo, "card0 div card1") == ["tap", "tap", "refuse"]
    assert heard(solo, "card0 add card1 add card2 add card3", 2000)[-1] == "wrong"
    assert heard(solo, "hint") == ["hint"]
    assert heard(solo, WIN) == "tap tap merge tap merge tap win".split()
    assert heard(solo, wait=60000) == []


def test_a_sprint_ticks_five_times_and_finishes(start):
    assert heard(start(), "sprint", 125000) == ["tick"] * 5 + ["finish"]


def test_a_match(start):
    table = start(table_game="buzzer")
    go(table, "table start seat0.join seat1.join")
    assert heard(table, "start", 4000, seat=0) == ["tick"] * 3
    assert heard(table, "buzzer", 21000, seat=1) == ["buzz"] + ["tick"] * 5 + ["wrong"]
    assert heard(table, "pause seat0.end seat1.end") == ["finish"]


def test_a_chapter_ends_with_a_star(start):
    child = start(start="journey")
    go(child, "chapter4 next")
    solve(child, 7)
    last_taps = " ".join(name for move in winning_moves(child) for name in move)
    assert heard(child, last_taps, 2500)[-2:] == ["win", "star"]


def test_volume_0_asks_for_nothing_and_has_no_button(start):
    solo = start(start="solo", volume=0)
    solo.do("speaker on")
    assert heard(solo, "card0 add card1") == [] and "speaker" not in solo


@pytest.mark.parametrize("first", ["home", "solo", "table"])
def test_the_button_is_there_only_with_a_sound_card(start, first):
    player = start(start=first)
    without = set(player.items())
    player.do("speaker on")
    assert set(player.items()) ^ without == {"speaker"}


def test_one_tap_mutes_every_screen(start):
    home = start()
    home.do("speaker on")
    go(home, "speaker solo")
    assert heard(home, "card0") == [] and home.value("speaker") == "off"
    assert heard(home, "speaker card1") == ["merge", "tap"]


def test_sign_in_and_the_map_have_the_mute_button(start):
    home = start(place="home")
    home.do("speaker on")
    go(home, "journey speaker")
    assert home.screen == "sign_in" and home.value("speaker") == "off"
    go(home, "guest speaker")
    assert home.screen == "journey" and home.value("speaker") == "on"


def test_the_teacher_hears_the_volume_and_it_is_kept(switch_on):
    device = switch_on()
    unlock(device, "games")
    assert heard(device, "volume") == ["win"] and device.value("volume") == "3"
    assert heard(device, "volume") == []
    assert heard(switch_on(start="solo"), "card0") == []
