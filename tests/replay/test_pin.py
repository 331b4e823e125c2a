"""The teacher's PIN: setting it, guessing at it and forgetting it."""
import pytest
from classroom import PIN, enter_pin, go, go_home, unlock


def choose(device, pin):
    enter_pin(device, pin)
    enter_pin(device, pin)


def opens_with(device, pin):
    unlock(device, pin=pin)
    opened = device.screen == "teacher"
    go_home(device)
    return opened


def test_the_first_is_chosen_soon_after_power_on_and_kept_only_as_a_hash(switch_on, tmp_path):
    device = switch_on(pin="none")
    device.wait(100000)
    go(device, "teacher")
    choose(device, "90817263")
    assert device.screen == "teacher"

    device = switch_on(pin="none")
    assert not opens_with(device, "90817264") and opens_with(device, "90817263")
    files = [path for path in (tmp_path / "state").rglob("*") if path.is_file()]
    assert files and not any(b"90817263" in path.read_bytes() for path in files)


def test_a_passing_child_cannot_claim_it_later(switch_on):
    device = switch_on(pin="none")
    device.wait(120000)
    go(device, "teacher")
    assert device.value("prompt") == "too_late" and "key1" not in device


def test_nor_by_keeping_the_keypad_open(switch_on):
    device = switch_on(pin="none")
    go(device, "teacher")
    enter_pin(device, "1111")
    device.wait(120000)
    assert device.value("prompt") == "too_late" and "enter" not in device


def test_a_slip_in_the_repeat_sets_nothing(switch_on):
    device = switch_on(pin="none")
    go(device, "teacher")
    enter_pin(device, "1111")
    enter_pin(device, "1112")
    assert device.value("prompt") == "differ"
    go(device, "back teacher")
    assert device.value("prompt") == "choose"


def test_wrong_tries_are_slowed_more_and_more_and_across_a_restart(switch_on):
    device = switch_on()
    go(device, "teacher")
    for expected in ("wrong", "wrong", "wait"):
        enter_pin(device, "0000")
        assert device.value("prompt") == expected
    enter_pin(device)
    assert device.screen == "pin"
    device.wait(10000)
    enter_pin(device, "0000")
    device.wait(15000)
    assert device.value("prompt") == "wait"

    device = switch_on()
    go(device, "teacher")
    device.wait(15000)
    assert device.value("prompt") == "wait"
    device.wait(5000)
    enter_pin(device)
    assert device.screen == "teacher"


def test_a_change_on_screen_outlasts_the_setting_and_a_new_setting_resets_it(switch_on):
    device = switch_on()
    unlock(device, "pin")
    choose(device, "13579")

    device = switch_on()
    assert not opens_with(device, PIN) and opens_with(device, "13579")
    assert opens_with(switch_on(pin="0007"), "0007")
    assert opens_with(switch_on(pin="none"), "0007")


@pytest.mark.parametrize("way", ["", "rules", "classes add name", "stick worksheets", "switch_off"])
def test_the_screens_lock_themselves_whatever_the_settings(switch_on, way):
    device = switch_on(idle_home="never", idle_sign_out="never")
    unlock(device, way)
    device.wait(170000)
    assert device.screen != "home"
    device.wait(11000)
    go(device, "teacher")
    assert device.screen == "pin" and device.value("typed") == "0"


@pytest.mark.parametrize("content", [b"", b"\0" * 124, b"-\n-\n0\n"],
                         ids=["empty", "zeros", "dashes"])
def test_a_damaged_pin_file_opens_for_nobody_until_it_is_reset(switch_on, tmp_path, content):
    switch_on().close()
    (tmp_path / "state/pin").write_bytes(content)
    device = switch_on(pin="none")
    go(device, "teacher")
    assert device.value("prompt") == "enter"
    go(device, "back")
    assert not opens_with(device, PIN) and opens_with(switch_on(), PIN)


@pytest.mark.parametrize("line", ["pin 4711", "PIN = 4711x", "pn = 4711"])
def test_a_mistyped_line_does_not_put_it_in_the_log(run, tmp_path, line):
    (tmp_path / "make24.conf").write_text(f"{line}\n")
    log = run("replay", "-", "--config=make24.conf").stderr
    assert "make24.conf:1" in log and "4711" not in log
