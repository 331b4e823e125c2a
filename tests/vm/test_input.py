"""Touchscreens and pointers on a 720x1280 panel, which turns itself to landscape."""
import pytest
from PIL import ImageChops

from devices import Mouse, UsbTablet
from guest import wait_for

WIDTH, HEIGHT = SIZE = (720, 1280)


@pytest.fixture(scope="module")
def kiosk(boot):
    return boot(SIZE)


def test_a_hand_is_won_by_touch_on_a_turned_panel(kiosk):
    kiosk.plug_touchscreen()
    kiosk.wait_for_status("720x1280, turned by 90")
    kiosk.expect()
    kiosk.win()
    assert kiosk.score() == 10


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_touch_turns_with_the_picture(kiosk, rotate):
    kiosk.start(rotate=rotate)
    kiosk.wait_for_status(f"turned by {rotate},")
    kiosk.tap("card0", "add", "card3")
    assert "card3" not in kiosk.twin.items()


def test_two_fingers_are_followed_apart(kiosk):
    kiosk.start()
    kiosk.down(0, "card0")
    kiosk.down(1, "card2")
    kiosk.expect()
    kiosk.up(0)
    kiosk.expect()
    assert kiosk.twin.items()["card0"]["selected"]
    x, y = kiosk.twin.centre("card2")
    kiosk.move(1, (x + 5, y + 5))
    kiosk.up(1)
    kiosk.expect()
    assert kiosk.twin.items()["card2"]["selected"]


def test_a_touchscreen_unplugged_under_a_finger_presses_nothing_and_comes_back(kiosk):
    kiosk.start()
    kiosk.down(0, "new")
    kiosk.expect()
    kiosk.touch.unplug()
    kiosk.twin.send("cancel 0")
    kiosk.plug_touchscreen()
    kiosk.expect()
    kiosk.check_it_plays()


def test_a_usb_tablet_wins_a_hand(kiosk):
    kiosk.start(touch=False, wait=False)
    tablet = kiosk.plug(UsbTablet(kiosk.guest, SIZE))
    kiosk.expect()
    kiosk.win(tablet)
    assert kiosk.score() == 10


def test_a_mouse_reaches_every_corner_of_a_turned_panel(kiosk):
    kiosk.start(rotate=90)
    mouse = kiosk.plug(Mouse(kiosk.guest))
    plain = kiosk.twin.picture()

    def arrow_is_at(x, y):
        box = ImageChops.difference(kiosk.picture(), plain).getbbox()
        reach = WIDTH // 10
        return box and all(abs(side - goal) < reach for side, goal in zip(box, (x, y, x, y)))

    # Turned by 90, the hand's right is the panel's down, and its down is the panel's left.
    for right, down in (-1, -1), (1, -1), (1, 1), (-1, 1):
        for _ in range(10):
            mouse.move(right * 1000, down * 1000)
        # Back a little, since at the very edge most of the arrow is off the screen.
        mouse.send("sleep 400")
        mouse.move(-right * 8, -down * 8)
        wait_for(lambda: arrow_is_at(WIDTH * (down < 0), HEIGHT * (right > 0)),
                 f"the arrow in the corner {right}, {down}")
