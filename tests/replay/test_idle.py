"""Left alone, the game goes home, dims and sleeps."""
import pytest
from PIL import ImageStat

MINUTE = 60000


def brightness(player):
    return sum(ImageStat.Stat(player.picture()).mean)


def test_it_goes_home_then_dims_then_sleeps_and_draws_nothing_between(solo):
    solo.win()
    solo.wait(10 * MINUTE - 100)
    assert solo.screen == "solo"
    solo.wait(100)
    assert solo.screen == "home" and "idle" not in solo
    awake, frames = brightness(solo), solo.dump()["frames"]
    solo.wait(5 * MINUTE)
    assert solo.value("idle") == "dim" and 0 < brightness(solo) < awake * 0.6
    solo.wait(15 * MINUTE)
    assert solo.value("idle") == "off" and brightness(solo) == 0
    solo.wait(600 * MINUTE)
    assert solo.dump()["frames"] == frames + 2


def test_the_next_child_starts_afresh(solo):
    solo.win()
    solo.press("home level5")
    solo.wait(11 * MINUTE)
    assert solo.selection() == {"level_auto"}
    solo.press("solo")
    assert solo.value("score") == "0" and "pointer" in solo


@pytest.mark.parametrize("minutes", [16, 31])
def test_the_touch_that_wakes_it_presses_nothing(start, minutes):
    home = start()
    home.wait(minutes * MINUTE)
    home.press("sprint")
    assert home.screen == "home" and "idle" not in home
    home.press("sprint")
    assert home.screen == "sprint"


def test_nor_does_the_rest_of_the_hand_that_wakes_it(start):
    home = start()
    home.do(f"wait {31 * MINUTE}", "down 0 5 5", "wait 40", "press sprint", "up 0")
    assert home.screen == "home" and "idle" not in home


def test_a_key_wakes_it_and_does_nothing_else(start):
    solo = start(start="solo", idle_home="never")
    solo.do(f"wait {31 * MINUTE}", "key 1")
    assert "idle" not in solo and solo.selection() == set()


@pytest.mark.parametrize("ghost", ["down 0 790 5\nup 0", "down 0 -900 5000\nwait 40\nup 0"])
def test_ghost_touches_neither_keep_it_awake_nor_wake_it(start, ghost):
    home = start(idle_off=1)
    for _ in range(6):
        home.do("wait 12900", ghost)
    assert home.value("idle") == "off"


def test_a_class_round_stays_up(start):
    room = start(start="class")
    room.wait(600 * MINUTE)
    assert room.screen == "class" and "idle" not in room
    room.press("home")
    assert room.screen == "home" and "idle" not in room


def test_the_times_are_settings(start):
    solo = start(start="solo", idle_home="never", idle_dim="0.5", idle_off="off")
    solo.wait(30000)
    assert solo.value("idle") == "dim"
    solo.wait(1440 * MINUTE)
    assert (solo.screen, solo.value("idle")) == ("solo", "dim")


def test_with_no_touchscreen_it_says_so_until_one_comes_or_a_key_is_used(solo):
    solo.do("touchscreen off")
    assert "No touchscreen" in solo["no_touch"]["text"]
    solo.do("touchscreen on")
    assert "no_touch" not in solo
    solo.do("touchscreen off", "key 1")
    assert "no_touch" not in solo


@pytest.fixture
def pupil(school):
    school.do("press solo", "wait 400", "press pupil0", "deal 3 5 8 9")
    return school


def test_a_pupil_is_asked_for_half_a_minute_before_being_signed_out(pupil):
    pupil.wait(5 * MINUTE - 30100)
    assert "still_there" not in pupil
    frames = pupil.dump()["frames"]
    pupil.wait(200)
    assert pupil.value("still_there") == "30"
    pupil.wait(29800)
    # It draws once a second, and its first picture may take a frame more.
    assert pupil.value("still_there") == "1" and pupil.dump()["frames"] - frames in (30, 31)
    pupil.wait(100)
    assert pupil.screen == "home" and "still_there" not in pupil


@pytest.mark.parametrize("touched, selection", [("still_there", set()), ("card1", {"card1"})])
def test_any_touch_answers_and_a_control_gets_its_press(pupil, touched, selection):
    pupil.wait(5 * MINUTE - 5000)
    assert "still_there" in pupil
    pupil.down(0, touched)
    pupil.do("wait 60", "up 0", f"wait {4 * MINUTE}")
    assert "still_there" not in pupil and pupil.selection() == selection
    assert pupil.cards() == ["3", "5", "8", "9"]


@pytest.mark.parametrize("size, settings", [
    ("800x480", {}), ("1280x720", {"left_handed": "on", "diagonal": 5}), ("720x1280", {}),
    ("720x1280", {"rotate": 0}), ("1920x1080", {"diagonal": 65})])
def test_the_question_hides_no_control_of_the_board(school, switch_on, size, settings):
    pupil = switch_on(f"--size={size}", idle_sign_out="never", idle_home=0.5, **settings)
    pupil.do("press solo", "wait 400", "press pupil0", "wait 21000")
    assert pupil.value("still_there") == "9"
    x, y, width, height = pupil["still_there"]["rect"]
    for name, item in pupil.items().items():
        left, top, across, down = item["rect"]
        apart = left >= x + width or x >= left + across or top >= y + height or y >= top + down
        assert apart or not item["control"], name


def test_a_guest_is_not_asked(solo):
    for _ in range(2):
        solo.wait(5 * MINUTE - 5000)
        assert solo.screen == "solo" and "still_there" not in solo
