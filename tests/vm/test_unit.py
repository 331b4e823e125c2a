"""The installed unit on an 800x480 panel, from boot to stop."""
import os
import re
import time

import pytest

from devices import Keyboard
from guest import wait_for
from kiosk import FREEZER, PROGRAM, SEED

IDLE_SECONDS = int(os.environ.get("VM_IDLE_SECONDS", 10))


@pytest.fixture(scope="module")
def kiosk(boot):
    return boot((800, 480))


def console_text(kiosk):
    return kiosk.guest.run("cat /dev/vcs")


def wait_for_console(kiosk, text):
    wait_for(lambda: text in console_text(kiosk), f"'{text}' on the console")


def lit_pixels(kiosk):
    """How many pixels are not black."""
    picture = kiosk.picture().convert("L")
    return picture.width * picture.height - picture.histogram()[0]


def check_console_works(kiosk, keyboard):
    """What is typed is echoed, and the echo is drawn on a black screen."""
    most = kiosk.size[0] * kiosk.size[1] // 4
    before = wait_for(lambda: (lit := lit_pixels(kiosk)) < most and lit, "a black screen with text")
    keyboard.type("w" * 20)
    wait_for_console(kiosk, "w" * 20)
    wait_for(lambda: lit_pixels(kiosk) > before + 300, "the typed letters on the screen")
    keyboard.press("ctrl", "u")


def check_login_prompt(kiosk):
    keyboard = Keyboard(kiosk.guest)
    kiosk.devices.append(keyboard)
    wait_for(lambda: kiosk.property("ActiveState", "getty@tty1") == "active", "the getty")
    wait_for(lambda: console_text(kiosk).rstrip().endswith("login:"), "the login prompt")
    check_console_works(kiosk, keyboard)
    assert kiosk.pid() == 0


def check_new_game_follows(kiosk, old_pid):
    pid = wait_for(lambda: (pid := kiosk.pid()) != old_pid and pid, "a new process")
    kiosk.new_twin()
    kiosk.wait_for_status("playing on")
    kiosk.expect()
    kiosk.check_it_plays()
    wait_for(lambda: not kiosk.guest.run("systemctl list-jobs --no-legend"), "systemd to settle")
    assert kiosk.guest.run("ps -o pid= -t tty1").split() == [str(pid)]


def test_the_game_starts_at_boot_and_a_hand_is_won_by_touch(kiosk):
    kiosk.plug_touchscreen()
    kiosk.expect()
    kiosk.win()
    assert kiosk.score() == 10
    assert kiosk.property("NRestarts") == "0"


def test_it_is_unprivileged_and_alone_on_tty1(kiosk):
    kiosk.wait_for_status("playing on")
    assert kiosk.property("Type") == "notify"
    assert kiosk.guest.run("ps -o user=,comm= -t tty1").split() == ["make24", "make24"]
    status = kiosk.guest.run(f"cat /proc/{kiosk.pid()}/status")
    for line in r"CapEff:\s0+", r"CapBnd:\s0+", r"NoNewPrivs:\s1", r"Seccomp:\s2":
        assert re.search(f"^{line}$", status, re.M), line


def test_its_exposure_is_low(kiosk):
    verdict = kiosk.guest.run("systemd-analyze security make24.service | tail -n 1")
    assert float(re.search(r": (\d+\.\d)", verdict)[1]) <= 1.2


def test_once_a_hand_is_saved_nothing_is_drawn_and_no_thread_is_restless(kiosk):
    kiosk.start()
    pid = kiosk.pid()

    def counts():
        """Every frame is a command to the card, which answers with an interrupt."""
        text = kiosk.guest.run(f"cat /proc/interrupts /proc/{pid}/task/*/status")
        sleeps = re.findall(r"^voluntary_ctxt_switches:\s(\d+)", text, re.M)
        assert len(sleeps) >= 2
        return (sum(map(int, re.findall(r"(\d+) +PCI-MSI.*virtio\d+-control", text))),
                sum(map(int, sleeps)))

    at_start = counts()
    kiosk.win()
    wait_for(lambda: kiosk.guest.run("find /var/lib/make24 -name '*-wal' -size +0"), "the commit")
    kiosk.wait_until_idle()
    commands, wake_ups = counts()
    assert commands > at_start[0] and wake_ups > at_start[1]
    time.sleep(IDLE_SECONDS)
    commands_later, wake_ups_later = counts()
    print(f"{wake_ups_later - wake_ups} wake-ups in {IDLE_SECONDS} s")
    assert commands_later == commands
    assert wake_ups_later - wake_ups <= IDLE_SECONDS // 5


@pytest.mark.parametrize("signal", ["KILL", "TERM", "SEGV"])
def test_a_working_game_follows_a_signal(kiosk, signal):
    kiosk.start()
    pid = kiosk.pid()
    kiosk.guest.run(f"kill -{signal} {pid}")
    check_new_game_follows(kiosk, pid)


def test_the_watchdog_restarts_a_hung_game(kiosk):
    kiosk.start()
    pid = kiosk.pid()
    kiosk.guest.run(f"kill -STOP {pid}")
    kiosk.wait_for_log("Watchdog timeout")
    check_new_game_follows(kiosk, pid)


def test_a_working_game_follows_a_restart(kiosk):
    kiosk.start()
    pid = kiosk.pid()
    kiosk.guest.run("systemctl restart make24")
    check_new_game_follows(kiosk, pid)


def test_a_start_that_follows_a_stop_is_not_undone_by_the_login_prompt(kiosk):
    kiosk.start()
    pid = kiosk.pid()
    # This is the worst moment: the unit has seen no game, and is about to start the getty.
    folder = "/run/systemd/system/make24-console.service.d"
    kiosk.guest.run(f"mkdir {folder}")
    kiosk.guest.write(f"{folder}/race.conf",
                      "[Service]\nExecStartPre=systemctl start --no-block make24")
    try:
        kiosk.guest.run("systemctl daemon-reload\nsystemctl stop make24")
        check_new_game_follows(kiosk, pid)
        assert kiosk.property("ActiveState", "getty@tty1") != "active"
        assert kiosk.property("NRestarts") == "0"
    finally:
        kiosk.guest.run(f"rm -r {folder}\nsystemctl daemon-reload")


@pytest.mark.parametrize("console", [1, 2])
def test_keys_never_reach_a_console(kiosk, console):
    """The game is started with this console in front, and a login prompt on the second."""
    guest = kiosk.guest
    guest.run(f"systemctl stop make24\nsystemctl start getty@tty2\n/bin/busybox chvt {console}")
    kiosk.start()
    keyboard = kiosk.plug(Keyboard(guest))
    for keys in ("alt", "f2"), ("ctrl", "alt", "f2"), ("ctrl", "c"), ("ctrl", "alt", "delete"):
        keyboard.type("qqq")
        keyboard.press(*keys)
    kiosk.check_it_plays()
    assert guest.run("cat /sys/class/tty/tty0/active") == "tty1"
    assert "qqq" not in guest.run("cat /dev/vcs1 /dev/vcs2")
    assert guest.run("systemctl is-system-running", check=False) != "stopping"
    assert kiosk.property("NRestarts") == "0"
    guest.run("systemctl stop getty@tty2")


def test_stopping_it_gives_a_login_prompt(kiosk):
    kiosk.start()
    kiosk.guest.run("systemctl stop make24")
    check_login_prompt(kiosk)


def test_stopping_a_game_that_dies_badly_gives_a_login_prompt(kiosk):
    kiosk.start()
    # A frozen game cannot tidy up before it is killed.
    kiosk.guest.run(f"echo 1 >{FREEZER}\n"
                    f"systemctl stop --no-block make24\n"
                    f"kill -KILL {kiosk.pid()}")
    check_login_prompt(kiosk)


def test_started_by_hand_it_plays_and_ctrl_c_leaves_a_working_console(kiosk):
    kiosk.start()
    keyboard = Keyboard(kiosk.guest)
    kiosk.devices.append(keyboard)
    kiosk.guest.run("useradd -m -s /bin/bash -G video,input pupil\n"
                    "passwd -d pupil\n"
                    "systemctl stop make24")
    wait_for(lambda: console_text(kiosk).rstrip().endswith("login:"), "the login prompt")
    keyboard.type("pupil\n")
    wait_for_console(kiosk, "pupil@guest")
    keyboard.type(f"{PROGRAM} --seed {SEED}\n")
    kiosk.expect()
    kiosk.check_it_plays()

    keyboard.type("touch leaked\n")
    keyboard.press("ctrl", "c")
    wait_for(lambda: console_text(kiosk).rstrip().endswith("$"), "the shell's prompt")
    check_console_works(kiosk, keyboard)
    keyboard.type("touch typed\n")
    assert wait_for(lambda: kiosk.guest.run("ls /home/pupil"), "the typed command") == "typed"
