"""The keyboard on the screen."""
import pytest
from classroom import go, go_home, texts, unlock


@pytest.fixture
def renaming(switch_on, stick):
    """Opens the keyboard on the name of an imported class."""
    def rename(name, *options, **settings):
        (stick / f"{name}.csv").write_text("No,Name\n1,Al Test\n")
        device = switch_on(*options, **settings)
        unlock(device, "stick import file0 import")
        go_home(device)
        unlock(device, "classes class0 rename")
        return device
    return rename


@pytest.mark.parametrize("size", ["800x480", "720x1280"])
def test_a_chinese_class_moves_up_a_year(renaming, size):
    device = renaming("三(1)班", f"--size={size}", rotate=0)
    device.press("left left left left erase chinese key四")
    assert device.value("typed") == "四(1)班"
    go(device, "enter back")
    assert texts(device, "class") == ["四(1)班"]


def test_a_chinese_name_can_be_typed_from_nothing(renaming):
    device = renaming("A")
    device.press("erase chinese key四 key年 key级 key( key1 key) key班 chinese keyb")
    assert device.value("typed") == "四年级(1)班b"


def test_the_cursor_stops_at_the_ends_and_capitals_follow_it(renaming):
    device = renaming("三b")
    device.press("left left left erase keya right right right keyc")
    assert device.value("typed") == "A三bc"


def test_spaces_that_erasing_leaves_are_not_kept(renaming):
    device = renaming("A B C")
    device.press("left left erase left erase")
    assert device.value("typed") == "  C"
    device.press("right right right erase")
    assert not device["enter"]["enabled"]
    device.press("keyd")
    go(device, "enter back")
    assert texts(device, "class") == ["D"]


def test_a_character_that_would_pass_the_limit_is_disabled(renaming):
    device = renaming("班" * 39 + "A")
    device.press("chinese")
    assert not device["key四"]["enabled"] and device["key4"]["enabled"]
    device.press("left key4 key5")
    assert device.value("typed") == "班" * 39 + "45A" and not device["key4"]["enabled"]
