"""Screens that sleep, and the ways in which real ones fail to wake."""
import pytest

from devices import Mouse
from guest import wait_for
from kiosk import WITH_FAULTS

SIZE = (800, 480)
# This is longer than the game waits for a screen that was awake.
SLOW_ANSWER_MILLISECONDS = 5000
# The game takes a shorter touch for a glitch of the panel, and ignores it.
PHANTOM_MICROSECONDS = 1000


@pytest.fixture(scope="module")
def kiosk(boot):
    return boot(SIZE, files=WITH_FAULTS)


def start_sleepy(kiosk, **settings):
    """Returns the picture that waking must bring back."""
    kiosk.start(wait=False, idle_home="never", idle_dim="never", idle_off=0.2, **settings)
    kiosk.wait_for_status("playing on")
    return kiosk.twin.picture()


def wait_for_no_signal(kiosk):
    wait_for(lambda: kiosk.power() == "Off", "the signal to be cut")


def send_phantom(kiosk):
    """A flicker that the host stretches is a finger, and rightly wakes the screen."""
    for _ in range(20):
        wait_for_no_signal(kiosk)
        if kiosk.touch.flicker((400, 240)) < PHANTOM_MICROSECONDS:
            return
        wait_for(lambda: kiosk.power() == "On", "the long flicker to wake the screen")
    raise AssertionError("the host is too busy to send a touch as short as a phantom")


def check_it_shows_black(kiosk):
    wait_for(lambda: not kiosk.picture().getbbox(), "a black picture")
    kiosk.wait_until_idle()
    assert kiosk.power() == "On" and not kiosk.picture().getbbox()


def wake(kiosk, awake):
    kiosk.touch.tap(kiosk.twin.centre("new"))
    wait_for(lambda: kiosk.power() == "On" and kiosk.picture() == awake, "the same hand")


def test_a_screen_on_a_socket_keeps_its_signal(kiosk):
    awake = start_sleepy(kiosk)
    wait_for(lambda: kiosk.picture() == awake, "the hand")
    check_it_shows_black(kiosk)
    wake(kiosk, awake)


def test_a_built_in_panel_sleeps_through_phantom_taps_and_wakes_to_a_finger(kiosk):
    awake = start_sleepy(kiosk)
    kiosk.fault(built_in=0)
    kiosk.guest.run("systemctl restart make24")
    for _ in range(2):
        send_phantom(kiosk)
        kiosk.wait_until_idle()
        assert kiosk.power() == "Off"
    wake(kiosk, awake)


def test_touch_that_goes_with_the_signal_lights_the_screen_and_it_is_not_cut_again(kiosk):
    awake = start_sleepy(kiosk, sleep="power")
    kiosk.plug(Mouse(kiosk.guest))  # as the receiver of a presenter's remote would be
    wait_for_no_signal(kiosk)
    kiosk.touch.unplug()
    wait_for(lambda: kiosk.power() == "On" and kiosk.picture().getbbox(), "a picture")
    kiosk.plug_touchscreen()
    check_it_shows_black(kiosk)
    wake(kiosk, awake)


def test_a_monitor_that_seems_unplugged_until_it_has_a_signal_wakes(kiosk):
    awake = start_sleepy(kiosk, sleep="power")
    wait_for_no_signal(kiosk)
    kiosk.fault(needs_signal=1)
    kiosk.set_connector("*", "detect")
    wake(kiosk, awake)
    assert "waiting for a display" not in kiosk.log()


def test_a_monitor_that_is_slow_to_answer_keeps_its_signal(kiosk):
    awake = start_sleepy(kiosk, sleep="power")
    wait_for_no_signal(kiosk)
    kiosk.set_connector("*", "off")
    wake(kiosk, awake)
    kiosk.guest.pause(SLOW_ANSWER_MILLISECONDS)
    kiosk.guest.run("echo detect | tee /sys/class/drm/*/status")
    assert kiosk.log().count("playing on") == 1 and "waiting for a display" not in kiosk.log()
