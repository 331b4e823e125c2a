"""The screen set-up, on panels whose touch is wrong in each of the eight ways."""
from itertools import product

import pytest

WIDTH, HEIGHT = 800, 480


class Miswired:
    """Taps a replay the way that a wrongly wired panel would report it."""

    def __init__(self, player, swap=False, mirror_x=False, mirror_y=False):
        self.player, self.wiring = player, (swap, mirror_x, mirror_y)

    def tap(self, names):
        swap, mirror_x, mirror_y = self.wiring
        for name in names.split():
            x, y = self.player.centre(name)
            x, y = WIDTH - 1 - x if mirror_x else x, HEIGHT - 1 - y if mirror_y else y
            x, y = (y * WIDTH // HEIGHT, x * HEIGHT // WIDTH) if swap else (x, y)
            self.player.do(f"down 0 {x} {y}", "wait 60", "up 0")


def hold(player, milliseconds=10000):
    player.do("down 9 400 30", f"wait {milliseconds}", "up 9")


@pytest.mark.parametrize("wiring", list(product([False, True], repeat=3)), ids=str)
def test_targets_put_touch_right_and_it_is_remembered(start, wiring):
    solo = start("--state=kept/here", start="solo")
    cards = solo.cards()
    hold(solo)
    Miswired(solo, *wiring).tap("target target target turn keep card3")
    assert solo.cards() == cards and solo.selection() == {"card3"}

    again = start("--state=kept/here", start="solo")
    assert again.picture() == start(start="solo", rotate=90).picture()
    Miswired(again, *wiring).tap("card1")
    again.press("add")
    assert again.selection() == {"card1", "add"}


@pytest.mark.parametrize("taps, ending", [
    ("target", "wait 30000"), ("target target target turn", "wait 30000"),
    ("target target target turn", "press back")])
def test_it_undoes_itself_unless_confirmed(start, tmp_path, taps, ending):
    solo = start("--state=kept", start="solo", touch_mirror_y="on")
    before = solo.picture()
    hold(solo)
    Miswired(solo, swap=True).tap(taps)
    solo.do(ending)
    assert solo.picture() == before and not (tmp_path / "kept/screen.conf").exists()
    Miswired(solo, mirror_y=True).tap("card0")
    assert solo.selection() == {"card0"}


def test_taps_that_fit_no_wiring_are_asked_for_again(solo):
    hold(solo)
    solo.do(*["down 0 400 240", "wait 60", "up 0"] * 3)
    assert (solo.value("instruction"), solo.value("target")) == ("again", "1")


def test_it_can_be_forgotten_and_set_wins_over_it(start, tmp_path):
    solo = start("--state=kept", start="solo")
    upright = solo.picture()
    hold(solo)
    solo.press("target target target turn turn keep")
    assert solo.picture() == upright.rotate(180)
    assert start("--state=kept", start="solo", rotate=0).picture() == upright

    again = start("--state=kept", start="solo")
    hold(again)
    again.press("target target target forget")
    assert again.picture() == upright and not list((tmp_path / "kept").glob("screen*"))


def test_a_set_up_that_cannot_be_saved_says_so_and_holds_for_now(start):
    solo = start("--state=/proc/nowhere", start="solo")
    upright = solo.picture()
    hold(solo)
    solo.press("target target target turn turn keep")
    assert solo.value("instruction") == "not_saved"
    solo.wait(30000)
    assert solo.picture() == upright.rotate(180)


@pytest.mark.parametrize("settings, script, opens", [
    ({}, "wait 59000; down 0 9 9; wait 5000; move 0 300 300; down 1 5 5; up 1; wait 5000", True),
    ({}, "down 0 9 9; wait 9900; up 0; wait 1000", False),
    ({}, "wait 61000; down 0 9 9; wait 20000", False),
    ({}, "down 0 9 9; down 1 99 9; wait 20000", False),
    ({}, "down 0 9 9; wait 5000; press card0; wait 20000", False),
    ({"setup_hold": "no"}, "down 0 9 9; wait 20000", False)])
def test_only_one_finger_held_ten_seconds_in_the_first_minute_opens_it(start, settings, script,
                                                                       opens):
    solo = start(start="solo", **settings)
    solo.do(*script.split(";"))
    assert (solo.screen == "setup") == opens


def test_the_hold_counts_down_can_be_cancelled_and_pauses_a_match(start):
    table = start(start="table", table_game="buzzer")
    table.do("wait 40000", "down 0 5 5", "wait 7000")
    assert table.value("hold") == "3"
    table.do("wait 3000", "up 0", "wait 20000", "press back", "wait 400", "press pause")
    assert table.value("timer", 0) == "10"
