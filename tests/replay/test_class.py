"""One hand in front of the class."""
import pytest
from classroom import go, texts
from PIL import ImageChops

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
    assert (room.value("ways"), room["question"]["text"]) == ("0/2", "Can these make 24?")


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
    room.press("options pick rank2 rank4 rank9 undo rank8 rank10 rank1 use")
    assert room.cards() == ["2", "4", "8", "10"]
    room.press("show " * 33)
    assert len({room.value(f"way{i}") for i in range(11)} - {None}) == 11


@pytest.mark.parametrize("cards", [2, 3, 4])
@pytest.mark.parametrize("hand", ["4 6", "7 3 6", "3 5 8 9"])
def test_the_picker_takes_two_to_four_cards_whatever_the_rules(start, cards, hand):
    room = start(start="class", cards=cards, ranks=9)
    first, *others = hand.split()
    room.press(f"options pick rank{first}")
    assert not room["use"]["enabled"]
    room.press(" ".join(f"rank{rank}" for rank in others) + " use")
    room.wait(1000)
    assert [card for card in room.cards() if card] == hand.split()
    room.win()
    assert room.value("toast") == "new_way"
    go(room, "next")
    assert 4 - room.cards().count(None) == cards
    go(room, "options previous")
    assert [card for card in room.cards() if card] == hand.split()


def test_a_way_is_written_out_a_line_at_a_time(room):
    go(room, "options pick rank7 rank3 rank6 use show")
    assert texts(room, "line") == ["7 − 3 = 4"]
    room.press("show")
    assert texts(room, "line") == ["7 − 3 = 4", "4 × 6 = 24"]
    assert room.value("line1") == "4 * 6 = 24"
    room.do("key page_up")
    assert texts(room, "line") == ["7 − 3 = 4"]


def test_a_child_s_way_is_written_out_as_it_was_played(room):
    room.press("card1 sub card2 card3 add card0 back try card3 mul card0 sub card2 add card1")
    room.wait(3000)
    assert texts(room, "line") == ["9 × 3 = 27", "27 − 8 = 19", "19 + 5 = 24"]


def test_shown_ways_are_told_apart_from_found_ones(room):
    def tally():
        room.wait(3000)
        return [room.value(name) for name in ("origin0", "origin1", "found", "shown")]
    room.press("show")
    assert tally() == ["shown", None, "0", "1"]
    room.press(f"try {WIN}")
    assert tally() == ["found", None, "1", "0"]
    room.press("show show show")
    assert tally() == ["found", "shown", "1", "1"]
    room.press("try card0 mul card3 add card1 sub card2")
    assert tally() == ["found", "shown", "1", "1"]


def picture_without_cards(player, cards):
    player.wait(1000)
    picture = player.picture()
    for x, y, width, height in cards:
        picture.paste(0, (x, y, x + width, y + height))
    return picture.tobytes()


def test_a_hand_with_no_way_looks_like_any_other_until_it_is_revealed(start):
    def looks(last):
        room = start(start="class")
        go(room, f"options pick rank1 rank1 rank1 rank{last}")
        picker = room.picture()
        go(room, "use")
        cards = [room[f"card{slot}"]["rect"] for slot in range(4)]
        hand = picture_without_cards(room, cards)
        go(room, "try")
        cards = [room[f"card{slot}"]["rect"] for slot in range(4)]
        return room, picker, (hand, picture_without_cards(room, cards))
    (_, solvable_picker, solvable), (room, picker, unsolvable) = looks(8), looks(1)
    assert solvable == unsolvable
    # In the picker, only the last card differs.
    left, top, right, bottom = ImageChops.difference(picker, solvable_picker).getbbox()
    assert left > picker.width * 3 / 4 and top > 70 and bottom < picker.height * 0.6
    go(room, "show")
    assert room["advice"]["text"] == "These cards can’t make 24."
    assert "question" not in room and not room["show"]["enabled"]


def test_the_remote_reveals_that_there_is_no_way_before_it_goes_on(room):
    room.do("deal 1 1 1 1", "key page_down")
    assert "question" not in room and room.cards() == ["1"] * 4
    room.do("key page_up")
    assert "question" in room and room.cards() == ["1"] * 4
    room.do("key page_down", "key page_down")
    assert room.cards() != ["1"] * 4


def test_the_picker_counts_the_ways_only_when_asked_and_only_for_that_hand(room):
    room.press("options pick rank3 rank5 rank8 rank9")
    unasked = room["title"]["text"]
    room.press("peek")
    assert room["title"]["text"] == "2 ways"
    room.press("undo")
    assert room["title"]["text"] == unasked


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


def share_of_red(player):
    pixels = player.picture().resize((80, 48)).getdata()
    return sum(red > 2 * green for red, green, _ in pixels) / len(pixels)


def test_time_up_turns_the_screen_red_until_the_lesson_goes_on(room):
    room.press("options timer15 teams2 back")
    room.wait(14000)
    assert "time_up" not in room and share_of_red(room) < 0.03
    room.wait(1000)
    assert "time_up" in room and share_of_red(room) > 0.2
    room.press("team0")
    assert "time_up" in room
    room.press("show")
    assert "time_up" not in room and "line0" in room


@pytest.mark.parametrize("hand, answer", [("3 5 8 9", "line0"), ("1 1 1 1", "advice")])
def test_time_up_does_not_cover_an_answer_that_is_being_shown(room, hand, answer):
    room.press("options timer15 back")
    room.do(f"deal {hand}", "press show", "wait 1000")
    assert room.value("timer") == "0"
    room.wait(16000)
    assert "time_up" not in room and answer in room
    room.do("press next", "wait 16000")
    assert "time_up" in room


def test_a_hand_that_needs_fractions_can_be_shown_once_that_is_told(room):
    go(room, "options pick")
    room.press("rank3 rank3 rank8 rank8 add rank4 rank6 add")
    go(room, "list start show")
    assert "fractions" in room["advice"]["text"] and "line0" not in room
    go(room, "show show show")
    assert room["line0"]["text"].startswith("8 ÷ 3") and room["line2"]["text"].endswith("= 24")
    assert room.value("progress") == "1/2"
    go(room, "next")
    assert room.value("progress") == "2/2"
    room.do("deal 1 1 1 1", "press show")
    assert not room["show"]["enabled"]


def test_a_child_in_mid_try_cannot_tap_time_up_away(room):
    room.press("options timer15 back try")
    card = room["card0"]["rect"]
    room.wait(15000)
    assert share_of_red(room) > 0.2 and room["card0"]["rect"] == card
    room.press("card0 add")
    assert "time_up" in room


def test_class_can_be_muted(room):
    room.do("speaker on")
    go(room, "speaker")
    room.press("show")
    assert room.dump()["sounds"] == [] and room.value("speaker") == "off"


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
