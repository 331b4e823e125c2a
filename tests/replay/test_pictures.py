"""What reaches the panel."""
import pytest
from PIL import Image, ImageChops

pytestmark = pytest.mark.plain_too

CLOCKWISE = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180,
             270: Image.Transpose.ROTATE_90}


def played(start, size, **settings):
    solo = start("--size", size, start="solo", **settings)
    solo.do("deal 3 5 8 Q")
    solo.press("card2 sub card1 mul")
    solo.wait(50)
    return solo


@pytest.mark.parametrize("degrees, size", [(90, "480x800"), (180, "800x480"), (270, "480x800")])
def test_picture_and_touch_turn_together(start, degrees, size):
    upright = played(start, "800x480", language="zh").picture()
    turned = played(start, size, rotate=degrees, language="zh")
    assert turned.cards() == ["3", None, "3", "12"]
    assert turned.picture() == upright.transpose(CLOCKWISE[degrees])


def test_a_portrait_panel_is_turned_to_landscape_unless_told_otherwise(start):
    assert played(start, "480x800").picture() == played(start, "480x800", rotate=90).picture()
    portrait = played(start, "480x800", rotate=0)
    assert portrait["new"]["rect"][1] > portrait["add"]["rect"][1] > portrait["card3"]["rect"][1]


def test_a_seed_decides_the_deals(start):
    def deals(seed):
        solo = start("--seed", seed, start="solo")
        solo.press("new new")
        solo.wait(1000)
        return solo.picture()
    assert deals("7") == deals("7") != deals("8")


@pytest.mark.parametrize("taps", ["card0", "card0 add card3", "card0 div card1", "new",
                                  "card0 add card3 reset"])
def test_things_move_at_60_frames_a_second_and_then_are_still(solo, taps):
    solo.do("deal 3 5 8 9")
    solo.press(taps)
    before = solo.dump()["frames"]
    solo.wait(400)
    settled = solo.dump()["frames"]
    assert 4 <= settled - before <= 24
    solo.wait(1000)
    assert solo.dump()["frames"] == settled


def test_selecting_a_card_leaves_the_other_cards_alone(solo):
    before = solo.picture()
    solo.press("card0")
    solo.wait(300)
    changed = ImageChops.difference(before, solo.picture())
    for slot in range(4):
        x, y, width, height = solo[f"card{slot}"]["rect"]
        assert bool(changed.crop((x, y, x + width, y + height)).getbbox()) == (slot == 0)


@pytest.mark.parametrize("size", ["240x240", "4096x240", "240x4096", "333x777"])
def test_a_panel_of_any_shape_can_be_played(start, size):
    solo = start("--size", size, start="solo", rotate=0)
    solo.do("deal 3 5 8 9")
    solo.win()
    solo.wait(2000)
    assert solo.value("score") == "10"


def test_a_shot_is_whole_even_while_the_screen_is_still_filling_in(start):
    device = start("--size=1280x720", start="journey")
    device.wait(3000)
    device.press("animal")
    at_once = device.picture()
    device.wait(500)
    assert at_once == device.picture()
