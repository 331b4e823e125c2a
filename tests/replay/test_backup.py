"""Backup and restore, commands beside a running game, and what the doctor says of the records."""
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from classroom import EASY, PIN, enter_pin, go, go_home, miss, texts, unlock, win
from state_files import FIXTURES, files_of, hands_of, import_class, rows_of, signs_of_repair

FIXTURE = FIXTURES / "backup-1.make24"
CONTENTS = "2 classes, 5 pupils and 12 hands\n"
SMALL_FILES = ["pin", "screen.conf", "teacher.conf"]
OWN_PIN = "97531"


def test_a_device_moves_to_an_empty_one(run, tmp_path):
    old, new = tmp_path / "old", tmp_path / "new" / "card"
    assert run("restore", FIXTURE, "--state", old).stdout == "Restored " + CONTENTS
    assert run("backup", "all.make24", "--state", old).stdout == "Backed up " + CONTENTS
    assert run("restore", "all.make24", "--state", new).returncode == 0
    assert rows_of(new) == rows_of(old) and any("测试甲" in row for row in rows_of(new))
    assert sorted(files_of(new)) == ["pin", "records.db", "screen.conf", "teacher.conf"]
    assert {**files_of(new), "records.db": 0} == {**files_of(old), "records.db": 0}


def test_the_first_versions_backup_brings_its_pin_settings_and_comebacks(run, start):
    assert run("restore", FIXTURE, "--state=state").returncode == 0
    device = start("--state=state", fractions="on")
    go(device, "solo class0 pupil0")
    miss(device, "1 2 3 4", times=4)
    assert sorted(device.cards()) == ["3", "3", "8", "8"]
    go(device, "home")
    unlock(device, pin="2424")
    assert device.screen == "teacher" and device["language"]["text"] == "English"
    assert device["back"]["rect"][1] > 240  # upside down


def live_a_term(device):
    """Leaves something in every table and every small file."""
    go(device, "solo pupil0")
    win(device)
    miss(device, "1 3 4 5")
    go(device, "who guest")
    win(device)
    go(device, "home")
    unlock(device, "stick report back back classes class0 pupil1 level3 back back back pin")
    enter_pin(device, OWN_PIN)
    enter_pin(device, OWN_PIN)
    go(device, "language setup target target target turn turn keep back")


def what_the_teacher_sees(device):
    unlock(device, "classes class0", pin=OWN_PIN)
    screens = [device.items()]
    for way in "pupil0", "back pupil1":
        go(device, way)
        screens.append(device.items())
    assert device.screen == "pupil"
    return screens


@pytest.mark.parametrize("backs_up, restores", [("screen", "command"), ("command", "screen")])
def test_nothing_is_lost_on_the_way_to_a_new_card(run, start, switch_on, stick, tmp_path,
                                                  backs_up, restores):
    old, new = tmp_path / "state", tmp_path / "new"
    import_class(run, old, "三(2)班", ["Ann Test", "测试甲"])
    device = switch_on()
    live_a_term(device)
    if backs_up == "screen":
        unlock(device, "stick backup", pin=OWN_PIN)
        go_home(device)
    else:
        assert run("backup", stick / "all.make24", "--state", old).returncode == 0
    seen = what_the_teacher_sees(device)
    device.close()

    if restores == "command":
        assert run("restore", *stick.glob("*.make24"), "--state", new).returncode == 0
    device = start("--state=new", f"--stick={stick}", pin=PIN)
    if restores == "screen":
        unlock(device, "stick restore file0 yes")
        assert device.value("notice") == "done"
        go_home(device)
    assert what_the_teacher_sees(device) == seen
    assert seen[1]["miss0"]["value"] == "A 3 4 5" and seen[2]["level"]["value"] == "3"
    device.close()
    assert rows_of(new) == rows_of(old)
    assert [files_of(new)[name] for name in SMALL_FILES] == [
        files_of(old)[name] for name in SMALL_FILES]


def test_commands_beside_a_running_game_cost_no_hand(run, switch_on, tmp_path):
    state = tmp_path / "state"
    import_class(run, state, "Oak", ["Ann Test", "Bo Test"])
    device = switch_on()
    go(device, "solo pupil0")

    def command():
        for number in range(2):
            import_class(run, state, "Oak", ["Cy Test", "Ann Test", "Bo Test"])
            for arguments in ["report", f"{number}.csv"], ["backup", f"{number}.make24"]:
                result = run(*arguments, "--state", state)
                assert (result.returncode, result.stderr) == (0, "")

    played = 0
    with ThreadPoolExecutor() as pool:
        commands = pool.submit(command)
        while not commands.done():
            miss(device, "1 2 3 4")
            played += 1
            assert device["who"]["text"] == "Ann Test"
        commands.result()
    go(device, "home solo")
    assert texts(device, "pupil") == ["Cy Test", "Ann Test", "Bo Test"]
    device.close()
    assert hands_of(state) == [("Ann Test", "1 2 3 4")] * played and signs_of_repair(state) == []
    assert run("restore", "1.make24", "--state=new").returncode == 0


@pytest.fixture
def other_device(run, switch_on, tmp_path):
    """A running game, with a pupil signed in."""
    import_class(run, tmp_path / "state", "Oak", ["Bo Before", "Cy Before"])
    device = switch_on()
    go(device, "solo pupil0")
    win(device)
    device.dump()
    return device


def test_after_a_restore_from_a_shell_no_hand_goes_to_another_child(run, other_device, tmp_path):
    assert run("restore", FIXTURE, "--state=state").returncode == 0
    other_device.do("disk slow")
    miss(other_device, "1 2 3 4", times=3)
    other_device.do("disk fast")
    assert other_device.screen == "home"
    assert hands_of(tmp_path / "state")[12:] == [(None, "1 2 3 4")] * 3
    go(other_device, "solo class0 pupil0")
    win(other_device)
    other_device.close()
    assert hands_of(tmp_path / "state")[15:] == [("Ann Test", EASY)]


def test_nor_does_another_childs_score(run, other_device):
    assert run("restore", FIXTURE, "--state=state").returncode == 0
    go(other_device, "home solo class0 pupil0")
    assert other_device["who"]["text"] == "Ann Test" and other_device.value("score") == "120"


def test_nor_does_an_edit_that_was_under_way(run, other_device):
    go_home(other_device)
    unlock(other_device, "classes class0 pupil0 name")
    assert run("restore", FIXTURE, "--state=state").returncode == 0
    go(other_device, "enter")
    assert other_device.screen == "home"
    go(other_device, "solo class0")
    assert other_device["pupil0"]["text"] == "Ann Test"


def test_an_import_from_a_shell_costs_no_points_that_are_waiting_to_be_saved(run, other_device,
                                                                             tmp_path):
    other_device.do("disk slow")
    for _ in range(3):
        win(other_device)
    other_device.dump()
    import_class(run, tmp_path / "state", "Elm", ["Di Test"])
    other_device.do("disk fast")
    go(other_device, "home solo class0 pupil0")
    assert other_device.value("score") == "40"


def test_a_backup_with_no_pin_leaves_the_devices_own(run, switch_on, tmp_path):
    import_class(run, tmp_path / "other", "Oak", ["Bo Test"])
    assert run("backup", "bare.make24", "--state=other").returncode == 0
    switch_on().close()
    assert run("restore", "bare.make24", "--state=state").returncode == 0
    device = switch_on(pin="none")
    unlock(device, "classes")
    assert texts(device, "class") == ["Oak"]


def test_a_restore_from_a_shell_brings_its_pin_at_once(run, start, tmp_path):
    start("--state=old", pin=OWN_PIN).close()
    assert run("backup", "all.make24", "--state=old").returncode == 0
    start("--state=state", pin=PIN).close()
    device = start("--state=state")
    device.dump()
    assert run("restore", "all.make24", "--state=state").returncode == 0
    unlock(device)
    assert device.value("prompt") == "wrong"
    enter_pin(device, OWN_PIN)
    assert device.screen == "teacher"


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write into another user's folder")
def test_roots_commands_leave_the_files_to_the_games_user(run, tmp_path):
    state, user = tmp_path / "state", 4321
    state.mkdir()
    os.chown(state, user, user)

    def assert_theirs():
        assert {(path.stat().st_uid, path.stat().st_mode & 0o777)
                for path in state.iterdir()} == {(user, 0o600)}

    import_class(run, state, "Oak", ["Ann Test", "Bo Test"])
    assert_theirs()
    for arguments in ["report", "all.csv"], ["backup", "all.make24"], ["restore", FIXTURE]:
        assert run(*arguments, "--state", state).returncode == 0
        assert_theirs()
    os.truncate(state / "records.db", 1000)
    assert "damaged" in run("report", "repaired.csv", "--state", state).stderr
    assert_theirs()


def test_a_refusal_names_its_cause_and_makes_nothing(run, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    for arguments, status, cause in [
            (["backup"], 2, "takes one file"),
            (["backup", "new.make24"], 1, "nothing to back up"),
            (["restore", "notes.txt"], 1, "notes.txt is not a make24 backup"),
            (["restore", ".", "--set=language=zh"], 1, "不是 make24 的备份文件")]:
        result = run(*arguments, "--state=state")
        assert result.returncode == status and cause in result.stderr
    assert list(files_of(tmp_path)) == ["notes.txt"]


def test_the_doctor_examines_the_records_and_changes_nothing(run, tmp_path):
    state = tmp_path / "state"

    def verdict():
        before = files_of(state)
        output = run("doctor", "--state", state).stdout
        assert files_of(state) == before
        return output

    state.mkdir()
    assert "ok    the pupils' records have not been made yet" in verdict()
    shutil.copyfile(FIXTURE.with_name("records-1.db"), state / "records.db")
    assert "ok    the pupils' records are whole" in verdict()
    (state / "records.db").rename(state / "backup-1.db")
    assert "FAULT the pupils' records are damaged or missing" in verdict()
    result = run("backup", "all.make24", "--state", state)
    assert result.stdout == "Backed up " + CONTENTS and "last good backup" in result.stderr
    assert "FAULT The records were damaged" in verdict()

    older = (state / "records.db").read_bytes()
    import_class(run, state, "Oak", ["Bo Test"])
    (state / "records.db").rename(state / "backup-1.db")
    (state / "records.db").write_bytes(older)
    assert "FAULT the pupils' records have lost changes that an automatic backup has" in verdict()
    assert "3 classes" in run("backup", "more.make24", "--state", state).stdout
