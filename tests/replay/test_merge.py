"""Merging another device's backup, from the stick's screen and from a shell."""
import pytest
from classroom import PIN, go, go_home, texts, type_text, unlock, win
from heats import attempt, open_contest, standings
from state_files import FIXTURES, files_of, hands_of, import_class, rows_of
from test_tasks import counts, set_task, solve


@pytest.fixture
def devices(run, start, stick, tmp_path):
    """Two devices that have each imported the list, and share one stick."""
    import_class(run, tmp_path / "a", "三(1)班", ["Ann Test", "Jose Test", "Cy Test"])
    import_class(run, tmp_path / "b", "三年级一班", ["Ann Test", "José Test", "Cy Test", "=1+1 Di"])
    return [start(f"--state={state}", f"--stick={stick}", pin=PIN, clock="untrusted")
            for state in "ab"]


def back_up(device, stick):
    for old in stick.glob("*.make24"):
        old.unlink()
    go_home(device)
    unlock(device, "stick backup")
    go_home(device)


def preview(device):
    go_home(device)
    unlock(device, "stick merge file0")


def test_the_screen_shows_what_it_will_do_and_then_does_it_once(devices, stick, tmp_path):
    here, there = devices
    for device, pupil in (here, 0), (there, 0), (there, 1), (there, 2):
        go(device, f"solo pupil{pupil}")
        win(device)
        go_home(device)
    unlock(here, "classes class0 pupil2 delete yes")
    back_up(there, stick)
    before = rows_of(tmp_path / "a")
    preview(here)
    assert here.value("summary") == "2"
    assert here.value("line0") == "2 matched · 1 new · 1 left out · 2 hands"
    title, doubt, *remarks = texts(here, "line")
    assert title == "三年级一班 → 三(1)班" and here.value("line1") == "doubt" and "José Test" in doubt
    assert remarks == ["New: =1+1 Di", "Deleted here, so left out: Cy Test"]
    go(here, "back")
    assert rows_of(tmp_path / "a") == before

    go(here, "file0 merge")
    assert here.value("notice") == "done"
    go(here, "back file0")
    assert here.value("summary") == "nothing" and "merge" not in here
    go_home(here)
    go(here, "solo")
    assert texts(here, "pupil") == ["Ann Test", "Jose Test", "=1+1 Di"]
    go(here, "pupil0")
    assert here.value("score") == "20"


def test_a_device_is_named_on_screen_and_its_files_carry_the_name(devices, stick):
    here, there = devices
    unlock(there, "stick device_name")
    assert there.value("typed").startswith("make24-")
    type_text(there, "Library")
    assert there["title"]["text"] == "USB stick · Library"
    go(there, "backup")
    assert len(list(stick.glob("*Library*.make24"))) == 1
    unlock(here, "stick merge")
    assert here.value("file0") == "Library"
    go(here, "file0")
    assert here["title"]["text"] == "From Library"
    go(here, "merge back back device_name")
    assert here.value("typed").startswith("make24-")


def test_a_task_that_was_set_on_each_device_adds_up(devices, stick):
    for device, hands in zip(devices, (3, 4)):
        go(device, "solo pupil0")
        win(device)  # which is the lesson
        go_home(device)
        set_task(device, "level2")
        go(device, "solo pupil0 task")
        solve(device, hands)
        assert counts(device, 2) == [f"{hands}/10", "0/10"]
    for here, there in devices, devices[::-1]:
        back_up(there, stick)
        preview(here)
        go(here, "merge")
        assert counts(here, 2) == ["7/10", "0/10"]
    go(here, "solo pupil0 task")
    solve(here)
    assert counts(here, 1) == ["8/10"]


@pytest.mark.parametrize("file", ["backup-1.make24", "backup-2.make24"])
def test_the_command_takes_each_format_once_and_leaves_the_pin_and_settings(run, tmp_path, file):
    first, second = (run("merge", FIXTURES / file, "--state=state") for _ in range(2))
    assert (first.returncode, second.returncode) == (0, 0)
    assert "Hands added: 12." in first.stdout and first.stdout.count("(new class)") == 2
    assert second.stdout.startswith("Nothing new")
    assert len(hands_of(tmp_path / "state")) == 12
    assert not {"pin", "teacher.conf", "screen.conf"} & set(files_of(tmp_path / "state"))


def test_names_that_a_merge_brings_stay_text(run, tmp_path):
    name = "Di'); DROP TABLE pupils; --%s{0}"
    import_class(run, tmp_path / "b", "=Oak", ["Ann Test", name])
    assert run("backup", "b.make24", "--state=b").returncode == 0
    import_class(run, tmp_path / "a", "=Oak", ["Ann Test"])
    assert f"New: {name}" in run("merge", "b.make24", "--state=a").stdout
    assert run("report", "a.csv", "--state=a").returncode == 0
    report = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert name in report and report.count("'=Oak") == 2


def test_a_merge_from_a_shell_reaches_a_running_game(run, devices):
    here, there = devices
    for device in devices:
        go(device, "solo pupil0")
        win(device)
        device.dump()
    assert run("backup", "b.make24", "--state=b").returncode == 0
    assert run("merge", "b.make24", "--state=a").returncode == 0
    win(here)
    go(here, "home solo pupil0")
    assert here.value("score") == "30"


@pytest.mark.parametrize("spoil, words", [
    (lambda good: b"", "is not a make24 backup"),
    (lambda good: b"Number,Name\n1,Ann Test\n" * 9, "is not a make24 backup"),
    (lambda good: good[:len(good) // 2], "is damaged or incomplete"),
    (lambda good: good.replace(b"Ann Test", b"Ann Text"), "is damaged or incomplete"),
    (lambda good: good[:63] + b"\x63" + good[64:], "is from a newer make24"),
], ids=["empty", "text", "cut", "edited", "newer"])
def test_a_bad_file_is_named_and_changes_nothing(run, switch_on, stick, tmp_path, spoil, words):
    import_class(run, tmp_path / "state", "Oak", ["Ann Test"])
    before = rows_of(tmp_path / "state")
    (stick / "bad.make24").write_bytes(spoil((FIXTURES / "backup-2.make24").read_bytes()))
    result = run("merge", stick / "bad.make24", "--state=state")
    assert result.returncode == 1 and f"bad.make24 {words}" in result.stderr
    device = switch_on()
    preview(device)
    assert f"bad.make24 {words}" in device["notice"]["text"]
    go(device, "back")
    assert device.screen == "files" and rows_of(tmp_path / "state") == before


def test_an_attempt_on_each_device_is_marked_until_another_is_granted(devices, stick):
    for device, solved in zip(devices, (1, 2)):
        open_contest(device)
        attempt(device, 0, solved)
    here, there = devices
    attempt(here, 1, 1)
    back_up(there, stick)
    preview(here)
    go(here, "merge")
    go_home(here)
    unlock(here, "contest standings")
    assert [row[4:] for row in standings(here)] == [("twice",), ()]
    assert "two devices" in here["note"]["text"]
    go(here, "pupil0 yes")
    go_home(here)
    attempt(here, 0, 3)
    unlock(here, "contest standings")
    assert [(row[2], *row[4:]) for row in standings(here)] == [("3",), ("1",)]


def test_the_preview_warns_of_an_attempt_in_a_contest_that_was_replaced_here(devices, stick):
    here, there = devices
    open_contest(there)
    back_up(there, stick)
    preview(here)
    go(here, "merge")
    go_home(here)
    unlock(here, "contest close open")
    attempt(there, 0, 1)
    back_up(there, stick)
    preview(here)
    assert here.value("line0") == "doubt" and "left unranked: 1." in here["line0"]["text"]


def test_hands_played_after_a_restore_do_not_hide_those_of_a_later_backup(school):
    for hands, then in (0, "backup"), (3, "backup back restore file0 yes"), (3, "merge file1"):
        go(school, "solo pupil0")
        solve(school, hands)
        go_home(school)
        unlock(school, f"stick {then}")
        summary = school.value("summary")
        go_home(school)
    assert summary == "3"
