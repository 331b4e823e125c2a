"""A finger belongs to the control that it first touched."""
import pytest


@pytest.fixture
def solo(start):
    solo = start(start="solo")
    solo.do("deal 3 5 8 9")
    return solo


def test_a_control_looks_pressed_at_once_and_acts_on_release(solo):
    at_rest = solo.picture()
    solo.down(0, "card0")
    assert solo.picture() != at_rest
    solo.wait(50)
    assert solo.selection() == set()
    solo.up(0)
    assert solo.selection() == {"card0"}


def test_a_phantom_tap_and_a_cancelled_touch_press_nothing(solo):
    at_rest = solo.picture()
    solo.down(0, "card0")
    solo.up(0)
    solo.down(1, "card1")
    solo.do("wait 60", "cancel 1", "up 1")
    assert solo.selection() == set() and solo.picture() == at_rest


def test_a_finger_may_slide_a_little_but_presses_no_other_control(solo):
    x, y, width, _ = solo["card0"]["rect"]
    solo.down(0, "card0")
    solo.do("wait 60", f"move 0 {x + width + 8} {y}", "up 0")
    assert solo.selection() == {"card0"}
    solo.down(0, "card1")
    solo.do("wait 60", "move 0 {} {}".format(*solo.centre("add")), "up 0")
    assert solo.selection() == {"card0"}


def test_resting_fingers_block_nothing(solo):
    for finger in range(40):
        solo.down(finger, "card2" if finger % 2 else "score")
    solo.press("card2 sub card1")
    assert solo.cards() == ["3", None, "3", "9"]


def test_two_fingers_on_one_operator_choose_it_once(solo):
    solo.press("card0")
    solo.down(0, "add")
    solo.down(1, "add")
    solo.do("wait 60", "up 0", "wait 20", "up 1")
    assert solo.selection() == {"card0", "add"}


def test_overlapping_taps_all_count(solo):
    solo.down(0, "card0")
    solo.wait(30)
    solo.down(1, "mul")
    solo.do("wait 30", "up 0")
    solo.down(0, "card2")
    solo.do("wait 30", "up 1", "wait 5", "up 0")
    assert solo.cards() == ["24", "5", None, "9"]


def test_a_palm_that_rested_on_a_disabled_operator_does_not_choose_it(solo):
    solo.down(0, "add")
    solo.wait(1000)
    solo.press("card0")
    solo.up(0)
    assert solo.selection() == {"card0"}


@pytest.mark.parametrize("button", ["new", "reset"])
def test_a_finger_left_over_from_an_earlier_hand_does_nothing(solo, button):
    solo.down(0, "card0")
    solo.press(button)
    solo.up(0)
    assert solo.selection() == set()


def test_no_motion_swallows_a_tap(solo):
    solo.press("new card3")
    assert solo.selection() == {"card3"}


def test_stray_events_are_ignored(solo):
    solo.do("up 7", "move 7 1 1", "cancel 7", "down 7 -500 99999", "wait 60", "up 7")
    assert solo.selection() == set()


def test_a_palm_that_rested_on_new_cards_does_not_throw_the_hand_away(solo):
    solo.down(0, "new")
    solo.do("wait 3000", "up 0")
    assert solo.cards() == ["3", "5", "8", "9"]
