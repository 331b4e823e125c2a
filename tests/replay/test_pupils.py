"""Signing in, and what is kept for each pupil."""
import pytest
from classroom import EASY, go, go_home, make_class, miss, query, texts, unlock, win
from seats import WIN


def hand_of(device):
    return sorted(int(value) for value in device.cards())


def hands_played(device, pupils):
    go_home(device)
    unlock(device, "classes class0")
    return [device.value(f"pupil{pupil}") for pupil in pupils]


def test_without_a_class_nobody_is_asked_and_hands_are_recorded_without_a_name(switch_on):
    device = switch_on()
    go(device, "solo")
    assert device.screen == "solo" and "who" not in device
    win(device)
    device = switch_on()
    unlock(device, "classes")
    assert device["note"]["text"] == "Hands played by guests: 1"


def test_a_guest_can_play_beside_a_class_and_counts_for_no_pupil(school):
    go(school, "solo guest")
    win(school)
    assert set(hands_played(school, range(30))) == {"0"}


def test_each_pupil_keeps_a_score_and_a_level_of_their_own(school, switch_on):
    go(school, "solo")
    assert texts(school, "pupil") == [str(number) for number in range(1, 31)]
    go(school, "pupil6")
    for _ in range(6):
        win(school)
    school.wait(2500)
    level = school.value("level")
    assert int(level) > 1
    go(school, "who pupil7")
    assert (school.value("who"), school.value("score")) == ("8", "0")

    device = switch_on()
    go(device, "solo pupil6")
    assert (device.value("score"), device.value("level")) == ("60", level)


def test_the_best_sprint_is_kept_for_its_pupil_alone(school, switch_on):
    go(school, "sprint pupil0")
    win(school)
    win(school)
    school.wait(121000)
    device = switch_on()
    for pupil, best in (("pupil0", "2"), ("pupil1", "0")):
        go(device, f"sprint {pupil}")
        device.wait(123000)
        assert device.value("best") == best
        go(device, "home")


def test_a_missed_hand_comes_back_later_even_another_day_and_then_no_more(school, switch_on):
    go(school, "solo pupil0")
    win(school)
    miss(school, "3 5 8 9")
    device = switch_on()
    go(device, "solo pupil0")
    hands = []
    for _ in range(12):
        device.wait(2500)
        hands.append(hand_of(device))
        device.win()
    assert [place for place, hand in enumerate(hands) if hand == [3, 5, 8, 9]] == [4]


def test_it_does_not_come_back_once_the_rules_leave_it_out(school, switch_on):
    go(school, "solo pupil0")
    win(school)
    miss(school, "12 12 13 13")
    device = switch_on(ranks=10)
    go(device, "solo pupil0")
    for _ in range(6):
        device.wait(2500)
        assert max(hand_of(device)) <= 10
        device.win()


@pytest.mark.parametrize("game", ["solo pupil3", "table start seat0.join seat0.who pupil3"])
def test_a_pupil_is_signed_out_when_idle(school, game):
    for name in game.split():
        school.do(f"press {name}", "wait 1000")
    school.wait(290000)
    assert school.screen != "home"
    school.wait(10000)
    assert school.screen == "home"
    go(school, "lesson")
    assert school.value("who") == ""


def test_seats_sign_in_and_no_pupil_sits_twice(school):
    go(school, "table start seat0.join seat1.join")
    school.wait(1000)
    go(school, "seat0.who pupil4")
    school.wait(1000)
    go(school, "seat1.who")
    assert not school["pupil4"]["enabled"]
    go(school, "pupil9")
    school.wait(1000)
    school.press("seat0.start")
    school.do("deal 3 5 8 9")
    school.press(WIN, seat=1)
    school.wait(1000)
    go(school, "pause seat0.end seat1.end")
    school.wait(2500)
    assert hands_played(school, (4, 9, 10)) == ["1", "1", "0"]
    go(school, "pupil4")
    assert school.value("misses") == "0", "being the slower one is no miss"


def test_with_several_classes_the_class_is_asked_once(school):
    make_class(school)
    go(school, "solo")
    assert texts(school, "class") == ["Class 1", "Class 2"]
    go(school, "class1 pupil0")
    win(school)
    go(school, "home solo pupil0")
    assert school.value("score") == "10"
    go(school, "who classes class0 pupil0")
    assert school.value("score") == "0"


def test_play_does_not_wait_for_a_slow_disk_and_its_hands_are_saved_in_order(school, tmp_path):
    go(school, "solo pupil0")
    school.do("disk slow")
    for hand in (EASY, "3 5 8 9", "1 2 3 4"):
        win(school, hand)
    go(school, "home solo pupil0")
    assert school.value("score") == "30"
    school.close()
    assert query(tmp_path / "state", "SELECT counter FROM hands ORDER BY place") == [
        (1,), (2,), (3,)]
    assert query(tmp_path / "state", "SELECT max(score) FROM progress") == [(30,)]
