"""What the app does with a real display, touchscreen, keyboard and disk."""
import pytest

from devices import Keyboard
from guest import wait_for
from journey import winning_moves

WIDTH, HEIGHT = SIZE = (800, 480)


@pytest.fixture(scope="module")
def kiosk(boot):
    return boot(SIZE)


def test_two_seats_win_with_their_fingers_down_at_the_same_time(kiosk):
    kiosk.start(start="table", table_game="together", level=1)
    taps = [kiosk.twin.winning_taps(seat) for seat in (0, 1)]
    for step, (near, far) in enumerate(zip(*taps)):
        kiosk.down(0, near)
        kiosk.down(1, far)
        kiosk.expect()
        kiosk.up(step % 2)
        kiosk.expect()
        kiosk.up(1 - step % 2)
        kiosk.expect()
    items = kiosk.twin.items()
    assert [items[f"seat{seat}.score"]["value"] for seat in (0, 1)] == ["10", "10"]


def test_chapter_2_is_finished_by_touch_with_one_drag(kiosk):
    kiosk.start(start="journey")
    kiosk.tap_in_guest("chapter2")
    kiosk.twin.send("press chapter2", "wait 20000")  # The example plays itself to its end.
    kiosk.expect()
    kiosk.tap("next")
    first, sign, second = winning_moves(kiosk.twin)[0]
    onto = kiosk.twin.centre(second)
    kiosk.down(0, first)
    kiosk.move(0, onto)
    kiosk.expect()
    kiosk.up(0)
    kiosk.expect()
    assert "pair" in kiosk.twin
    kiosk.tap(sign)
    for _ in range(8):
        for move in winning_moves(kiosk.twin):
            kiosk.tap(*(name for name in move if name not in kiosk.twin.selection()))
    assert (kiosk.twin.screen, kiosk.twin.value("stars")) == ("chapter_done", "3")


def test_a_remote_steps_through_a_class_round(kiosk):
    kiosk.start(start="class")
    remote = kiosk.plug(Keyboard(kiosk.guest))
    for key in "page down", "page down", "page up":
        remote.press(key)
        kiosk.twin.send(f"key {key.replace(' ', '_')}")
        kiosk.expect()
    assert kiosk.twin.items()["ways"]["value"].startswith("1/")


def test_mirrored_touch_is_set_up_by_touch_alone_and_outlasts_a_power_cut(kiosk):
    def tap_mirrored(name):
        x, y = kiosk.twin.centre(name)
        kiosk.touch.tap((WIDTH - 1 - x, y))

    kiosk.start()
    kiosk.touch.down(0, (5, 5))
    kiosk.twin.send("down 0 5 5", "wait 10100", "up 0")
    first_target = kiosk.twin.picture()
    wait_for(lambda: kiosk.picture() == first_target, "the set-up page")
    kiosk.touch.up(0)
    for name in "target", "target", "target", "turn", "turn", "keep":
        tap_mirrored(name)
        kiosk.twin.send(f"press {name}")
    kiosk.settings["rotate"] = 180
    kiosk.new_twin()
    kiosk.expect()

    # The settings of this test are not the game's to keep.
    kiosk.guest.run("sync /etc/make24.conf /etc")
    kiosk.guest.power_off()
    kiosk.guest.power_on()
    kiosk.after_boot()
    kiosk.plug_touchscreen()
    kiosk.expect()
    tap_mirrored("card0")
    kiosk.twin.send("press card0")
    kiosk.expect()


def test_the_doctor_passes_a_sound_kiosk_and_names_what_is_wrong_with_another(kiosk):
    def doctor(user="root"):
        return kiosk.guest.run(f"runuser -u {user} -- /usr/local/bin/make24 doctor && echo sound",
                               check=False)

    kiosk.start()
    report = doctor()
    assert report.endswith("sound") and kiosk.touch.name in report, report
    assert "is connected, at 800x480" in report and "the service runs" in report
    kiosk.check_it_plays()
    assert "adduser $USER video" in doctor("nobody")

    kiosk.guest.run("systemctl stop make24")
    assert "the game would use Virtual-1: 800x480" in doctor()
    kiosk.touch.unplug()
    kiosk.set_connector("*", "off")
    report = doctor()
    kiosk.set_connector("*", "detect")
    assert "no screen is connected" in report and "no touchscreen" in report
    assert "2 faults" in report and not report.endswith("sound")
