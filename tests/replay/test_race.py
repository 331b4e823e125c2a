"""Close finishes and passing, in the Race game."""
import pytest
from seats import WIN, results, scores, tap_together


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("stagger", [0, 1])
def test_the_earlier_touch_wins_and_equal_times_share(sit, order, stagger):
    table = sit()
    tap_together(table, {seat: WIN.split() for seat in order}, stagger)
    assert [scores(table)[seat] for seat in order] == ([10, 0] if stagger else [5, 5])


def test_a_shared_finish_is_not_credited_to_the_lower_seat(sit):
    table = sit(seats=3)
    tap_together(table, {seat: WIN.split() for seat in (1, 2)}, stagger=0)
    table.wait(100)
    assert table.value("status", 0) == "shared"


def test_a_hand_counts_however_soon_a_script_deals_the_next(sit):
    table = sit()
    for _ in range(10):
        table.press(WIN, seat=0)
        table.do("deal 3 5 8 9")
    assert scores(table) == [100, 0] and results(table) == ["win", "played"]


def test_a_cancelled_finish_is_no_finish(sit):
    table = sit()
    tap_together(table, {seat: WIN.split()[:-1] for seat in (0, 1)})
    table.down(0, "seat0.card0")
    table.down(1, "seat1.card0")
    table.do("wait 20", "cancel 0", "wait 5", "up 1")
    assert scores(table) == [0, 10]


def test_all_see_the_winning_expression_and_cannot_undo_it(sit):
    table = sit(seats=3)
    table.press("card0 add card1", seat=0)
    table.press(WIN, seat=2)
    table.press("undo", seat=1)
    table.press("undo", seat=0)
    assert [table.value("sum", seat) for seat in range(3)] == ["(8-5)*9-3"] * 3


def test_a_wrong_end_is_one_seat_s_own_affair(sit):
    table = sit()
    table.press("card0 add card1 add card2 add card3", seat=0)
    assert [table.value("toast", seat) for seat in (0, 1)] == ["wrong", None]
    table.wait(1500)
    table.press(WIN, seat=0)
    assert scores(table) == [10, 0]


def test_a_finger_held_across_a_new_hand_does_nothing(sit):
    table = sit()
    table.down(5, "seat0.card1")
    table.down(6, "seat0.pass")
    table.press(WIN, seat=1)
    table.do("wait 3500", "up 5", "up 6")
    assert table.value("progress", 0) == "2/10" and table.selection(0) == set()


def test_a_hand_is_passed_when_all_agree(sit):
    table = sit(seats=3)
    table.press("seat0.pass seat1.pass seat0.pass seat2.pass")
    table.wait(10000)
    assert table.value("status", 0) == "pass" and table.cards(0) == ["3", "5", "8", "9"]
    table.press("seat0.pass")
    assert table.value("status", 0) == "answer" and "24" in table.cards(1)
    table.wait(4000)
    assert table.value("progress", 0) == "2/10" and scores(table) == [0, 0]


def test_an_idle_seat_holds_nobody_up_but_a_busy_one_is_not_outvoted(sit):
    table = sit()
    table.wait(60000)
    table.press("seat0.pass")
    table.wait(9000)
    assert table.value("status", 1) == "passing"
    table.press("seat1.card0")
    table.wait(34000)
    assert table.value("status", 1) == "pass"
    table.wait(11000)
    assert table.value("status", 1) == "answer"
