"""Undo, hints, fair draws, and looking at the ways."""
import pytest

WIN = "card2 sub card1 mul card3 sub card0"


def test_undo_takes_back_a_step_at_a_time(solo):
    solo.do("deal 3 5 8 9")
    assert not solo["undo"]["enabled"]
    solo.press("card2 sub card1 mul card3 add undo")
    assert solo.cards() == ["3", None, "3", "9"] and solo.selection() == set()
    solo.press("undo undo")
    assert solo.cards() == ["3", "5", "8", "9"]


def test_undo_rescues_a_wrong_last_step(solo):
    solo.do("deal 3 5 8 9")
    solo.press("card2 sub card1 mul card3 add card0 undo")
    solo.wait(3000)
    assert solo.cards() == ["3", None, "27", None]
    solo.press("card2 sub card0")
    assert solo.value("score") == "10"


def test_fractions_let_8_3_8_3_win(start):
    solo = start(start="solo", fractions="yes")
    solo.do("deal 8 3 8 3")
    solo.press("card2 div card3")
    assert solo.cards() == ["8", "3", "8/3", None]
    solo.press("card1 sub card2 card0 div card1")
    assert solo.value("toast") == "win" and solo.value("sum") == "8/(3-8/3)"


def test_a_hint_names_the_aim_then_marks_the_step_then_plays_it(start):
    solo = start(start="solo", fractions="on")
    solo.do("deal 8 3 8 3")
    solo.press("card2 div card3 hint")
    assert solo.value("advice") == "8 / 1/3" and solo.marked() == set()
    solo.press("hint")
    assert solo.value("advice") == "3 - 8/3" and solo.marked() == {"card1", "sub", "card2"}
    solo.press("hint")
    assert solo.cards() == ["8", "1/3", None, None] and "advice" not in solo


def test_the_marked_taps_make_the_step_whatever_was_selected(solo):
    solo.do("deal 3 5 8 9")
    solo.press("card2 sub card1 mul card3 card0 add hint hint")
    assert solo.value("advice") == "27 - 3"
    solo.press("card2 sub card0")
    assert solo.value("toast") == "win"


def test_at_a_dead_end_the_hint_says_undo_however_often_it_is_asked(solo):
    solo.do("deal 3 5 8 9")
    solo.press("card0 mul card1 mul card2 hint hint hint")
    assert solo.value("advice") == "undo" and solo.marked() == {"undo"}
    assert solo.cards() == ["120", None, None, "9"]


def test_a_hand_with_no_solution_is_said_to_have_none(solo):
    solo.do("deal 3 3 8 8")
    solo.press("card0 add card1 hint")
    assert solo.value("advice") == "none"


@pytest.mark.parametrize("taps, points", [
    ("undo reset", "10"), ("hint", "5"), ("hint hint reset", "5"),
    ("hint hint hint undo", "0"), ("hint hint hint reset hint", "0")])
def test_help_lowers_the_points_and_undo_and_reset_do_not_clear_that(solo, taps, points):
    solo.do("deal 3 5 8 9")
    solo.press(f"{taps} {WIN}")
    assert (solo.value("toast"), solo.value("score")) == ("win", points)
    solo.wait(2500)
    solo.win()
    assert solo.value("score") == str(int(points) + 10)


@pytest.mark.parametrize("rules", [
    {}, {"fractions": "on", "level": 5}, {"cards": 3}, {"operators": "add-sub", "ranks": 9},
    {"operators": "add-sub-mul", "ranks": 10, "level": "any"}], ids=str)
def test_dealt_hands_keep_to_the_rules_never_repeat_and_yield_to_hints(start, rules):
    solo = start("--size=480x320", start="solo", **rules)
    operators = {"add-sub": 2, "add-sub-mul": 3}.get(rules.get("operators"), 4)
    assert [name in solo for name in ("add", "sub", "mul", "div")].count(True) == operators
    seen = set()
    for _ in range(8):
        ranks = tuple(sorted(int(value) for value in solo.cards() if value))
        assert len(ranks) == rules.get("cards", 4) and ranks[-1] <= rules.get("ranks", 13)
        assert ranks not in seen
        seen.add(ranks)
        solo.press("hint " * 3 * (len(ranks) - 1))
        assert solo.value("toast") == "win"
        solo.press("new")


def test_the_level_follows_the_player(solo):
    levels = []
    for _ in range(10):
        levels.append(int(solo.value("level")))
        solo.win()
        solo.press("new")
    assert levels == sorted(levels) and (levels[0], levels[-1]) == (1, 5)
    solo.press("new " * 8)
    assert solo.value("level") == "1"


@pytest.mark.parametrize("settings, said", [
    ("cards=3 operators=add-sub ranks=9", "only 3 hands"),
    ("cards=3 operators=add-sub level=2", "level 2 is merged into level 1")])
def test_settings_that_ask_for_too_little_are_told_so(run, settings, said):
    result = run("replay", "-", *(f"--set={setting}" for setting in settings.split()))
    assert result.returncode == 0 and said in result.stderr


class TestFairDraw:
    @pytest.fixture
    def solo(self, start):
        return start(start="solo", deals="any")

    def test_only_it_has_no_way_and_it_hides_the_level(self, solo, start):
        assert "no_way" in solo and "level" not in solo
        assert "no_way" not in start(start="solo")

    def test_it_deals_hands_with_no_solution_too(self, solo):
        unsolvable = 0
        for _ in range(40):
            hopeless = solo.taps_to_win() is None
            solo.press("new")
            assert (solo.value("toast") == "had_no_way") == hopeless
            unsolvable += hopeless
        assert 2 <= unsolvable <= 16

    def test_a_right_call_scores_once_and_deals(self, solo):
        solo.do("deal 1 1 1 1")
        solo.press("card0 add card1 no_way no_way")
        assert (solo.value("score"), solo.value("toast")) == ("10", "no_way")
        solo.wait(2440)
        assert solo.cards() != ["1"] * 4 and None not in solo.cards()

    def test_a_wrong_call_is_a_nudge_and_the_hand_then_scores_5(self, solo):
        solo.do("deal 3 5 8 9")
        solo.press("card0 mul card1 no_way")
        assert (solo.value("score"), solo.value("toast")) == ("0", "keep_trying")
        assert solo.cards() == ["15", None, "8", "9"]
        solo.press(f"reset {WIN}")
        assert solo.value("score") == "5"

    def test_a_call_at_a_wrong_end_leaves_a_hand_to_play(self, solo):
        solo.do("deal 3 5 8 9")
        solo.press("card0 add card1 add card2 add card3 no_way")
        solo.wait(3000)
        assert solo.cards() == ["3", "5", "8", "9"]


def test_the_ways_of_a_won_hand_can_be_seen_later_with_the_child_s_marked(solo):
    assert "review" not in solo
    solo.do("deal 2 4 8 10")
    solo.press("card3 mul card1 card0 mul card2 card3 sub card0")
    solo.wait(2500)
    solo.press("card1")
    in_play = solo.cards()
    solo.press("review")
    items = solo.items()
    assert solo.screen == "ways" and "way10" in items and "way11" not in items
    assert items[items["yours"]["value"]]["value"] == "10*4-8*2"
    solo.press("back")
    assert solo.cards() == in_play and solo.selection() == {"card1"}


def test_so_can_those_of_a_skipped_hand(solo):
    solo.do("deal 3 5 8 9")
    solo.press("card0 add card1 new review")
    assert "way1" in solo and "yours" not in solo


@pytest.mark.parametrize("hand, needs_fractions", [("3 3 8 8", True), ("1 1 1 1", False)])
def test_a_hand_that_fractions_would_solve_is_never_called_impossible(start, hand, needs_fractions):
    solo, room = start(start="solo", deals="any"), start(start="class")
    room.do(f"deal {hand}", "press show")
    said = [room["advice"]["text"]]
    for button, message in ("hint", "advice"), ("no_way", "toast"), ("new", "toast"):
        solo.do(f"deal {hand}", f"press {button}")
        said.append(solo[message]["text"])
    assert ["fractions" in text for text in said] == [needs_fractions] * 4
