"""Screens that are unplugged, have no modes or say which way up they are, and flips that fail."""
import re

import pytest

from guest import gpu
from kiosk import VERBOSE, WITH_FAULTS

SIZE = (800, 480)
SHORT_DROP_MILLISECONDS = 500
# The card's other connectors are unplugged, and each has one of the kernel's hints.
HINTS = {2: ("right_side_up", 90), 3: ("upside_down", 180), 4: ("left_side_up", 270)}


@pytest.fixture(scope="module")
def booted(boot):
    hints = [f"video=Virtual-{number}:panel_orientation={name}"
             for number, (name, _) in HINTS.items()]
    kiosk = boot(SIZE, [gpu(SIZE) + ",max_outputs=4"], {**WITH_FAULTS, **VERBOSE}, " ".join(hints))
    kiosk.wait_for_status("playing on")
    return kiosk


@pytest.fixture
def kiosk(booted):
    booted.set_connector("*", "detect")
    booted.move_to("gpu", SIZE)
    booted.start()
    return booted


def test_a_screen_that_is_off_at_the_start_is_used_once_it_is_on(kiosk):
    kiosk.set_connector("*", "off")
    kiosk.start(wait=False)
    kiosk.wait_for_status("no screen is connected")
    kiosk.set_connector("*", "detect")
    kiosk.wait_for_status("playing on")
    kiosk.expect()
    kiosk.check_it_plays()


def test_the_hand_survives_a_screen_that_comes_back_at_another_size(kiosk):
    taps = kiosk.winning_taps()
    kiosk.tap(*taps[:2])
    # The cards are still moving when the screen goes.
    kiosk.touch.tap(kiosk.twin.centre(taps[2]))
    kiosk.set_connector("*", "off")
    kiosk.press_on_twin(taps[2])
    kiosk.twin.settle()
    kiosk.wait_for_status("no screen is connected")
    kiosk.touch.tap(kiosk.twin.centre("new"))  # in the dark, so it must do nothing

    kiosk.fault(modes="1024x600@0")
    kiosk.set_connector("*", "detect")
    kiosk.move_to("gpu", (1024, 600))
    kiosk.expect()
    kiosk.tap(*taps[3:])
    assert kiosk.score() == 10


def test_a_screen_with_no_modes_is_named_and_tried_again(kiosk):
    kiosk.fault(no_modes=1)
    kiosk.set_connector("*", "detect")
    kiosk.wait_for_status("Virtual-1 is connected but has no usable mode")
    kiosk.check_it_rests()
    assert kiosk.log().count("has no usable mode") == 1
    kiosk.fault(no_modes=None)
    kiosk.wait_for_status("playing on")
    kiosk.check_it_plays()


def test_a_screen_that_refuses_everything_for_a_while_comes_back(kiosk):
    kiosk.fault(refuse_modes=0, refuse_flips=1)
    kiosk.touch.tap(kiosk.twin.centre("card0"))
    kiosk.wait_for_status("cannot set the mode 800x480 on Virtual-1: Invalid argument")
    kiosk.check_it_rests()
    kiosk.fault(refuse_modes=None, refuse_flips=None)
    kiosk.wait_for_status("playing on")
    kiosk.tap("card0")


def test_a_mode_that_stops_working_gives_way_to_the_next_at_once(kiosk):
    kiosk.fault(modes="1024x600@60p 800x480@60")
    kiosk.set_connector("*", "detect")
    kiosk.move_to("gpu", (1024, 600))
    kiosk.expect()
    kiosk.fault(refuse_mode_width=1024)
    kiosk.set_connector("*", "detect")
    kiosk.wait_for_log("using another mode")
    kiosk.move_to("gpu", SIZE)
    kiosk.expect()
    assert "waiting for a display" not in kiosk.log()


def test_a_mode_from_the_kernels_command_line_wins(kiosk):
    kiosk.fault(modes="1024x768@60 800x600@60 1024x600@60u 640x480@60")
    kiosk.set_connector("*", "detect")
    kiosk.move_to("gpu", (1024, 600))
    kiosk.expect()


@pytest.mark.parametrize("refusal, size", [
    ({}, (1920, 1080)), ({"refuse_mode_width": 1920}, (1280, 720)),
    ({"refuse_buffer_width": 1920}, (1280, 720))])
def test_a_4k_television_gets_the_best_mode_that_works(kiosk, refusal, size):
    kiosk.fault(**refusal, television=1, modes="4096x2160@24 3840x2160@30 1920x1080@60i "
                "1920x1080@60 1280x1024@60 1280x720@60 720x576@50")
    kiosk.set_connector("*", "detect")
    kiosk.move_to("gpu", size)
    kiosk.expect()
    kiosk.check_it_plays()
    assert ("using another mode" in kiosk.log()) == bool(refusal)


def test_the_mode_setting_wins_though_the_screen_does_not_offer_it(kiosk):
    kiosk.move_to("gpu", (1000, 600))
    kiosk.start(mode="1000x600")
    kiosk.check_it_plays()


def test_an_odd_width_and_padded_rows_give_a_true_picture(kiosk):
    kiosk.fault(modes="803x481@0", pad_buffers=1)
    kiosk.set_connector("*", "detect")
    kiosk.move_to("gpu", (803, 481))
    kiosk.expect()
    kiosk.check_it_plays()


def test_a_touch_is_on_screen_with_the_next_flip_and_its_time_is_logged(kiosk):
    before = kiosk.picture()
    kiosk.fault(log_flips=1)
    kiosk.down(0, "card0")
    kiosk.expect()
    assert kiosk.picture() != before
    kiosk.wait_for_log("touch to flip")
    assert re.findall("flip asked for|touch to flip", kiosk.log()) == [
        "flip asked for", "touch to flip"]

    # Lifting starts a motion, whose first frame is the one that counts.
    kiosk.up(0)
    kiosk.expect()
    kiosk.wait_for_log("touch to flip", count=2)
    log = kiosk.log()
    assert re.findall("flip asked for|touch to flip", log)[2:5] == [
        "flip asked for", "touch to flip", "flip asked for"]
    times = re.findall(r"touch to flip: (\S+) ms \(waited (\S+), drew (\S+)\)", log)
    assert len(times) == 2
    for whole, waited, drew in (map(float, three) for three in times):
        assert waited >= 0 and drew > 0 and waited + drew <= whole + 0.2


@pytest.mark.parametrize("fault", ["refuse_flip", "lose_event"])
def test_play_goes_on_after_one_bad_flip(kiosk, fault):
    kiosk.fault(**{fault: 1})
    kiosk.tap("card0", "add", "card1")
    assert kiosk.guest.run("ls /dev/shm/faults") == ""
    assert kiosk.log().count("playing on") == 1


@pytest.mark.parametrize("fault, waits", [("refuse_flips", 0), ("lose_events", 3)])
def test_it_does_without_flips_that_never_work(kiosk, fault, waits):
    kiosk.fault(**{fault: 1})
    kiosk.win()
    assert kiosk.score() == 10
    assert kiosk.log().count("a page flip did not finish") == waits


def test_a_short_drop_keeps_the_screen(kiosk):
    with kiosk.frozen():
        kiosk.set_connector("*", "off")
    kiosk.guest.pause(SHORT_DROP_MILLISECONDS)
    kiosk.set_connector("*", "detect")
    kiosk.check_it_rests()  # which outlasts the game's patience with a drop
    kiosk.check_it_plays()
    assert "waiting for a display" not in kiosk.log()


def test_a_loose_cable_does_not_flood_the_log(kiosk):
    for _ in range(13):
        for status, text in ("off", "waiting"), ("detect", "playing"):
            kiosk.set_connector("*", status)
            kiosk.wait_for_status(text)
    log = kiosk.log()
    assert log.count("too many messages about screens") == 1
    assert log.count("playing on") + log.count("waiting for a display") <= 24
    kiosk.check_it_plays()


@pytest.mark.parametrize("number", HINTS)
def test_the_panels_own_hint_turns_it(kiosk, number):
    kiosk.set_connector("*-1", "off")
    kiosk.set_connector(f"*-{number}", "on")
    kiosk.wait_for_status(f"playing on Virtual-{number}")
    assert f"turned by {HINTS[number][1]}," in kiosk.property("StatusText")
