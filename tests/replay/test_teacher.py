"""The screens behind the PIN: classes, pupils, rules and games."""
import datetime

import pytest
from classroom import go, go_home, make_class, miss, texts, type_text, unlock, win


def test_the_glance_tells_who_has_played_and_who_is_stuck_on_what(school, switch_on):
    for pupil, hand in enumerate(("2 3 6 6", "1 3 3 3")):
        go(school, f"solo pupil{pupil}")
        win(school)
        miss(school, hand, times=5 if pupil else 4)
        go(school, "home")
    device = switch_on()
    unlock(device, "classes class0")
    assert [device.value(f"pupil{pupil}") for pupil in range(3)] == ["5", "two_parts", "0"]
    assert [device.value(name) for name in ("played", "stuck", "not_played")] == ["1", "1", "28"]
    go(device, "filter")
    assert "pupil0" not in device and "pupil1" in device and "pupil2" in device
    go(device, "pupil1")
    assert (device.value("plot"), device.value("miss0")) == ("6", "A 3 3 3")


def test_pupils_stay_in_list_order_however_they_do(school):
    go(school, "solo pupil29")
    win(school)
    go(school, "home")
    unlock(school, "classes class0")
    assert texts(school, "pupil") == [f"No. {number}" for number in range(1, 31)]


def test_a_pupil_is_added_renamed_renumbered_and_removed(school, switch_on):
    unlock(school, "classes class0 add")
    type_text(school, "Jo McNair")
    assert school["pupil30"]["text"] == "31 Jo McNair"
    go(school, "pupil30 name")
    type_text(school, "Jo O'Neil")
    go(school, "number")
    type_text(school, "045")
    go_home(school)
    unlock(school, "classes class0 pupil0 delete back")
    assert school.screen == "pupil"
    go(school, "delete yes")

    device = switch_on()
    unlock(device, "classes class0")
    names = texts(device, "pupil")
    assert (len(names), names[0], names[-1]) == (30, "No. 2", "045 Jo O'Neil")


@pytest.mark.parametrize("way, text, cause", [
    ("pupil0 number", "2", "has the number 2"), ("rename", "Class 2", "already a class")])
def test_a_clash_is_named_and_what_was_typed_can_be_mended(school, way, text, cause):
    make_class(school)
    unlock(school, f"classes class0 {way}")
    type_text(school, text)
    assert cause in school["notice"]["text"]
    go(school, "back")
    assert school.value("typed") == text


def test_a_class_holds_a_hundred(switch_on):
    device = switch_on()
    unlock(device, "classes add")
    device.press("more10 " * 9)
    assert device.value("size") == "100"
    go(device, "make add enter")
    assert "at most 100 pupils" in device["notice"]["text"]


def test_a_fixed_level_holds_until_it_is_freed(school, switch_on):
    unlock(school, "classes class0 pupil0 level4")
    device = switch_on()
    go(device, "solo pupil0")
    win(device)
    for _ in range(4):
        device.wait(2500)
        assert device.value("level") == "4"
        device.press("new")
    go_home(device)
    unlock(device, "classes class0 pupil0 level_auto")
    go_home(device)
    go(device, "solo pupil0")
    miss(device, "3 5 8 9", times=4)
    go_home(device)
    unlock(device, "classes class0 pupil0")
    assert int(device.value("level")) < 4


def test_a_change_on_screen_wins_over_the_file_until_it_is_reset(start, tmp_path):
    (tmp_path / "make24.conf").write_text("pin = 2468\ncards = 4\noffer_sprint = on\n")
    options = ("--config=make24.conf", "--state=state")
    device = start(*options)
    unlock(device, "rules cards back games offer_sprint back language")
    device.close()

    device = start(*options)
    assert "sprint" not in device and device["solo"]["text"] == "自己练"
    go(device, "solo")
    assert "card2" in device and "card3" not in device
    go(device, "home")
    unlock(device, "reset yes")
    device.close()

    device = start(*options)
    assert device["sprint"]["text"] == "Sprint"
    go(device, "solo")
    assert "card3" in device


def test_with_practice_off_its_lesson_goes_too(start):
    home = start(offer_practice="off")
    assert "sprint" in home and "solo" not in home and "lesson" not in home


def test_a_childs_language_is_not_kept(switch_on):
    device = switch_on()
    device.press("language")
    unlock(device, "rules fractions")
    assert switch_on()["solo"]["text"] == "Practice"


def test_the_screen_set_up_opens_from_the_menu_and_returns_to_it(switch_on):
    device = switch_on()
    unlock(device, "setup")
    device.press("target target target turn turn keep")
    assert device.screen == "teacher"
    assert switch_on().picture() == switch_on(rotate=0).picture().rotate(180)


@pytest.mark.parametrize("clock", ["trusted", "untrusted"])
def test_dates_show_only_when_the_clock_is_known_to_be_right(switch_on, clock):
    device = switch_on(clock=clock)
    make_class(device)
    unlock(device, "stick report back back classes class0")
    assert (str(datetime.date.today().year) in device["since"]["text"]) == (clock == "trusted")


def test_after_a_report_a_pupil_who_had_played_is_not_said_not_to_have(school):
    go(school, "solo pupil0")
    win(school)
    go(school, "home")
    unlock(school, "stick report back back classes class0")
    assert "Not played" not in school["not_played"]["text"]
    assert [school[f"standing{pupil}"]["text"] for pupil in range(2)] == [
        "None since the last report", "Not played"]
