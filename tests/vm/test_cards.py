"""Cards that come late, have no outputs, are held by another program or go away.

The guest boots with no graphics driver, and each test loads those that it needs.
"""
import re

import pytest

from guest import gpu, wait_for
from kiosk import WITH_FAULTS

SIZE, OTHER_SIZE = (800, 480), (1024, 600)


@pytest.fixture(scope="module")
def kiosk(boot):
    other = "bochs-display,id=other,xres=%d,yres=%d" % OTHER_SIZE
    return boot(SIZE, [gpu(SIZE), other], WITH_FAULTS, "modprobe.blacklist=virtio_gpu,bochs")


def load(kiosk, driver):
    """Returns the number of the driver's card."""
    parent = {"virtio_gpu": "pci/drivers/virtio-pci", "bochs": "pci/drivers/bochs-drm"}[driver]
    return int(kiosk.guest.run(f"modprobe {driver}\nudevadm settle\n"
                               f"ls -d /sys/bus/{parent}/*/drm/card*").rsplit("card", 1)[1])


def start_with_one_card(kiosk):
    """The other card is not there yet. Returns the number of the one that is."""
    kiosk.guest.run("systemctl stop make24\n"
                    "echo 0 | tee /sys/class/vtconsole/vtcon1/bind || true\n"
                    "modprobe -r bochs")
    card = load(kiosk, "virtio_gpu")
    kiosk.move_to("gpu", SIZE)
    kiosk.start()
    return card


def hold(kiosk, card):
    """Whoever opens a card first is its master."""
    kiosk.guest.run(f"systemd-run -q --collect -u holder -p Type=exec "
                    f"-p StandardInput=file:/dev/dri/card{card} sleep infinity")


def test_it_waits_through_no_card_then_two_useless_ones(kiosk):
    """A Pi 5 with a DSI panel: v3d has no outputs, HDMI has no screen, and the panel comes last."""
    kiosk.wait_for_status("there is no graphics card")
    assert kiosk.property("ActiveState") == "active"
    assert "waiting for a display: there is no graphics card" in kiosk.log()
    pid = kiosk.pid()
    kiosk.wait_for_log("waiting for a touchscreen")
    kiosk.check_it_rests()

    kiosk.guest.run("modprobe vgem")
    kiosk.wait_for_status("card0: it has no outputs")

    with kiosk.frozen():
        kiosk.set_connector(f"card{load(kiosk, 'bochs')}-*", "off")
    kiosk.wait_for_status("card0: it has no outputs; /dev/dri/card1: no screen is connected")
    kiosk.check_it_rests()

    load(kiosk, "virtio_gpu")
    kiosk.plug_touchscreen()
    kiosk.expect()
    kiosk.check_it_plays()
    assert kiosk.pid() == pid


def test_it_waits_while_another_program_holds_the_display(kiosk):
    card = start_with_one_card(kiosk)
    kiosk.guest.run("systemctl stop make24")
    hold(kiosk, card)
    kiosk.start(wait=False)
    kiosk.wait_for_status("another program holds the display")
    kiosk.check_it_rests()
    kiosk.guest.run("systemctl stop holder")
    kiosk.wait_for_status("playing on")
    kiosk.expect()
    kiosk.check_it_plays()


def test_it_moves_to_a_better_card_that_comes_late_and_back_when_that_goes(kiosk):
    start_with_one_card(kiosk)
    kiosk.tap("card0", "add", "card1")
    with kiosk.frozen():
        kiosk.fault(built_in=load(kiosk, "bochs"))
    kiosk.move_to("other", OTHER_SIZE)
    kiosk.expect()
    kiosk.tap("add", "card2")

    kiosk.guest.run("cd /sys/bus/pci/drivers/bochs-drm; echo 0000:* >unbind; cd /")
    kiosk.move_to("gpu", SIZE)
    kiosk.expect()
    kiosk.check_it_plays()


def test_the_doctor_names_the_screen_in_use_though_another_card_is_free(kiosk):
    card = start_with_one_card(kiosk)
    load(kiosk, "bochs")
    report = kiosk.guest.run("/usr/local/bin/make24 doctor")
    assert re.search(rf"it has Virtual-\d of /dev/dri/card{card}, at 800x480", report), report
    assert "would use" not in report


def test_it_stays_on_its_card_when_an_equal_one_comes(kiosk):
    start_with_one_card(kiosk)
    other = load(kiosk, "bochs")
    kiosk.check_it_plays()
    assert kiosk.log().count("playing on") == 1
    # The game has let go of the card that it only looked at.
    wait_for(lambda: f"card{other}" not in kiosk.guest.run(f"ls -l /proc/{kiosk.pid()}/fd"),
             "the other card to be closed")


def test_it_moves_to_a_better_card_once_another_program_lets_go(kiosk):
    start_with_one_card(kiosk)
    with kiosk.frozen():
        other = load(kiosk, "bochs")
        kiosk.fault(built_in=other)
        hold(kiosk, other)
    kiosk.check_it_rests()
    kiosk.check_it_plays()
    kiosk.guest.run("systemctl stop holder")
    kiosk.move_to("other", OTHER_SIZE)
    kiosk.expect()


def test_a_better_card_that_will_not_light_does_not_cost_the_picture(kiosk):
    start_with_one_card(kiosk)
    with kiosk.frozen():
        other = load(kiosk, "bochs")
        kiosk.fault(built_in=other, refuse_modes=other)
    kiosk.wait_for_log("using another screen")
    kiosk.check_it_plays()
    kiosk.check_it_rests()
