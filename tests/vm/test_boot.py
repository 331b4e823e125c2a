"""The game comes back by itself when the machine does."""
import pytest


@pytest.fixture(scope="module")
def kiosk(boot):
    return boot((800, 480))


def check_it_is_back(kiosk):
    kiosk.after_boot()
    kiosk.plug_touchscreen()
    kiosk.expect()
    kiosk.check_it_plays()
    assert kiosk.property("NRestarts") == "0"


def test_it_is_back_after_a_reboot(kiosk):
    kiosk.wait_for_status("playing on")
    kiosk.guest.reboot()
    check_it_is_back(kiosk)


def test_it_is_back_after_a_power_cut(kiosk):
    kiosk.start()
    kiosk.guest.run("sync")  # for the settings, which start() has just written
    kiosk.tap("card0")
    kiosk.guest.power_off()
    kiosk.guest.power_on()
    check_it_is_back(kiosk)
