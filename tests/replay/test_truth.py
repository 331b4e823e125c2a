"""What the report says of a child, after each way of playing and of leaving a hand."""
import csv

import pytest
from classroom import go, go_home, unlock, win
from state_files import import_class

HAND = "1 2 3 4"
WRONG_END = "card0 add card1 add card2 add card3"


@pytest.fixture
def school(run, switch_on, tmp_path):
    """Starts a device with two pupils."""
    import_class(run, tmp_path / "state", "Oak", ["Ann Test", "Bo Test"])
    return switch_on


@pytest.fixture
def report(run, tmp_path):
    def read(device):
        device.close()
        path = tmp_path / "report.csv"
        assert run("report", path, "--state", tmp_path / "state").returncode == 0
        rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
        for row in rows:
            for span in ("in all", "since last export"):
                kinds = ("Solved alone", "With a hint", "Missed", "Not counted")
                assert int(row[f"Hands {span}"]) == sum(int(row[f"{k} {span}"]) for k in kinds)
        return rows
    return read


def counts(row):
    return [int(row[f"{kind} in all"]) for kind in ("Solved alone", "Missed", "Not counted")]


TRIES = {
    "hint": ["press hint"],
    "wrong_end": [f"press {name}" for name in WRONG_END.split()],
    "a_minute": ["press card0", "press add", "press card1", "wait 40000", "press undo",
                 "wait 21000"],
}
GLANCES = {
    "nothing": ["wait 90000"],
    "a_card": ["press card0", "wait 90000"],
    "a_quick_move": ["press card0", "press add", "press card1", "wait 5000"],
}
EXITS = {
    "home": ["press home"],
    "another_player": ["press who", "wait 400", "press pupil1", "wait 400", "press home"],
    "idling": ["wait 400000"],
}


@pytest.mark.parametrize("exit", EXITS)
def test_only_a_hand_that_was_really_tried_and_left_is_a_miss(school, report, exit):
    device = school()
    for steps in [*TRIES.values(), *GLANCES.values()] * 2:
        go(device, "solo pupil0")
        device.do(f"deal {HAND}", *steps, *EXITS[exit], "wait 400")
        assert device.screen == "home"
    ann, bo = report(device)
    assert counts(ann) == [0, 6, 0] and ann["Status"].startswith("Stuck")
    assert bo["Status"] == "Not played"


def test_a_child_who_thinks_for_minutes_after_one_move_has_tried(school, report):
    device = school()
    go(device, "solo pupil0")
    device.do(f"deal {HAND}", *GLANCES["a_quick_move"], "wait 240000", "press home")
    assert counts(report(device)[0]) == [0, 1, 0]


def test_looking_at_the_names_and_going_back_leaves_the_hand_in_play(school, report):
    device = school()
    go(device, "solo pupil0")
    device.do(f"deal {HAND}", *TRIES["wrong_end"], "wait 2000")
    go(device, "who back")
    device.win()
    go(device, "home")
    assert counts(report(device)[0]) == [1, 0, 0]


def test_in_a_sprint_a_tried_hand_is_a_miss_however_it_ends(school, report):
    device = school()
    go(device, "sprint pupil0")
    device.do(f"deal {HAND}", "press new", f"deal {HAND}", "press hint", "press new",
              f"deal {HAND}", "press hint", "wait 125000")
    go(device, "again")
    device.do(f"deal {HAND}", "press hint", "press home")
    assert counts(report(device)[0]) == [0, 3, 1]


def sit_down(device, game):
    go(device, f"table {game} start seat0.join seat1.join")
    for seat in (0, 1):
        device.do("wait 1000", f"press seat{seat}.who", "wait 1000", f"press pupil{seat}")
    device.do("wait 1500", "press seat0.start", "wait 3500")


@pytest.mark.parametrize("game, hands, help", [("fair", 5, "hint"), ("race", 1, WRONG_END)])
def test_a_hand_that_a_rival_cuts_short_is_no_miss(school, report, game, hands, help):
    device = school()
    sit_down(device, game)
    for _ in range(hands):
        device.do(f"deal {HAND}")
        device.press(help, seat=1)
        device.win(seat=0)
        device.wait(1600)
    device.wait(400_000)
    ann, bo = report(device)
    assert counts(ann) == [hands, 0, 0] and counts(bo) == [0, 0, 1]


@pytest.mark.parametrize("game", ["race", "fair", "together"])
def test_a_tried_hand_at_a_table_that_is_left_idle_is_a_miss(school, report, game):
    device = school()
    sit_down(device, game)
    device.do(f"deal {HAND}")
    device.press(WRONG_END, seat=1)
    device.wait(400_000)
    ann, bo = report(device)
    assert counts(ann) == [0, 0, 0] and counts(bo) == [0, 1, 0]


@pytest.mark.parametrize("setting, presses", [
    (4, "solo"), ("auto", "level4 solo"), (4, "sprint")])
def test_the_level_is_the_one_that_the_child_plays_at(school, report, setting, presses):
    device = school(level=setting)
    go(device, f"{presses} pupil0")
    for _ in range(10):
        device.win()
        device.wait(1600)
    go(device, "home")
    unlock(device, "classes class0 pupil0")
    assert device.value("level") == "4"
    assert report(device)[0]["Level"] == "4"


def test_with_mixed_levels_the_level_follows_the_hands_that_are_solved(school, report):
    device = school(level="any")
    go(device, "solo pupil0")
    for _ in range(6):
        win(device, "2 7 8 9")
    assert device.value("level") == "5"
    assert report(device)[0]["Level"] == "5"


def test_the_lesson_has_a_column_so_that_the_row_adds_up(school, report):
    device = school()
    go(device, "solo pupil0")
    device.win()
    assert counts(report(device)[0]) == [0, 0, 1]


def test_a_stick_that_hangs_can_be_left_and_keeps_no_hand_from_being_saved(school, report, stick):
    device = school()
    device.do("stick slow")
    unlock(device, "stick report")
    device.wait(29_000)
    assert device.value("busy") == "stick" and "back" not in device
    device.wait(1000)
    go(device, "back")
    assert "does not answer" in device["notice"]["text"]
    go(device, "back")
    assert "unsafe" in device and "safe" not in device
    go_home(device)
    go(device, "solo pupil0")
    win(device)
    go(device, "home")
    unlock(device, "classes class0")
    assert device.value("pupil0") == "1"
    device.do("stick fast")
    assert report(device)[0]["Hands since last export"] == "1"
    assert not list(stick.glob("make24-*"))


def test_a_busy_screen_locks_and_its_restore_is_not_carried_out_later(school, report):
    device = school()
    unlock(device, "stick backup back")
    go_home(device)
    go(device, "solo pupil0")
    win(device)
    go(device, "home")
    unlock(device, "stick restore file0")
    device.do("stick slow", "press yes", "wait 181000")
    assert device.screen == "home" and "busy" not in device
    device.do("stick fast")
    assert counts(report(device)[0]) == [1, 0, 0]
