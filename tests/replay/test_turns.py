"""Children share the device by turns."""
import pytest
from classroom import go, go_home, make_class, unlock, win


@pytest.fixture
def shared(switch_on):
    def start_sharing(*options, **settings):
        device = switch_on(*options, **settings)
        make_class(device)
        return device
    return start_sharing


def take_turn(device, hands=1):
    for _ in range(hands):
        assert device.screen == "solo"
        win(device)
        device.wait(1600)
    assert device.screen == "turn_done"
    device.wait(2000)


def ticks(device):
    return [int(name[8:]) for name in device.items() if name.startswith("had_turn")]


def test_after_so_many_hands_the_child_is_thanked_and_the_next_is_called(school, switch_on):
    unlock(school, "turns turn_hands")
    go_home(school)
    go(school, "solo pupil4")
    take_turn(school, 3)
    assert (school.value("thanks"), school.value("next")) == ("3", "6")
    go(school, "absent next")
    assert (school.screen, school.value("who")) == ("solo", "7")
    take_turn(school, 3)

    device = switch_on()
    go(device, "solo")
    assert ticks(device) == [4, 6]
    go(device, "pupil3")
    take_turn(device, 3)
    assert device.value("next") == "6", "the child after them has had a turn"
    go_home(device)
    unlock(device, "turns clear")
    device = switch_on()
    go(device, "solo")
    assert ticks(device) == []


def test_a_child_who_is_still_tapping_does_not_take_the_next_turn(shared):
    device = shared(turn_hands=1)
    go(device, "solo pupil0")
    win(device)
    device.wait(1400)
    assert device.screen == "solo", "the win is seen first"
    device.wait(200)
    assert not device["next"]["enabled"]


def test_a_timed_turn_lets_the_hand_in_play_be_finished_but_not_for_ever(shared):
    device = shared(turn_minutes=2)
    go(device, "solo pupil0")
    device.wait(150000)
    take_turn(device)
    go(device, "next")
    device.wait(178000)
    assert device.screen == "solo"
    device.wait(4000)
    go(device, "who")
    assert ticks(device) == [0, 1]


def test_going_home_and_back_buys_no_longer_turn(shared):
    device = shared(turn_hands=3)
    go(device, "solo pupil0")
    win(device)
    win(device)
    go(device, "home solo pupil0")
    take_turn(device)


def test_a_sprint_is_not_cut_short_and_cannot_be_played_again(shared):
    device = shared(turn_hands=1, turn_minutes=1)
    go(device, "sprint pupil0")
    win(device)
    device.wait(119000)
    assert device.screen == "sprint"
    device.wait(4000)
    go(device, "again")
    device.wait(2000)
    go(device, "next")
    assert device.screen == "sprint"
    device.wait(130000)
    assert device.screen == "turn_done"


@pytest.mark.parametrize("absent", [0, 1])
def test_a_new_round_begins_when_everyone_who_is_here_has_played(switch_on, run, tmp_path, absent):
    (tmp_path / "Elm.csv").write_text("Number,Name\n1,Ann Test\n2,Bo Test\n3,Cy Test\n")
    assert run("roster", "import", "Elm.csv", "--state=state").returncode == 0
    device = switch_on(turn_hands=1)
    go(device, "solo pupil0")
    for _ in range(2 - absent):
        take_turn(device)
        go(device, "next")
    take_turn(device)
    go(device, "absent " * absent + "next")
    assert device.value("who") == "1"
    take_turn(device)
    device = switch_on(turn_hands=1)
    go(device, "solo")
    assert ticks(device) == [0]


def test_with_guest_off_nobody_plays_alone_without_a_name(school, switch_on):
    unlock(school, "turns guest")
    device = switch_on(start="solo")
    assert device.screen == "home" and "lesson" not in device
    for game in ["solo", "sprint", "journey"]:
        go(device, game)
        assert device.screen == "sign_in" and "guest" not in device
        go(device, "back")


def test_a_guest_s_turn_ends_too_and_a_home_has_no_turns(shared, switch_on):
    device = shared(turn_hands=1)
    go(device, "solo guest")
    take_turn(device)
    assert device.value("next") == "1"
    device = switch_on(turn_hands=1, place="home", guest="off")
    go(device, "solo guest")
    win(device)
    device.wait(2000)
    assert device.screen == "solo"


def test_a_wall_screen_calls_the_next_child_in_letters_that_the_room_can_read(shared):
    device = shared("--size=1920x1080", turn_hands=1, diagonal=65)
    go(device, "solo pupil4")
    take_turn(device)
    assert device.value("announced") == device.value("next") == "6"
    assert device["announced"]["rect"][2] > 3 * device["next"]["rect"][2]
