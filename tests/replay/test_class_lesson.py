"""The list of hands that a teacher prepares for Class."""
import resource

import pytest
from classroom import go, go_home, texts, unlock
from player import Player

HANDS = ["4 6", "7 3 6", "1 1 1 1", "2 4 8 10"]


def pick(player, hand):
    player.press(" ".join(f"rank{rank}" for rank in hand.split()))


def prepare(player, hands=HANDS):
    """Goes from the class screen to the picker, and stays there."""
    go(player, "options pick")
    for hand in hands:
        pick(player, hand)
        go(player, "add")


def place(player):
    return player.value("progress"), " ".join(card for card in player.cards() if card)


@pytest.fixture
def room(start):
    room = start(start="class")
    prepare(room)
    go(room, "list start")
    return room


def test_next_and_previous_step_through_the_list_and_then_hands_are_dealt(room):
    assert not room["previous"]["enabled"]
    for number, hand in enumerate(HANDS, 1):
        assert place(room) == (f"{number}/4", hand)
        go(room, "next")
    assert "progress" not in room and room.value("start") == "4"
    go(room, "options previous")
    for number in 4, 3, 2, 1, 1:
        assert place(room) == (f"{number}/4", HANDS[number - 1])
        go(room, "previous")


def test_the_remote_shows_one_way_of_each_hand_and_goes_back_the_same_way(room):
    def click(key, times):
        seen = []
        for _ in range(times):
            room.do(f"key {key}", "wait 400")
            seen.append((room.value("progress"), len(texts(room, "line")), "question" in room))
        return seen
    steps = [("1/4", 0, True), ("1/4", 1, False), ("2/4", 0, True), ("2/4", 1, False),
             ("2/4", 2, False), ("3/4", 0, True), ("3/4", 0, False), ("4/4", 0, True),
             ("4/4", 1, False), ("4/4", 2, False), ("4/4", 3, False)]
    assert click("page_down", 11) == [*steps[1:], (None, 0, True)]
    assert click("page_up", 12) == [*reversed(steps), steps[0]]


def test_found_ways_stay_with_their_hand_until_the_list_is_started_again(room):
    room.win()
    go(room, "next next")
    room.do(*["key page_up"] * 2)
    assert (room.value("progress"), room.value("found")) == ("1/4", "1")
    go(room, "next")
    room.win()
    go(room, "next next next start")
    assert place(room) == ("1/4", "4 6") and "question" in room
    go(room, "next")
    assert "question" in room


def test_the_list_goes_on_after_a_hand_picked_in_between(room):
    go(room, "next options pick rank3 rank8 use")
    assert place(room) == (None, "3 8")
    go(room, "next")
    assert place(room) == ("3/4", "1 1 1 1")


def test_the_list_can_be_started_at_any_hand(room):
    go(room, "options pick list hand2 start")
    assert place(room) == ("3/4", "1 1 1 1")


def test_removing_the_hand_on_show_skips_no_other(room):
    go(room, "next options pick list")
    assert not room["remove"]["enabled"]
    go(room, "hand1 remove")
    assert texts(room, "hand") == ["4 6", "A A A A", "2 4 8 10"]
    go(room, "back back back next")
    assert place(room) == ("2/3", "1 1 1 1")


def test_clearing_asks_first(room):
    go(room, "options pick list clear back")
    assert len(texts(room, "hand")) == 4
    go(room, "clear yes")
    assert room.value("list") == "0"
    go(room, "back back next")
    assert "progress" not in room and "start" not in room


def test_a_hand_is_listed_once_and_twelve_is_the_most(room):
    prepare(room, ["6 4"])
    assert (room.value("list"), room["title"]["text"]) == ("4", "This hand is in the list")
    room.press("undo undo")
    for rank in range(1, 10):
        pick(room, f"13 {rank}")
        go(room, "add")
    assert (room.value("list"), room["title"]["text"]) == ("12", "The list is full")
    go(room, "use")
    assert place(room) == (None, "13 9")


def test_the_list_lasts_in_memory_without_a_state_folder(room):
    go(room, "next home class")
    assert place(room) == ("2/4", "7 3 6")
    go(room, "options pick")
    assert "note" not in room


def test_the_list_outlasts_a_power_cut_and_each_hand_keeps_its_rules(switch_on, program, tmp_path):
    cut = Player(program, tmp_path, "--state=state", start="class", target=12)
    prepare(cut, ["3 4", "2 2"])
    go(cut, "list hand1 remove")
    cut.process.kill()
    cut.process.communicate()
    room = switch_on(start="class")
    prepare(room, ["3 4"])
    room = switch_on(start="class", cards=3)
    go(room, "start")
    assert room["question"]["text"] == "Can these make 12?"
    room.win(target=12)
    assert room.value("toast") == "new_way"
    go(room, "next")
    assert place(room) == ("2/2", "3 4") and room["question"]["text"] == "Can these make 24?"


def test_new_rules_leave_a_listed_hand_alone(switch_on):
    room = switch_on(start="class")
    prepare(room)
    go(room, "list start next home")
    unlock(room, "rules target")
    go_home(room)
    go(room, "class")
    assert place(room) == ("2/4", "7 3 6") and room["question"]["text"] == "Can these make 24?"


def test_a_slow_disk_holds_up_no_lesson_and_loses_no_list(switch_on):
    prepare(switch_on(start="class"), ["4 6"])
    room = switch_on()
    room.do("disk slow")
    go(room, "class show options pick rank3 rank8")
    assert room["use"]["enabled"] and not room["add"]["enabled"]
    room.do("disk fast")
    go(room, "back back home")
    room.do("disk slow")
    # The reading that this asks for comes back after the change, and must not undo it.
    go(room, "class options pick rank3 rank8 add")
    room.do("disk fast")
    go(room, "list")
    assert texts(room, "hand") == ["4 6", "3 8"]


def test_a_list_that_cannot_be_saved_says_so_and_still_serves(switch_on):
    room = switch_on(start="class")
    prepare(room, ["4 6"])
    limits = resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    go(room, "rank3 rank8 add")
    assert "can’t be saved" in room["note"]["text"]
    go(room, "back back home class")
    assert room.value("start") == "2"
    resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE, limits)
    prepare(room, ["2 12"])
    assert "note" not in room
    room = switch_on(start="class")
    room.wait(400)
    assert room.value("start") == "3"
