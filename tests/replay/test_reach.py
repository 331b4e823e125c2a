"""Controls lie where a child's hand is: within reach on a wall, and on the side that they use."""
import math

import pytest
from classroom import go, go_home, unlock
from PIL import ImageChops

WALLS = [(inches, size) for inches in (50, 65, 86) for size in ((1920, 1080), (1080, 1920))]


def box(rect):
    x, y, width, height = rect
    return x, y, x + width, y + height


def controls(player):
    return [box(item["rect"]) for item in player.items().values() if item["control"]]


class Wall:
    def __init__(self, start, inches, size, /, **settings):
        self.player = start("--size={}x{}".format(*size), diagonal=inches, rotate=0, **settings)
        self.size = size
        self.mm = inches * 25.4 / math.hypot(*size)

    def check_reach(self, screen):
        assert self.player.screen == screen
        left, top, right, bottom = zip(*controls(self.player))
        assert 300 < (max(right) - min(left)) * self.mm <= 600 or screen == "ways"
        assert (max(bottom) - min(top)) * self.mm <= 400
        assert min(top) >= self.size[1] / 3

    def picture_above_controls(self):
        top = min(top for _, top, _, _ in controls(self.player))
        return self.player.picture().crop((0, 0, self.size[0], top - round(25 / self.mm)))

    def height_of_large_cards(self):
        paper = self.picture_above_controls().getchannel("B").point(lambda blue: blue > 240)
        _, top, _, bottom = paper.getbbox()
        return (bottom - top) * self.mm / (2 if self.size[1] > self.size[0] else 1)


@pytest.mark.parametrize("inches, size", WALLS)
def test_on_a_wall_one_player_reaches_every_control(switch_on, inches, size):
    wall = Wall(switch_on, inches, size)
    player = wall.player
    wall.check_reach("home")
    unlock(player, "classes add make")
    go_home(player)
    go(player, "solo")
    wall.check_reach("sign_in")
    go(player, "pupil0")
    player.do("deal 3 5 8 9")
    wall.check_reach("solo")
    assert math.dist(player.centre("card0"), player.centre("hint")) * wall.mm < 500
    assert wall.height_of_large_cards() > 170
    go(player, "new review")
    wall.check_reach("ways")
    go_home(player)
    go(player, "sprint guest")
    wall.check_reach("sprint")
    player.wait(123000)
    wall.check_reach("summary")


@pytest.mark.parametrize("inches, size", WALLS)
def test_a_child_who_comes_up_in_class_reaches_the_board_and_the_class_sees_it(start, inches, size):
    wall = Wall(start, inches, size, start="class")
    room = wall.player
    room.do("deal 3 5 8 9")
    large = room["card0"]["rect"]
    assert large[3] * wall.mm > 250
    go(room, "try")
    wall.check_reach("class")
    assert wall.height_of_large_cards() > 170
    room.win()
    assert room.value("toast") == "new_way" and room["toast"]["rect"][3] * wall.mm > 60
    room.wait(5000)
    # The cards now share the wall with the way, which is written out in lines.
    assert room["card0"]["rect"][3] * wall.mm > 170 and room["line2"]["rect"][3] * wall.mm > 80


def test_those_who_watch_see_each_tap(start):
    wall = Wall(start, 65, (1920, 1080), start="solo")
    wall.player.do("deal 3 5 8 9")
    for name in ("card2", "sub", "card1"):
        before = wall.picture_above_controls()
        go(wall.player, name)
        assert ImageChops.difference(before, wall.picture_above_controls()).getbbox()


def test_a_large_card_takes_a_tap_but_not_a_leaning_hand(start):
    wall = Wall(start, 65, (1920, 1080), start="solo")
    player = wall.player
    player.do("deal 3 5 8 9", "wait 500")
    paper = wall.picture_above_controls().getchannel("B").point(lambda blue: blue > 240)
    left, top, right, bottom = paper.getbbox()

    def touch(x, milliseconds):
        player.do(f"down 0 {x} {(top + bottom) // 2}", f"wait {milliseconds}", "up 0", "wait 400")

    touch(right - 50, 3000)
    assert player.selection() == set()
    touch(right - 50, 80)
    assert player.selection() == {"card3"}
    go(player, "sub")
    touch(left + 50, 80)
    assert player.cards() == [None, "5", "8", "6"]


def test_a_smaller_screen_and_a_table_are_used_whole(start, switch_on):
    def width_in_use(player):
        left, _, right, _ = zip(*controls(player))
        return max(right) - min(left)

    assert width_in_use(Wall(start, 43, (1920, 1080), start="solo").player) > 1800
    table = Wall(switch_on, 65, (1920, 1080)).player
    unlock(table, "classes add make")
    go_home(table)
    go(table, "table seats4_around start seat1.join")
    table.wait(1000)
    go(table, "seat1.who")
    assert table.screen == "sign_in" and width_in_use(table) > 1800


def side(player, button="hint"):
    at = player.centre(button)[0]
    first, last = player.centre("card0")[0], player.centre("card3")[0]
    return "left" if at < first else "right" if at > last else None


def test_the_teacher_puts_the_buttons_on_the_left(switch_on):
    device = switch_on()
    unlock(device, "games left_handed")
    device = switch_on()
    go(device, "sprint")
    assert side(device) == "left"
    go(device, "home class try")
    assert side(device, "undo") == "left"


def test_a_child_changes_sides_in_the_middle_of_a_move(school):
    go(school, "solo pupil3")
    school.do("deal 3 5 8 9")
    school.press("card2 sub")
    go(school, "who animal other_hand back card1")
    assert side(school) == "left" and school.cards() == ["3", None, "3", "9"]


@pytest.mark.parametrize("setting, usual, other", [("off", "right", "left"),
                                                   ("on", "left", "right")])
def test_a_pupil_keeps_their_side_and_nobody_else_gets_it(school, switch_on, setting, usual, other):
    device = switch_on(left_handed=setting)
    go(device, "journey pupil3 animal other_hand")
    device = switch_on(left_handed=setting)
    for who, expected in [("pupil3", other), ("pupil4", usual), ("guest", usual)]:
        go(device, f"solo {who}")
        assert side(device) == expected
        go(device, "home")


def test_a_guest_keeps_their_side_until_the_game_is_left_alone(solo):
    go(solo, "home journey animal other_hand back chapter3 next")
    assert side(solo) == "left"
    go(solo, "home sprint")
    assert side(solo) == "left"
    solo.wait(11 * 60000)
    go(solo, "solo")
    assert side(solo) == "right"


@pytest.mark.parametrize("size", ["480x800", "720x1280", "320x480", "1024x1280"])
def test_in_portrait_no_lifted_or_marked_card_covers_the_level(start, size):
    solo = start(f"--size={size}", start="solo", rotate=0)
    solo.do("deal 6 6 6 6")
    level = box(solo["level"]["rect"])
    before = solo.picture().crop(level)
    for taps in ("card0", "card1", "hint hint", "card0", "card1"):
        go(solo, taps)
        assert solo.picture().crop(level) == before
