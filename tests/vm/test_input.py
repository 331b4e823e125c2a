"""Touchscreens and pointers on a 720x1280 panel, which turns itself to landscape."""
import pytest
from PIL import ImageChops

from devices import (ABS_MT_TRACKING_ID, EV_ABS, AbsolutePointer, Mouse, SingleTouchscreen,
                     Touchscreen, UsbTablet)
from guest import wait_for
from kiosk import WITH_FAULTS

WIDTH, HEIGHT = SIZE = (720, 1280)


@pytest.fixture(scope="module")
def kiosk(boot):
    rule = 'ATTRS{name}=="test swapped panel *", ENV{LIBINPUT_CALIBRATION_MATRIX}="0 1 0 1 0 0"\n'
    return boot(SIZE, files={**WITH_FAULTS, "/etc/udev/rules.d/99-swapped.rules": rule})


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
        # Back a little, since at the very edge most of the arrow is off the screen. The hand
        # stops first, or libinput would accelerate this move too.
        kiosk.guest.pause(400)
        mouse.move(-right * 8, -down * 8)
        wait_for(lambda: arrow_is_at(WIDTH * (down < 0), HEIGHT * (right > 0)),
                 f"the arrow in the corner {right}, {down}")


def test_a_mouse_presses_with_the_quickest_click(kiosk):
    kiosk.start(rotate=0)
    mouse = kiosk.plug(Mouse(kiosk.guest))
    plain = kiosk.twin.picture()
    left, top, width, height = kiosk.twin.items()["new"]["rect"]

    # libinput accelerates, so the arrow is steered by sight.
    def arrow_is_on_the_button():
        before = kiosk.picture()
        x, y, *_ = ImageChops.difference(before, plain).getbbox() or (0, 0)
        right, down = left + width // 2 - x, top + height // 2 - y
        if abs(right) < width // 4 and abs(down) < height // 4:
            return True
        mouse.move(max(-30, min(right // 4, 30)), max(-30, min(down // 4, 30)))
        wait_for(lambda: kiosk.picture() != before, "the arrow to move")

    wait_for(arrow_is_on_the_button, "the arrow to reach the button")
    kiosk.fault(one_timestamp=1)
    mouse.click()
    kiosk.touch.tap((0, 0))  # hides the arrow
    kiosk.twin.send("press new", "down 0 0 0", "up 0")
    kiosk.expect()


def test_it_starts_with_no_input_device_and_says_so(kiosk):
    kiosk.start(touch=False)
    kiosk.wait_for_log("waiting for a touchscreen")
    plain = kiosk.twin.picture()

    def shows_the_game_under_a_notice():
        box = ImageChops.difference(kiosk.picture(), plain).getbbox()
        return box and (box[2] - box[0]) * (box[3] - box[1]) < WIDTH * HEIGHT // 2

    wait_for(shows_the_game_under_a_notice, "the notice")
    kiosk.plug_touchscreen()
    kiosk.expect()
    kiosk.check_it_plays()


def test_a_single_touch_panel_wins_a_hand(kiosk):
    kiosk.start(touch=False)
    kiosk.win(kiosk.plug(SingleTouchscreen(kiosk.guest, SIZE)))
    assert kiosk.score() == 10


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_udev_calibration_mends_swapped_axes_at_any_rotation(kiosk, rotate):
    kiosk.start(touch=False, wait=False, rotate=rotate)
    touch = kiosk.plug(Touchscreen(kiosk.guest, SIZE[::-1], "swapped panel"))
    assert "with a calibration from udev" in kiosk.log()
    kiosk.wait_for_status("playing on")
    for name in "card0", "add", "card3":
        touch.tap(kiosk.twin.centre(name)[::-1])
        kiosk.twin.send(f"press {name}")
        kiosk.expect()


@pytest.mark.parametrize("kind", [Touchscreen, AbsolutePointer])
def test_phantom_taps_and_points_off_the_screen_press_nothing(kiosk, kind):
    kiosk.start(touch=False)
    panel = kiosk.plug(kind(kiosk.guest, SIZE))
    x, y = kiosk.twin.centre("new")
    for at in (x + WIDTH, y), (x, y - HEIGHT), (-x, -y), (x + 65536, y + 65536):
        panel.tap(at)
    kiosk.tap("card0", device=panel)

    kiosk.fault(one_timestamp=1)
    panel.tap((x, y))
    # Once this finger shows, the game has read the tap before it.
    resting = kiosk.picture()
    panel.down(0, kiosk.twin.centre("add"))
    kiosk.twin.send("down 0 %d %d" % kiosk.twin.centre("add"))
    kiosk.expect()
    assert kiosk.picture() != resting


def test_a_pointer_unplugged_while_it_is_pressed_is_let_go(kiosk):
    kiosk.start()
    pointer = kiosk.plug(AbsolutePointer(kiosk.guest, SIZE))
    at = kiosk.twin.centre("card0")
    pointer.down(0, at)
    kiosk.twin.send("down 0 %d %d" % at)
    kiosk.expect()
    pointer.unplug()
    kiosk.wait_for_log(f"removed: {pointer.name}")
    # The kernel releases the button as the device goes, which looks like any other release.
    kiosk.twin.send("wait 60", "up 0")
    kiosk.expect()


@pytest.mark.parametrize("pointer_first", [False, True])
def test_one_panel_seen_twice_acts_once(kiosk, pointer_first):
    kiosk.start()
    pointer = kiosk.plug(AbsolutePointer(kiosk.guest, SIZE))
    kiosk.tap("card0")
    pair = [pointer, kiosk.touch] if pointer_first else [kiosk.touch, pointer]
    # An operator that is pressed twice is dropped again.
    for name in "add", "mul":
        at = kiosk.twin.centre(name)
        # Held up, the game reads one device's whole tap before the other's begins.
        with kiosk.frozen():
            pointer.send(*(device.line(device.landing(0, at)) for device in pair), "sleep 60",
                         *(device.line(device.lifting(0)) for device in pair), "sleep 60")
        kiosk.twin.send(f"press {name}")
        kiosk.expect()

    # When the first of two fingers lifts, the pointer jumps to the second with its button held.
    touch, at, corner = kiosk.touch, kiosk.twin.centre("card1"), (0, 0)
    pointer.send(pointer.line(pointer.landing(0, at)), touch.line(touch.landing(0, at)))
    touch.down(1, corner)
    touch.up(0)
    pointer.down(0, corner)
    touch.up(1)
    pointer.up(0)
    kiosk.twin.send("press card1")
    kiosk.expect()


def test_a_faulty_panel_does_not_flood_the_log(kiosk):
    kiosk.start()
    touch = kiosk.touch
    # A finger that lands again without having lifted draws a complaint each time.
    touch.down(0, (0, 0))
    for number in range(1, 101):
        touch.send(touch.line([(EV_ABS, ABS_MT_TRACKING_ID, number)]), "sleep 10")
    touch.up(0)
    kiosk.wait_for_log("too many messages about libinput")
    kiosk.check_it_plays()
    assert kiosk.log().count("libinput: ") <= 22
