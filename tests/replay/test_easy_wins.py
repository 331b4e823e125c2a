"""Ways to win without arithmetic, each of which must stay closed."""
import pytest
from seats import WIN, scores

SIXES = "deal 6 6 6 6"
WRONG = "card0 mul card1 mul card2 mul card3"


def tap_what_is_marked(player, seat):
    marked = [name for name, item in player.items(seat).items() if item.get("marked")]
    (sign,) = (name for name in marked if not name.startswith("card"))
    first, second = (name for name in marked if name != sign)
    player.press(f"{first} {sign} {second}", seat)


@pytest.fixture(params=["fair", "together", "sprint"])
def contest(request, start):
    """Gives a player, their seat, and a function that counts their hands at the end."""
    if request.param != "sprint":
        table = start(start="table", table_game=request.param)
        return table, 0, lambda: int(table.value("progress", 0).split("/")[0])
    sprint = start()
    sprint.press("sprint")

    def solved():
        sprint.wait(120000)
        return int(sprint.value("solved"))
    return sprint, None, solved


def test_a_second_step_shown_forfeits_the_hand_after_a_warning(contest):
    player, seat, hands = contest
    player.do(SIXES)
    for step in range(3):
        player.press("hint", seat)
        assert ("warning" in player.items(seat)) == (step == 1)
        player.press("hint", seat)
        assert ("warning" in player.items(seat)) == (step == 0)  # A third press would play it.
        tap_what_is_marked(player, seat)
    assert player.value("toast", seat) == "win" and player.value("score", seat) == "0"
    assert hands() == 0


def test_one_step_counts_however_often_it_is_shown(contest):
    player, seat, hands = contest
    player.do(SIXES)
    player.press("hint hint card0 add card1 undo hint", seat)
    assert "warning" not in player.items(seat)
    player.press("hint card0 add card1 add card2 add card3", seat)
    assert hands() == 1


@pytest.mark.parametrize("hand, advice", [("8 8 8", "16 + 8"), ("12 12", "withheld")])
def test_with_fewer_cards_the_aim_is_the_one_step(start, hand, advice):
    table = start(start="table", table_game="fair", cards=len(hand.split()))
    table.do(f"deal {hand}", "press seat0.hint")
    assert "seat0.warning" in table and table.value("advice", 0) == advice
    table.press("hint", seat=0)
    table.win(seat=0)
    assert table.value("progress", 0) == "0/5"


def test_a_hand_that_the_hint_has_said_to_have_no_way_does_not_count(start):
    sprint = start(deals="any")
    sprint.do("press sprint", "deal 1 1 1 1", "press hint", "press no_way", "wait 120000")
    assert sprint.value("solved") == "0"


def test_one_undo_after_an_aim_is_no_guessing(contest):
    player, seat, _ = contest
    player.do(SIXES)
    player.press("hint card0 sub card1 undo card0 add card1 add card2 add card3", seat)
    player.wait(2000)
    assert None not in player.cards(seat)


def test_practice_lets_every_step_be_shown(solo):
    solo.do(SIXES)
    for _ in range(3):
        solo.press("hint hint")
        tap_what_is_marked(solo, None)
    assert solo.value("score") == "5"


def test_guessing_after_a_hint_makes_the_next_hand_wait(contest):
    player, seat, _ = contest
    player.do(SIXES)
    player.press("hint hint card0 sub card1 undo card0 add card1 add card2 add card3", seat)
    player.wait(30000)
    assert player.value("rest", seat) == "10"
    player.wait(10000)
    assert None not in player.cards(seat)


def test_wrong_ends_in_a_row_wait_longer_until_a_hand_is_won_at_the_first_try(sit):
    table = sit("race")
    for wait in None, "3", "6":
        table.press(WRONG, seat=0)
        table.wait(1600)
        assert table.value("rest", 0) == wait
        table.do("press seat0.undo", "press pause", "wait 20000", "press seat0.resume")
        assert table.value("rest", 0) == wait
        table.wait(6000)
    table.do("deal 3 5 8 9")
    table.press(WIN, seat=0)
    table.do("deal 3 5 8 9")
    table.press(f"{WRONG} undo", seat=0)
    assert table.cards(0).count(None) == 2


def test_a_wrong_call_in_buzzer_costs_10_down_to_0(sit):
    table = sit("buzzer")
    for hand, score in ("1 1 1 1", 10), ("1 1 1 1", 20), *[("6 6 6 6", n) for n in (10, 0, 0)]:
        table.do(f"deal {hand}")
        table.press("buzzer no_way", seat=0)
        assert scores(table) == [score, 0]


def test_a_wrong_call_in_a_sprint_costs_a_hand(start):
    sprint = start(deals="any")
    sprint.press("sprint")
    for hand in "6 6 6 6", "1 1 1 1", "1 1 1 1", "6 6 6 6":
        sprint.do(f"deal {hand}", "press no_way")
    sprint.wait(120000)
    assert sprint.value("solved") == "1"


def test_a_pause_does_not_stop_the_clock_of_a_seat_that_has_buzzed(sit):
    table = sit("buzzer")
    table.do("press seat0.buzzer", "press pause", "wait 15000")
    assert table.cards(0) == [None] * 4 and table.value("timer", 0) == "5"
    assert not table["seat1.leave"]["enabled"]
    table.do("wait 60000", "press seat0.resume")
    assert table.value("status", 0) == "locked"


def test_a_rival_cannot_pause_that_seat_twice(sit):
    table = sit("buzzer")
    table.press("seat0.buzzer pause seat0.resume pause")
    table.press(WIN, seat=0)
    assert scores(table) == [10, 0] and table["pause"]["enabled"]


def test_the_sprint_s_clock_runs_behind_last_hand(start):
    sprint = start()
    sprint.press("sprint new review")
    sprint.do("wait 50000", "press back")
    assert sprint.value("timer") == "70"
    sprint.do("wait 400", "press review", "wait 80000", "press back")
    assert sprint.screen == "summary"


def test_a_race_s_hand_ends_after_two_minutes_whoever_keeps_tapping(sit):
    table = sit("race")
    table.press("seat0.pass")
    for tap in range(23):
        table.do(f"press seat1.card{tap % 2}", "wait 4940")
    assert table.value("timer", 1) == "5"
    table.wait(5000)
    assert table.value("status", 1) == "answer"


@pytest.mark.parametrize("seats, needed", [(2, 2), (3, 2), (4, 3)])
def test_a_majority_ends_a_match(sit, seats, needed):
    table = sit("race", seats)
    table.press("pause")
    for seat in range(seats):
        table.press("end", seat)
        assert ("seat0.result" in table) == (seat + 1 >= needed)


def test_fair_moves_two_levels_at_most_and_swaps_a_hand_after_a_minute(start, run):
    def level():
        solved = run("solve", "--whole", "--tsv", stdin=" ".join(table.cards(0)))
        return int(solved.stdout.split("\t")[3])

    table = start(start="table", table_game="fair")
    table.win(seat=0)
    table.wait(2000)
    assert level() == 3
    hand = table.cards(0)
    table.do("wait 58000", "press seat0.swap")
    assert table.cards(0) == hand
    table.do("press pause", "wait 60000", "press seat0.resume", "press seat0.swap")
    assert table.cards(0) == hand
    table.do("wait 2000", "press seat0.swap")
    assert level() == 2 and table.value("progress", 0) == "1/5"
