"""One hand in front of the class."""
import pytest

WIN = "card2 sub card1 mul card3 sub card0"


@pytest.fixture
def room(start):
    room = start(start="class")
    room.do("deal 3 5 8 9")
    return room


def test_nothing_moves_until_the_teacher_says(room):
    frames = room.dump()["frames"]
    room.wait(3600000)
    assert room.dump()["frames"] == frames and "timer" not in room and "team0" not in room
    assert (room.value("ways"), room["ways"]["text"]) == ("0/2", "Ways found: 0 of 2")


def test_a_child_s_solution_is_new_or_the_same_as_a_numbered_one(room):
    room.press("try card0 mul card3 add card1 sub card2")
    assert (room.value("toast"), room.value("ways")) == ("new_way", "1/2")
    room.press(f"try {WIN}")
    assert (room.value("toast"), room.value("ways")) == ("new_way", "2/2")
    room.press("try card1 sub card2 card3 mul card0 add card1")
    assert room.value("toast") == "same_way" and "way 1: 3 × 9 + 5 − 8" in room["toast"]["text"]
    room.wait(3000)
    assert [room.value(f"way{i}") for i in (0, 1)] == ["3*9+5-8", "(8-5)*9-3"]
    assert room.cards() == ["3", "5", "8", "9"] and not room["show"]["enabled"]


def test_a_wrong_try_adds_nothing_and_may_be_left(room):
    room.press("card0 add card1 add card2 add card3")
    assert (room.value("toast"), room.value("ways")) == ("wrong", "0/2")
    room.press("undo back")
    assert room.cards() == ["3", "5", "8", "9"] and "add" not in room


def test_a_way_is_shown_a_step_at_a_press(room):
    room.press(f"try {WIN}")
    shown = []
    for _ in range(3):
        room.press("show")
        room.wait(2000)
        shown.append((room.value("way1"), 4 - room.cards().count(None)))
    assert shown == [("9*3", 3), ("9*3+5", 2), ("9*3+5-8", 1)]


def test_a_child_may_finish_the_way_being_shown_or_find_another(room):
    room.do("deal 2 4 8 10")
    room.press("show try card3 mul card1 card0 mul card2 card3 sub card0")
    room.wait(3000)
    assert [room.value(f"way{i}") for i in (0, 1)] == ["10*4-2*8", "10+2"]
    room.press("try card0 add card1 add card2 add card3")
    assert (room.value("toast"), room.value("ways")) == ("new_way", "2/11")


def test_a_remote_steps_through_a_round_and_back(room):
    room.do(*["key page_down"] * 6)
    assert room.value("ways") == "2/2"
    room.do("key page_down")
    assert room.value("ways").startswith("0/") and room.cards() != ["3", "5", "8", "9"]
    room.do("key page_up")
    assert room.value("ways") == "2/2"
    room.do("key page_up")
    assert room.cards().count(None) == 2
    room.do(*["key page_up"] * 9)
    assert room.value("ways") == "0/2" and room.cards() == ["3", "5", "8", "9"]


def test_the_teacher_picks_the_cards_and_all_eleven_ways_can_be_shown(room):
    room.press("options pick rank2 rank4 rank9 undo rank8")
    assert not room["use"]["enabled"]
    room.press("rank10 rank1 use")
    assert room.cards() == ["2", "4", "8", "10"]
    room.press("show " * 33)
    assert len({room.value(f"way{i}") for i in range(11)} - {None}) == 11


def test_a_picked_hand_with_no_way_says_so(room):
    room.press("options pick rank1 rank1 rank1 rank1 use")
    assert (room.value("ways"), room.value("advice")) == ("0/0", "none")


def test_the_teacher_sets_the_level(room, run):
    room.press("options level5 back")
    for _ in range(3):
        assert run("solve", "--tsv", stdin=" ".join(room.cards())).stdout.split("\t")[3] == "5"
        room.press("next")


def test_the_timer_runs_out_quietly_and_starts_with_each_hand(room):
    room.press("options timer30 back")
    room.wait(40000)
    assert room.value("timer") == "0" and room.cards() == ["3", "5", "8", "9"]
    room.press("next")
    assert room.value("timer") == "30"


def test_team_points_can_be_undone(room):
    room.press("options teams3 back team0 team2 team2 team1 undo_point next home class")
    assert [room.value(f"team{team}") for team in range(4)] == ["1", "0", "2", None]
    room.press("undo_point " * 5)
    assert [room.value(f"team{team}") for team in range(3)] == ["0", "0", "0"]


def test_a_slip_onto_home_or_next_hand_loses_nothing(room):
    room.press(f"try {WIN} home")
    room.do("wait 5000", "press class")
    assert room.value("ways") == "1/2"
    room.press("next options previous")
    assert room.value("ways") == "1/2" and room.cards() == ["3", "5", "8", "9"]


def test_the_class_s_level_is_its_own(room):
    room.press("options level5 back home")
    assert room.selection() == {"level_auto"}
