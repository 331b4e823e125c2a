"""A card that is dropped on another picks the pair, and a sign completes the move."""
import pytest
from PIL import ImageChops


@pytest.fixture
def solo(start):
    solo = start(start="solo")
    solo.do("deal 3 5 8 9")
    return solo


def move(game, finger, x, y):
    game.do(f"move {finger} {x} {y}", "wait 40")


def lying(game, seat=None):
    return sorted(value for value in game.cards(seat) if value)


def part(game, name, margin=0):
    x, y, width, height = game[name]["rect"]
    return game.picture().crop((x - margin, y - margin, x + width + margin, y + height + margin))


def test_a_drop_picks_the_pair_and_lights_the_signs(solo):
    solo.press("card0")
    one_card = part(solo, "add")
    solo.do("drag card2 card1")
    assert solo.value("pair") == "8 5" and solo.selection() == {"card1", "card2"}
    assert solo.cards() == ["3", "5", "8", "9"] and solo.value("prompt") == "operator"
    assert solo["add"]["enabled"] and part(solo, "add") != one_card
    solo.press("sub")
    assert solo.cards() == ["3", None, "3", "9"] and "pair" not in solo
    solo.do("drag card3 card2", "press mul", "drag card0 card3", "press sub")
    assert solo.value("toast") == "win" and solo.value("score") == "10"


@pytest.mark.parametrize("fractions, hand, sign, forward, backward", [
    ("off", "3 12", "add", "15", "15"),
    ("off", "3 12", "mul", "36", "36"),
    ("off", "3 12", "sub", "9", "9"),
    ("on", "3 12", "sub", "9", "9"),
    ("off", "3 12", "div", "4", "4"),
    ("on", "3 12", "div", "1/4", "4"),
    ("off", "5 12", "div", "remainder", "remainder"),
])
def test_a_drop_has_no_order(start, fractions, hand, sign, forward, backward):
    game = start(start="solo", fractions=fractions)
    for drag, result in ("card0 card1", forward), ("card1 card0", backward):
        game.do(f"deal {hand} 7 7", f"drag {drag}", f"press {sign}")
        first, second = game.cards()[:2]
        assert (game.value("toast") or first or second) == result


def test_a_pair_with_zero_or_a_negative_card(solo):
    solo.do("deal 5 5 8 9", "drag card0 card1", "press sub", "drag card2 card0", "press div")
    assert lying(solo) == ["0", "9"]
    solo.do("deal 3 5 8 9")
    solo.press("card0 sub card1")
    solo.do("drag card0 card2", "press sub")
    assert lying(solo) == ["10", "9"]


def test_a_drop_replaces_a_move_that_was_half_tapped(solo):
    solo.press("card0 mul")
    solo.do("drag card1 card3")
    assert solo.selection() == {"card1", "card3"} and solo.cards() == ["3", "5", "8", "9"]


@pytest.mark.parametrize("tap, selection", [
    ("card1", {"card1"}), ("card3", {"card3"}), ("undo", set()), ("hint", set()), ("score", set())])
def test_any_tap_leaves_the_pair_and_takes_no_move_back(solo, tap, selection):
    solo.press("card0 add card2")
    solo.do("drag card1 card3")
    solo.down(0, tap)
    solo.do("wait 60", "up 0")
    assert "pair" not in solo and solo.selection() == selection
    assert solo.cards() == ["11", "5", None, "9"]


def test_the_card_follows_the_finger_in_front_of_everything(solo):
    face = part(solo, "card0", -16)
    left, top = (side + 16 for side in solo["card0"]["rect"][:2])
    x, y = solo.centre("card0")
    solo.down(0, "card0")
    for name in "card2", "prompt", "undo":
        to_x, to_y = solo.centre(name)
        move(solo, 0, to_x, to_y)
        at = left + to_x - x, top + to_y - y
        seen = solo.picture().crop((*at, at[0] + face.width, at[1] + face.height))
        assert not ImageChops.difference(seen, face).getbbox(), name


def test_the_card_under_the_finger_shows_that_it_will_take_the_drop(solo):
    x, y, width, height = solo["card2"]["rect"]
    rim = (x + width + 5, y + height // 2)
    before = solo.picture().getpixel(rim)
    solo.down(0, "card0")
    move(solo, 0, x + 10, y + 10)
    assert solo.picture().getpixel(rim) != before
    move(solo, 0, *solo.centre("add"))
    assert solo.picture().getpixel(rim) == before


@pytest.mark.parametrize("place, end", [
    ("add", "up"), ("new", "up"), ("card0", "up"), ("card2", "cancel")])
def test_a_drop_elsewhere_glides_back_and_changes_nothing(solo, place, end):
    solo.do("press card1", "press mul", "wait 300")
    at_rest = solo.picture()
    solo.down(0, "card0")
    move(solo, 0, *solo.centre("card3"))
    x, y = solo.centre(place)
    move(solo, 0, x + 30, y)
    held = solo.picture()
    solo.do(f"{end} 0", "wait 50")
    assert solo.picture() not in (held, at_rest)
    solo.wait(250)
    assert solo.picture() == at_rest
    frames = solo.dump()["frames"]
    solo.wait(1000)
    assert solo.dump()["frames"] == frames


def test_a_tap_that_slides_onto_the_edge_of_a_neighbour_is_a_tap(solo):
    x, y, width, _ = solo["card0"]["rect"]
    solo.do(f"down 0 {x + width - 5} {y + 50}")
    move(solo, 0, solo["card1"]["rect"][0] + 1, y + 50)
    solo.up(0)
    assert solo.selection() == {"card0"}


def test_a_drag_does_not_outlast_its_card_or_its_hand(solo):
    for presses in "card1 add card0", "card1 add card3", "new":
        solo.do("deal 3 5 8 9")
        solo.down(0, "card0")
        move(solo, 0, *solo.centre("card3"))
        solo.press(presses)
        solo.up(0)
        assert "pair" not in solo, presses


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_four_seats_drag_at_once_each_its_own_way_up(start, rotate):
    table = start("--size=1280x800", diagonal=10, rotate=rotate, table_game="fair")
    table.press("table seats4_around start seat0.join seat1.join seat2.join seat3.join")
    table.do("wait 1100", "press seat0.start", "wait 4000", "deal 3 5 8 12")
    faces = [part(table, f"seat{seat}.card0", -12) for seat in range(4)]
    for seat in range(4):
        table.down(seat, f"seat{seat}.card0")
    for seat in range(4):
        move(table, seat, *table.centre(f"seat{seat}.card3"))
    assert [part(table, f"seat{seat}.card3", -12) for seat in range(4)] == faces
    table.do("up 2", "up 0", "up 3", "up 1")
    for seat, sign in enumerate(["add", "sub", "mul", "div"]):
        assert table.value("pair", seat) == "3 12"
        table.press(sign, seat)
    for seat, result in enumerate(["15", "9", "36", "4"]):
        assert lying(table, seat) == sorted([result, "5", "8"])


def test_a_seat_takes_no_card_from_another_and_keeps_its_own_pair(start):
    table = start(start="table", seats=2)
    table.do("deal 3 5 8 9", "drag seat0.card0 seat1.card1")
    assert table.selection() == set()
    table.do("drag seat0.card0 seat0.card1")
    table.down(0, "seat1.score")
    table.do("wait 60", "up 0")
    assert table.value("pair", 0) == "3 5"


def test_nothing_is_dragged_before_the_buzzer(start):
    table = start(start="table", seats=2, table_game="buzzer")
    table.do("deal 3 5 8 9", "drag seat0.card0 seat0.card1")
    assert table.selection() == set()
    table.do("press seat0.buzzer", "drag seat0.card0 seat0.card1")
    assert table.value("pair", 0) == "3 5"


def test_a_drop_before_a_class_starts_a_try(start):
    room = start(start="class")
    room.do("deal 3 5 8 9", "drag card1 card2", "press sub")
    assert lying(room) == ["3", "3", "9"]


def test_the_lesson_s_finger_follows_a_pair(start):
    game = start()
    game.do("press solo", "wait 500", "drag card3 card1")
    assert game.value("pointer") == "add"
    game.do("press add", "drag card0 card2", "press mul", "drag card0 card3")
    assert game.value("pointer") == "undo"
    for _ in range(12):
        game.press(game.value("pointer") or "")
    assert game.value("toast") == "win"


def test_so_does_the_journey_s(start):
    game = start(start="journey")
    game.do("press chapter2", "wait 400", "press next", "deal 2 5 7", "drag card0 card2")
    assert game.value("pair") == "2 7" and game.value("pointer") == "sub"
    game.do("press sub", "drag card1 card2")
    game.press(game.value("pointer"))
    assert game.value("toast") == "win"
