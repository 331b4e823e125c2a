"""A device at home, from its first screen on."""
import re

import pytest
from builds import ROOT
from classroom import PIN, enter_pin, go, type_text, unlock, win
from seats import WIN
from state_files import hands_of, import_class


@pytest.fixture
def new(switch_on):
    """Switches on a card as it is flashed."""
    return lambda **settings: switch_on(**{"place": "ask", "pin": "none", **settings})


@pytest.fixture
def family(new):
    """Gives a home with two children, at its home screen."""
    device = new()
    go(device, "at_home solo add_player avatar4 home solo add_player avatar9 home")
    return device


def test_the_welcome_waits_and_school_goes_on_to_the_pin(new):
    device = new(start="solo")
    device.wait(24 * 3600000)
    go(device, "at_home")  # This tap only wakes the screen.
    assert device.screen == "welcome"
    go(device, "language at_school")
    assert device.value("prompt") == "choose"
    enter_pin(device)
    enter_pin(device)
    assert device["title"]["text"] == "老师"
    go(device, "reset yes")
    device = new()
    assert device.screen == "home" and "rules" not in device


@pytest.mark.parametrize("answer", ["at_school", "at_home"])
def test_the_welcome_is_no_way_round_a_pin(new, answer):
    device = new(pin=PIN)
    go(device, f"{answer} teacher")
    assert device.value("prompt") == "enter"


def test_the_teacher_s_screens_lock_under_the_welcome_too(switch_on):
    device = switch_on()
    unlock(device, "games place")
    device.wait(181000)
    assert device.screen == "home"


def test_a_backup_from_before_the_question_does_not_ask_it_again(new, run, stick):
    import_class(run, stick.parent / "old", "Oak Class", ["Ann Test"])
    assert run("backup", stick / "old.make24", "--state=old").returncode == 0
    device = new(pin=PIN)
    go(device, "at_school")
    unlock(device, "stick restore file0 yes back back")
    assert device.screen == new(pin=PIN).screen == "home"


def test_five_taps_lead_to_a_game_that_is_saved_for_that_child(new, tmp_path):
    device = new()
    go(device, "language at_home solo add_player avatar4")
    win(device)
    device = new()
    assert len(hands_of(tmp_path / "state")) == 1
    go(device, "solo pupil0")
    assert (device["who"]["text"], device.value("score")) == ("玩家1", "10")
    go(device, "who animal")
    assert device.selection() == {"avatar4"}


def test_a_child_types_a_name_later(family, new):
    go(family, "journey pupil1 animal name")
    type_text(family, "Mia")
    assert family["player"]["text"] == "Mia"
    device = new()
    go(device, "solo")
    assert [device[f"pupil{i}"]["text"] for i in (0, 1)] == ["Player 1", "Mia"]


def test_rules_need_no_pin_and_each_child_has_their_own(family):
    family.wait(300000)
    go(family, "rules whose whose cards back")
    for pupil, cards in (0, 4), (1, 3):
        go(family, f"solo pupil{pupil}")
        assert len([card for card in family.cards() if card]) == cards
        go(family, "home")


def test_switch_off_asks_once(family):
    go(family, "switch_off")
    assert family.value("notice") == "question"
    go(family, "yes")
    assert family.value("notice") == "done"


def test_a_parent_sets_a_pin_for_the_rules_and_takes_it_away(family, new):
    go(family, "teacher pin")
    enter_pin(family)
    enter_pin(family)
    device = new()
    go(device, "switch_off back rules")
    enter_pin(device)
    assert device.screen == "rules"
    go(device, "back teacher")
    enter_pin(device)
    go(device, "pin no_pin")
    device = new()
    go(device, "rules")
    assert device.screen == "rules"


def test_the_answer_can_be_changed_and_the_children_stay(family, new):
    go(family, "teacher games place at_school")
    assert family.value("prompt") == "choose"
    device = new()
    assert "class" in device and "switch_off" not in device
    go(device, "solo")
    assert "pupil1" in device and "add_player" not in device


def test_a_parent_deletes_a_child_whose_number_the_next_one_gets(family):
    go(family, "teacher classes pupil0 delete yes")
    assert family.screen == "family" and "pupil1" not in family
    go(family, "back back solo add_player avatar1")
    assert family["who"]["text"] == "Player 1"


def test_a_child_joins_at_the_table_and_keeps_their_wins(family, new):
    go(family, "table start seat0.join seat1.join seat1.who")
    family.wait(800)
    go(family, "add_player avatar20")
    for hands in 1, 10:  # A match that is ended early earns no trophy.
        family.do("wait 1000", "press seat0.start")
        for _ in range(hands):
            family.do("deal 3 5 8 9")
            family.press(WIN, seat=1)
        go(family, "pause seat0.end seat1.end" if hands == 1 else "")
        family.do("wait 6000", "press seat0.again", "press seat1.again")
    device = new()
    go(device, "solo")
    assert [device.value(f"wins{i}") for i in range(3)] == ["0", "0", "1"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_screen_at_home_speaks_of_school(new, language):
    tour = (ROOT / "tests/unit/tour/family.txt").read_text().split("\n\n")[0]
    device = new(language=language)
    for stop in tour.splitlines()[2:]:
        device.do(*stop.split(":", 1)[1].split(";"))
        texts = " ".join(item["text"] for item in device.items().values())
        assert not re.search("(?i)class|teacher|pupil|班|老师|学生|学号", texts), stop
