"""Screen power, the backlight, keys and the presence of devices, driven through inside/rig.c."""
import re

import pytest

from devices import (EV_KEY, EV_REL, KEYS, REL_X, REL_Y, AbsolutePointer, Device, Keyboard, Mouse,
                     Touchscreen)
from guest import gpu, wait_for
from image import HERE, ROOT, run

SIZE = (800, 480)
BRIGHTNESS = "/sys/class/backlight/acpi_video0/brightness"
DROP_IN = "/etc/systemd/system/make24.service.d/with-rig.conf"


@pytest.fixture(scope="module")
def booted(boot, tmp_path_factory):
    table = tmp_path_factory.mktemp("acpi") / "backlight"
    run("iasl", "-p", table, HERE / "backlight.asl")
    # Kernel 6.1 registers the backlight only after that delay, and later ones ignore it.
    kiosk = boot(SIZE, [gpu(SIZE) + ",addr=0x10"], qemu_options=["-acpitable", f"file={table}.aml"],
                 kernel_options="acpi_backlight=video video.register_backlight_delay=1")
    kiosk.wait_for_status("playing on")
    kiosk.guest.run("udevadm settle")
    wait_for(lambda: kiosk.guest.run(f"stat -c %A {BRIGHTNESS}", check=False) == "-rw-rw-r--",
             "the backlight and its udev rule")
    return kiosk


@pytest.fixture
def kiosk(booted):
    """With the rig running in place of the game, and no input device."""
    if "/opt/test/rig" not in booted.property("ExecStart"):
        booted.guest.write(DROP_IN, "[Service]\nExecStart=\nExecStart=/opt/test/rig")
        booted.guest.run("systemctl daemon-reload")
    booted.set_connector("*", "detect")
    booted.start(touch=False, wait=False)
    booted.wait_for_log("rig: found")
    return booted


def calls(kiosk, kind):
    return re.findall(rf"^rig: {kind},? (.*)", kiosk.log(), re.M)


def order(kiosk, signal, value):
    """Returns whether the display was ready straight afterwards."""
    before = len(calls(kiosk, "done"))
    kiosk.guest.run(f"/bin/kill -q {value} -s {signal} {kiosk.pid()}")
    return wait_for(lambda: calls(kiosk, "done")[before:], "the rig") == ["ready 1"]


def wait_for_frame(kiosk, times_turned_on):
    flat = [(SIZE[0] * SIZE[1], (0x40, 0x80, times_turned_on))]
    wait_for(lambda: kiosk.picture().getcolors() == flat, "the rig's picture")


def brightness(kiosk):
    return int(kiosk.guest.run(f"cat {BRIGHTNESS}"))


def test_the_screen_turns_off_and_on(kiosk):
    wait_for_frame(kiosk, 0)
    for times in 1, 2:
        assert not order(kiosk, "USR1", 0)
        assert kiosk.power() == "Off"
        order(kiosk, "USR1", 1)
        wait_for_frame(kiosk, times)
        assert kiosk.power() == "On"
    assert set(calls(kiosk, "ready")) == {"1"}
    assert len(calls(kiosk, "found")) == 1


def test_it_stays_off_through_hot_plugs_and_still_takes_touches(kiosk):
    touch = kiosk.plug(Touchscreen(kiosk.guest, SIZE))
    order(kiosk, "USR1", 0)
    for status in "off", "detect", "off":
        kiosk.set_connector("*", status)
        kiosk.wait_until_idle()
        assert kiosk.power() == "Off"
    touch.tap((12, 345))
    kiosk.wait_for_log("rig: down 12 345")
    assert not calls(kiosk, "missing")

    order(kiosk, "USR1", 1)
    kiosk.wait_for_log("rig: missing")
    kiosk.set_connector("*", "detect")
    wait_for_frame(kiosk, 1)


def test_a_screen_found_while_off_is_turned_off(kiosk):
    kiosk.set_connector("*", "off")
    kiosk.wait_for_log("rig: missing")
    order(kiosk, "USR1", 0)
    kiosk.set_connector("*", "detect")
    kiosk.wait_for_log("rig: found", count=2)
    assert calls(kiosk, "found")[1].endswith("ready 0")
    assert kiosk.power() == "Off"
    order(kiosk, "USR1", 1)
    wait_for_frame(kiosk, 1)


def test_only_devices_that_can_press_count_as_present(kiosk):
    guest = kiosk.guest
    # Like the remote-control input of a Pi's HDMI socket, which libinput calls a pointer.
    pointing_stick = 5
    remote = [(EV_REL, REL_X), (EV_REL, REL_Y), (EV_KEY, KEYS["\n"]), (EV_KEY, KEYS["esc"])]
    kiosk.plug(Device(guest, "remote", remote, properties=[pointing_stick]))
    kiosk.plug(Keyboard(guest))
    assert calls(kiosk, "presence") == ["0"]

    touch, mouse = kiosk.plug(Touchscreen(guest, SIZE)), kiosk.plug(Mouse(guest))
    touch.unplug()
    kiosk.wait_for_log(f"removed: {touch.name}")
    assert calls(kiosk, "presence") == ["0", "1"]
    mouse.unplug()
    kiosk.wait_for_log("rig: presence 0", count=2)
    kiosk.plug(AbsolutePointer(guest, SIZE))
    wait_for(lambda: calls(kiosk, "presence") == ["0", "1", "0", "1"], "the last change")


def test_keys_arrive_by_their_meaning(kiosk):
    strokes = re.findall(r"^ +STROKE_(\w+)", (ROOT / "include/base/input.h").read_text(), re.M)
    presses = [
        ("1", ["1"]), ("2", ["2"]), ("3", ["3"]), ("4", ["4"]), ("ADD", ["shift", "="]),
        ("SUB", ["-"]), ("MUL", ["right shift", "8"]), ("DIV", ["/"]), ("1", ["pad 1"]),
        ("2", ["pad 2"]), ("3", ["pad 3"]), ("4", ["pad 4"]), ("ADD", ["pad +"]),
        ("SUB", ["pad -"]), ("MUL", ["pad *"]), ("DIV", ["shift", "pad /"]), ("ENTER", ["\n"]),
        ("ENTER", ["pad enter"]), ("BACKSPACE", ["backspace"]), ("ESCAPE", ["esc"]),
        ("LEFT", ["left"]), ("RIGHT", ["right"]), ("UP", ["up"]), ("DOWN", ["down"]),
        ("PAGE_UP", ["page up"]), ("PAGE_DOWN", ["page down"]), ("OTHER", ["8"]), ("OTHER", ["="]),
        ("OTHER", ["shift", "1"]), ("OTHER", ["q"])]
    keyboard = kiosk.plug(Keyboard(kiosk.guest))
    for _, keys in presses:
        keyboard.press(*keys)
    kiosk.wait_for_log("rig: key", count=len(presses))
    assert [strokes[int(key)] for key in calls(kiosk, "key")] == [name for name, _ in presses]


def test_the_backlight_is_dimmed_from_inside_the_sandbox(kiosk):
    for percent, level in (25, 8), (1, 1), (0, 0), (100, 31), (150, 31):
        order(kiosk, "USR2", percent)
        assert brightness(kiosk) == level
    assert "backlight" not in kiosk.log()


def test_a_backlight_that_may_not_be_written_is_reported_once(kiosk):
    kiosk.guest.run(f"chmod g-w {BRIGHTNESS}")
    order(kiosk, "USR2", 50)
    order(kiosk, "USR2", 60)
    kiosk.guest.run(f"chmod g+w {BRIGHTNESS}")
    assert kiosk.log().count("cannot set the backlight acpi_video0: permission denied") == 1


def test_the_game_starts_and_ends_at_full_brightness(booted):
    booted.guest.run(f"rm -f {DROP_IN}\nsystemctl daemon-reload\nsystemctl stop make24\n"
                     f"echo 3 >{BRIGHTNESS}")
    booted.start()
    assert brightness(booted) == 31
    booted.guest.run(f"echo 3 >{BRIGHTNESS}\nsystemctl stop make24")
    assert brightness(booted) == 31
