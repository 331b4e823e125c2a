"""Each fault of the state folder, as the children and the teacher meet it on the screens."""
import os
import resource
import shlex
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import pytest
from classroom import EASY, PIN, enter_pin, go, go_home, miss, texts, type_text, unlock, win
from player import Player
from state_files import files_of, files_that_hold, hands_of, import_class, signs_of_repair

ANN = "Ann Test"
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
# Root ignores a file's mode until it gives up this capability.
HEEDING_MODES = "setpriv --bounding-set=-dac_override" if os.geteuid() == 0 else ""


@pytest.fixture
def state(run, tmp_path):
    import_class(run, tmp_path / "state", "Oak Class", [ANN, "测试甲", "Bo Stays"])
    return tmp_path / "state"


@pytest.fixture
def start_behind(program, tmp_path, stick):
    """Starts the device at the end of a line of shell."""
    players = []

    def start(line):
        script = tmp_path / "launch"
        script.write_text(f'#!/bin/sh\n{line} {shlex.quote(str(program))} "$@"\n')
        script.chmod(0o700)
        players.append(Player(script, tmp_path, "--state=state", f"--stick={stick}", pin=PIN))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def start_mounted(start_behind, tmp_path):
    """Returns the device, and its state folder as the device sees it after these commands."""
    def start(mounting):
        trial = subprocess.run([*OWN_MOUNTS, "sh", "-c", mounting], cwd=tmp_path,
                               capture_output=True, text=True)
        if trial.returncode != 0:
            pytest.skip(f"this machine allows no private mount: {trial.stderr}")
        line = shlex.join([*OWN_MOUNTS, "sh", "-c", f'{mounting} && exec "$@"', "sh"])
        device = start_behind(f"exec {line}")
        device.dump()
        return device, Path(f"/proc/{device.process.pid}/cwd/state")
    return start


def score_after_a_win(device):
    go(device, "solo pupil0")
    win(device)
    score = int(device.value("score"))
    go(device, "home")
    return score


def warning(device):
    """The cause on the teacher's menu and its words, or None."""
    unlock(device)
    assert device.screen == "teacher"
    banner = device.items().get("not_saving")
    go_home(device)
    return banner and (banner["value"], banner["text"])


def assert_warned(device, cause, words):
    value, text = warning(device)
    assert value == cause and text.startswith("Nothing is being saved") and words in text


def test_play_goes_on_with_no_room_and_saving_resumes_with_some(state, start_behind):
    device = start_behind("trap '' XFSZ; exec")
    first = score_after_a_win(device)
    assert warning(device) is None
    limits = resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    assert score_after_a_win(device) == 2 * first > 0
    assert_warned(device, "full", "full")
    unlock(device, "classes add make")
    assert "full" in device["notice"]["text"]
    go_home(device)

    resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE, limits)
    assert score_after_a_win(device) == 3 * first
    assert warning(device) is None
    device.close()
    assert hands_of(state) == [(ANN, EASY)] * 2 and signs_of_repair(state) == []
    assert score_after_a_win(start_behind("exec")) == 4 * first


@pytest.mark.parametrize("is_full_at_start", [False, True])
def test_a_file_system_that_really_fills(state, start_mounted, is_full_at_start):
    state.rename(state.with_name("card"))
    state.mkdir()
    device, seen = start_mounted(
        "mount -t tmpfs -o size=1m none state && cp card/* state" +
        (" && ! cp /dev/zero state/ballast 2>/dev/null" if is_full_at_start else ""))
    with suppress(OSError), open(seen / "ballast", "ab") as ballast:
        ballast.write(bytes(1 << 20))
    go(device, "solo pupil0")
    miss(device, "1 2 3 4", times=10)  # more than the log has room for already
    go(device, "home")
    assert_warned(device, "full", "full")
    unlock(device, "stick backup")
    assert device.value("notice") == "done"
    go_home(device)

    (seen / "ballast").unlink()
    score_after_a_win(device)
    assert warning(device)[0] == "overlay"  # as any folder in memory is
    assert hands_of(seen)[-1] == (ANN, EASY) and signs_of_repair(seen) == []


@pytest.mark.parametrize("seconds, date", [(1900000000, 1900000000), (946684800, 0), (None, 0)])
def test_under_systemd_a_trusted_clock_is_the_hardware_clock(state, start_mounted, seconds, date):
    """The system's own date looks right in each case, as it does after timesyncd has moved it."""
    device, _ = start_mounted(
        "mount -t tmpfs none /run && mount -t tmpfs none /sys/class && "
        "mkdir -p /run/systemd/system /sys/class/rtc/rtc0 && set -- \"$@\" --set=clock=trusted" +
        (f" && echo {seconds} >/sys/class/rtc/rtc0/since_epoch" if seconds else ""))
    score_after_a_win(device)
    device.close()
    with closing(sqlite3.connect(state / "records.db")) as database:
        assert database.execute("SELECT date FROM hands").fetchall() == [(date,)]


def assert_plays_and_backs_up_without_saving(device):
    first = score_after_a_win(device)
    assert score_after_a_win(device) == 2 * first > 0
    assert_warned(device, "read_only", "read-only")
    unlock(device, "stick backup")
    assert device.value("notice") == "done"
    go_home(device)


def test_a_folder_that_may_not_be_written(state, start_behind):
    before = files_of(state)
    state.chmod(0o500)
    device = start_behind(f"exec {HEEDING_MODES}")
    assert_plays_and_backs_up_without_saving(device)
    assert files_of(state) == before

    state.chmod(0o700)
    score_after_a_win(device)
    assert warning(device) is None
    device.close()
    assert hands_of(state) == [(ANN, EASY)]


def test_a_read_only_file_system(state, start_mounted):
    device, _ = start_mounted("mount --bind state state && mount -o remount,bind,ro state")
    assert_plays_and_backs_up_without_saving(device)


def test_an_overlay(state, start_mounted):
    before = files_of(state)
    state.with_name("memory").mkdir()
    device, seen = start_mounted(
        "mount -t tmpfs none memory && mkdir memory/upper memory/work && mount -t overlay"
        " none state -o lowerdir=state,upperdir=memory/upper,workdir=memory/work")
    assert_warned(device, "overlay", "vanish at power-off")
    score_after_a_win(device)
    assert_warned(device, "overlay", "vanish at power-off")
    assert hands_of(seen) == [(ANN, EASY)] and files_of(state) == before


def spoil(path, offset=0):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"ruin" * 25)
    return path.read_bytes()


def spoil_hands(path):
    with closing(sqlite3.connect(path)) as records:
        offset, = records.execute("SELECT (rootpage - 1) * page_size FROM sqlite_schema,"
                                  " pragma_page_size WHERE name = 'hands'").fetchone()
    return spoil(path, offset)


def back_up_a_hand(switch_on):
    """The device backs itself up when it starts, and has time to finish when it stops."""
    score_after_a_win(switch_on())
    switch_on().close()


@pytest.mark.parametrize("damage", [spoil, spoil_hands])
def test_damaged_records_are_set_aside_and_the_teacher_is_told_once(state, switch_on, damage):
    back_up_a_hand(switch_on)
    ruin = damage(state / "records.db")
    device = switch_on()
    go(device, "solo pupil2")
    miss(device, "1 2 3 4")

    device = switch_on()
    unlock(device)
    assert "mended from the last good backup" in device["notice"]["text"]
    go_home(device)
    assert warning(device) is None and warning(switch_on()) is None
    assert hands_of(state) == [(ANN, EASY), ("Bo Stays", "1 2 3 4")]
    assert (state / "damaged-1-records.db").read_bytes() == ruin


def test_with_no_good_backup_it_starts_empty_and_says_so(state, switch_on):
    back_up_a_hand(switch_on)
    ruins = [spoil(path) for path in state.glob("*.db")]
    device = switch_on()
    unlock(device)
    assert "had no backup" in device["notice"]["text"]
    go(device, "back classes")
    assert "empty" in device
    assert sorted(path.read_bytes() for path in state.glob("damaged-*.db")) == sorted(ruins)


def test_records_from_a_newer_version_are_left_untouched(state, switch_on):
    back_up_a_hand(switch_on)
    with closing(sqlite3.connect(state / "records.db")) as records:
        records.execute("PRAGMA user_version = 9999")
    before = files_of(state)
    device = switch_on()
    go(device, "solo")
    win(device)
    assert int(device.value("score")) > 0
    go(device, "home")
    assert_warned(device, "newer", "from a newer make24")
    device.close()
    assert files_of(state) == before


def test_deleting_leaves_no_name_in_any_file(state, run, switch_on):
    import_class(run, state, "Elm Class", ["Cy Stays", "Di Stays"])
    switch_on().close()
    spoil(state / "records.db")
    device = switch_on()
    go(device, "solo class0 pupil0")
    miss(device, "1 2 3 4", times=3)
    go(device, "home")
    unlock(device, "back classes class0 pupil0 name")
    type_text(device, "Ann Renamed")
    assert {"records.db", "backup-1.db", "damaged-1-records.db"} <= {
        *files_that_hold(state, "测试甲")}

    go(device, "delete yes")
    assert len(texts(device, "pupil")) == 2
    assert files_that_hold(state, "Ann ") == [] and hands_of(state) == []
    go(device, "delete yes")
    assert texts(device, "class") == ["Elm Class"]
    for moment in "at once", "after the next backup":
        for name in "Ann ", "测试甲", "Bo Stays", "Oak Class":
            assert files_that_hold(state, name) == [], moment
        device.close()
    assert {"records.db", "backup-1.db"} <= {*files_that_hold(state, "Cy Stays")}
    assert not list(state.glob("damaged-*"))


def fill_the_card(device, file_size=0):
    limits = resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE, (file_size, limits[1]))


def test_a_report_on_a_full_card_does_not_claim_that_the_counts_start_again(state, start_behind):
    device = start_behind("trap '' XFSZ; exec")
    score_after_a_win(device)
    fill_the_card(device, 12_000)  # which has room for a report, but not for the records' log
    unlock(device, "stick report")
    assert "counts on screen go on" in device["notice"]["text"]
    go(device, "back back classes class0")
    assert device.value("pupil0") == "1"


def test_a_level_that_a_full_card_cannot_keep_is_not_claimed_as_saved(state, start_behind):
    device = start_behind("trap '' XFSZ; exec")
    unlock(device, "classes class0 pupil0")
    fill_the_card(device)
    go(device, "level3")
    assert device["notice"]["text"].startswith("Not saved")


def test_a_restart_on_a_full_card_does_not_clear_the_wait_after_wrong_pins(state, start_behind):
    device = start_behind("trap '' XFSZ; exec")
    device.dump()
    fill_the_card(device)
    go(device, "teacher")
    for _ in range(3):
        enter_pin(device, "1111")
    device.close()

    device = start_behind("exec")
    go(device, "teacher")
    assert device.value("prompt") == "wait"
    device.wait(10_000)
    enter_pin(device)
    assert device.screen == "teacher"
    device.close()
    device = start_behind("exec")
    unlock(device)
    assert device.screen == "teacher" and not list(state.glob("pin.*"))


def test_a_backup_on_screen_that_meets_damage_needs_no_second_tap(state, run, switch_on, stick):
    back_up_a_hand(switch_on)
    spoil_hands(state / "records.db")
    device = switch_on()
    unlock(device, "stick")
    assert signs_of_repair(state) == []
    go(device, "backup")
    assert device.value("notice") == "done" and signs_of_repair(state)
    assert run("restore", *stick.glob("*.make24"), "--state=new").returncode == 0
    assert hands_of(state.parent / "new") == [(ANN, EASY)]
