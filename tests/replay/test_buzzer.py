"""Who gets the buzzer, and what follows."""
import pytest
from seats import WIN, scores


def claimant(table):
    return [seat for seat in (0, 1) if f"seat{seat}.no_way" in table]


def test_cards_are_locked_until_a_buzz(sit):
    table = sit("buzzer")
    table.press("seat0.card0 seat1.buzzer seat0.buzzer seat0.card0")
    assert claimant(table) == [1] and table.selection(0) == set()
    table.press(WIN, seat=1)
    assert scores(table) == [0, 10]


@pytest.mark.parametrize("first", [0, 1])
def test_it_goes_by_when_the_finger_came_down(sit, first):
    table = sit("buzzer")
    table.down(0, f"seat{first}.buzzer")
    table.wait(1)
    table.down(1, f"seat{1 - first}.buzzer")
    table.do("wait 5", "up 1", "wait 100")
    assert claimant(table) == [first]


def test_a_seeded_lot_decides_equal_times(sit):
    def lots(seed):
        table = sit("buzzer", seed=seed)
        for _ in range(24):
            table.do("deal 3 5 8 9")
            table.down(0, "seat0.buzzer")
            table.down(1, "seat1.buzzer")
            table.do("wait 60", "up 0", "up 1")
            yield from claimant(table)
    drawn = list(lots(1))
    assert len(drawn) == 24 and 5 <= sum(drawn) <= 19
    assert drawn == list(lots(1)) != list(lots(2))


def test_phantom_and_cancelled_touches_do_not_buzz(sit):
    table = sit("buzzer")
    table.down(0, "seat0.buzzer")
    table.up(0)
    table.down(1, "seat1.buzzer")
    table.do("wait 10", "cancel 1", "wait 100")
    assert claimant(table) == []


def test_a_finger_resting_on_the_buzzer_does_not_take_the_next_hand(sit):
    table = sit("buzzer")
    table.press("seat1.buzzer")
    table.down(0, "seat0.buzzer")
    table.press(WIN, seat=1)
    table.do("wait 4000", "up 0", "wait 100")
    assert table.value("progress", 0) == "2/13" and claimant(table) == []


@pytest.mark.parametrize("failure", [
    "press seat0.no_way", "wait 20000",
    "\n".join(f"press seat0.{name}" for name in "card0 add card1 add card2 add card3".split())])
def test_a_failure_locks_that_seat_out_of_the_hand(sit, failure):
    table = sit("buzzer")
    table.do("press seat0.buzzer", failure, "wait 1500", "press seat0.buzzer")
    assert table.value("status", 0) == "locked" and claimant(table) == []
    table.press(f"buzzer {WIN}", seat=1)
    table.wait(3000)
    assert scores(table) == [0, 10] and table["seat0.buzzer"]["enabled"]


def test_a_refused_move_and_undo_are_no_failure(sit):
    table = sit("buzzer")
    table.press(f"buzzer card0 div card1 card0 add card1 undo {WIN}", seat=0)
    assert scores(table) == [10, 0]


def test_controls_that_are_put_away_ignore_a_press(start):
    table = start(start="table", table_game="buzzer", cards=3)
    table.do("deal 3 5 8 9")
    table.press(f"add no_way undo buzzer buzzer pass {WIN}", seat=0)
    assert scores(table) == [10, 0]


def test_a_deal_ends_a_pause(sit):
    table = sit("buzzer")
    table.do("press pause", "wait 100000", "deal 3 5 8 9", "wait 60000")
    assert table.value("status", 0) == "answer"


def test_the_time_is_a_setting(start):
    table = start(start="table", table_game="buzzer", buzzer_seconds=5)
    table.do("press seat0.buzzer", "wait 2000")
    assert table.value("timer", 0) == "3"
    table.wait(3000)
    assert table.value("status", 0) == "locked"


@pytest.mark.parametrize("ending", [
    "wait 60000", "press seat0.pass\npress seat1.pass",
    "press seat0.buzzer\npress seat0.no_way\npress seat1.pass",
    "press seat0.buzzer\npress seat0.no_way\npress seat1.buzzer\npress seat1.no_way"])
def test_an_unclaimed_hand_is_shown_and_passed(sit, ending):
    table = sit("buzzer")
    table.do(ending)
    assert table.value("status", 0) == "answer" and table.value("sum", 1)
    table.wait(4000)
    assert table.value("progress", 0) == "2/13" and scores(table) == [0, 0]


def test_a_buzz_that_is_proved_after_all_have_passed_does_nothing(sit):
    table = sit("buzzer")
    table.press("seat0.pass")
    table.down(1, "seat1.pass")
    table.wait(60)
    table.down(0, "seat0.buzzer")
    table.do("wait 29", "up 1", "wait 100", "up 0", "wait 500")
    assert claimant(table) == []
