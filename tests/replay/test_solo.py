"""The rules of a hand, as a child meets them."""
import pytest

WIN = "card2 sub card1 mul card3 sub card0"
OPERATORS = ("add", "sub", "mul", "div")


def test_cards_lie_above_operators_and_the_rest_is_at_the_right(solo):
    items = solo.items()
    cards = [items[f"card{slot}"]["rect"] for slot in range(4)]
    assert cards == sorted(cards)
    assert all(items[name]["rect"][1] >= cards[0][1] + cards[0][3] for name in OPERATORS)
    assert all(items[name]["rect"][0] >= cards[3][0] + cards[3][2]
               for name in ("score", "new", "reset"))


def test_on_seven_inches_cards_and_operators_are_15_mm_and_buttons_10(solo):
    items = solo.items()
    for names, millimetres in ((("card0", *OPERATORS), 15), (("new", "reset"), 10)):
        for name in names:
            _, _, width, height = items[name]["rect"]
            assert min(width * 154 / 800, height * 86 / 480) >= millimetres, name


def test_a_card_shows_its_rank_and_counts_as_its_value(solo):
    solo.do("deal a J 12 K")
    assert [solo[f"card{slot}"]["text"] for slot in range(4)] == ["A", "J", "Q", "K"]
    assert solo.cards() == ["1", "11", "12", "13"]


def test_operators_are_off_until_a_card_is_selected(solo):
    assert not any(solo[name]["enabled"] for name in OPERATORS)
    solo.press("add")
    assert solo.selection() == set()
    solo.press("card1")
    assert all(solo[name]["enabled"] for name in OPERATORS)


@pytest.mark.parametrize("taps, selection", [
    ("card0 card2", {"card2"}),
    ("card0 card0", {"card0"}),
    ("card0 add card0", {"card0", "add"}),
    ("card0 add add", {"card0"}),
    ("card0 add mul", {"card0", "mul"}),
    ("card0 add add card1", {"card1"}),
    ("card0 add reset", set()),
])
def test_selecting_changes_no_card(solo, taps, selection):
    solo.do("deal 3 5 8 9")
    solo.press(taps)
    assert solo.selection() == selection
    assert solo.cards() == ["3", "5", "8", "9"]


def test_the_result_takes_the_first_slot_and_stays_selected(solo):
    solo.do("deal 3 5 8 9")
    solo.press("card1 sub card3")
    assert solo.cards() == ["3", "-4", "8", None]
    assert solo.selection() == {"card1"}


@pytest.mark.parametrize("taps, toast, chinese", [
    ("card2 div card0", "zero", "0不能作为除数，请重新选择"),
    ("card2 div card3", "remainder", "无法被整除，请重新选择"),
])
def test_a_refused_move_changes_no_card_and_says_why_for_1500_ms(start, taps, toast, chinese):
    solo = start(start="solo", language="zh")
    solo.do("deal 5 5 7 2")
    solo.press(f"card0 sub card1 {taps}")
    assert solo.cards() == ["0", None, "7", "2"]
    assert solo.selection() == set()
    solo.wait(1499)
    assert (solo["toast"]["value"], solo["toast"]["text"]) == (toast, chinese)
    solo.wait(1)
    assert "toast" not in solo


def test_zero_by_zero_is_refused_as_zero(solo):
    solo.do("deal 5 5 7 7")
    solo.press("card0 sub card1 card2 sub card3 div card0")
    assert solo.value("toast") == "zero"


def test_play_goes_on_under_a_refusal(solo):
    solo.do("deal 3 5 8 9")
    solo.press(f"card0 div card1 {WIN}")
    assert solo.value("toast") == "win"


def test_a_win_scores_at_once_shows_its_expression_and_then_deals(start):
    solo = start(start="solo", language="zh")
    solo.do("deal 3 5 8 9")
    solo.press(WIN)
    assert solo.value("score") == "10"
    solo.wait(1499)
    assert solo["toast"]["text"] == "答对啦，加分，换牌组"
    assert solo.cards() == [None, None, "24", None]
    assert solo["sum"]["text"] == "(8 − 5) × 9 − 3 = 24"
    solo.wait(1001)
    assert None not in solo.cards() and "toast" not in solo and solo.selection() == set()
    frames = solo.dump()["frames"]
    solo.wait(5000)
    assert solo.dump()["frames"] == frames
    assert solo.value("score") == "10"


def test_a_wrong_end_costs_nothing_and_restores_the_hand(start):
    solo = start(start="solo", language="zh")
    solo.do("deal 3 5 8 9")
    solo.press("card0 add card1 add card2 add card3")
    solo.wait(1499)
    assert (solo["toast"]["value"], solo["toast"]["text"]) == ("wrong", "答错啦……还原牌组")
    assert solo.cards() == ["25", None, None, None]
    assert solo.value("sum") == "3+5+8+9"
    solo.wait(1)
    assert solo.cards() == ["3", "5", "8", "9"]
    assert solo.value("score") == "0" and solo.selection() == set()


def test_24_counts_only_as_the_last_card(solo):
    solo.do("deal 4 6 1 1")
    solo.press("card0 mul card1 mul card2")
    assert solo.value("score") == "0" and "toast" not in solo


def test_a_won_hand_cannot_be_won_again(solo):
    solo.do("deal 3 5 8 9")
    solo.press(f"{WIN} card2 add card2 reset")
    assert solo.value("score") == "10" and solo.cards() == [None, None, "24", None]


@pytest.mark.parametrize("taps", [WIN, "card0 add card1 add card2 add card3"])
def test_new_cards_during_a_message_deals_once(solo, taps):
    solo.do("deal 3 5 8 9")
    solo.press(f"{taps} new card0")
    dealt = solo.cards()
    solo.wait(3000)
    assert solo.cards() == dealt != ["3", "5", "8", "9"]
    assert solo.selection() == {"card0"}


def test_reset_and_new_cards_cost_nothing_and_clear_the_selection(solo):
    solo.do("deal 3 5 8 9")
    solo.press(WIN)
    solo.do("deal 1 2 3 4")
    solo.press("card0 add card1 mul reset")
    assert solo.cards() == ["1", "2", "3", "4"] and solo.selection() == set()
    solo.press("card0 add new")
    assert solo.selection() == set() and solo.value("score") == "10"


@pytest.mark.parametrize("language, labels", [
    ("en", ["New cards", "Reset"]), ("zh", ["换一批", "重置"])])
def test_buttons_are_labelled_in_the_language(start, language, labels):
    solo = start(start="solo", language=language)
    assert [solo[name]["text"] for name in ("new", "reset")] == labels
