"""The four games at the table, with everybody's fingers down at once."""
from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops
from seats import WIN, results, scores, tap_together

SEATINGS = {"seats2": 2, "seats3": 3, "seats4": 4, "seats3_around": 3, "seats4_around": 4}


@pytest.mark.parametrize("seating", SEATINGS)
class TestToTheEnd:
    @pytest.fixture
    def begin(self, start, seating):
        def begin_game(game):
            table = start("--size=480x320", diagonal=12)
            table.press(f"table {game} {seating} start")
            tap_together(table, {seat: ["join"] for seat in range(SEATINGS[seating])})
            table.wait(1000)
            table.press("start", seat=1)
            table.wait(3000)
            return table, SEATINGS[seating]
        return begin_game

    def test_race(self, begin):
        table, seats = begin("race")
        for hand in range(10):
            assert table.value("progress", 0) == f"{hand + 1}/10"
            assert len({tuple(table.cards(seat)) for seat in range(seats)}) == 1
            order = [(hand + i) % seats for i in range(seats)] if hand < 9 else range(seats)[::-1]
            tap_together(table, {seat: table.taps_to_win(0) for seat in order})
            table.wait(3100)
        wins = Counter(hand % seats for hand in range(9)) + Counter([seats - 1])
        assert scores(table, seats) == [10 * wins[seat] for seat in range(seats)]
        leaders = [seat for seat in range(seats) if wins[seat] == max(wins.values())]
        top = "win" if len(leaders) == 1 else "draw"
        assert results(table, seats) == [top if seat in leaders else "played"
                                         for seat in range(seats)]

    def test_fair(self, begin):
        table, seats = begin("fair")
        for _ in range(5):
            taps = {seat: table.taps_to_win(seat) for seat in reversed(range(seats))}
            longest = max(map(len, taps.values()))
            tap_together(table, {seat: [names[0]] * (longest - len(names)) + names
                                 for seat, names in taps.items()})
            table.wait(1600)
        assert results(table, seats) == ["played"] * (seats - 1) + ["win"]

    def test_together(self, begin):
        table, seats = begin("together")
        for done in range(5):
            assert table.value("progress", 1) == f"{done * seats}/{5 * seats}"
            tap_together(table, {seat: table.taps_to_win(seat) for seat in range(seats)})
            table.wait(1600)
        assert results(table, seats) == ["together"] * seats

    def test_together_shows_a_seat_the_piece_that_it_added(self, begin):
        table, _ = begin("together")
        table.win(1)
        table.win(0)
        assert [table.value("new_piece", seat) for seat in (1, 0)] == ["0", "1"]
        table.wait(1600)
        assert "new_piece" not in table.items(0)

    def test_buzzer(self, begin):
        table, seats = begin("buzzer")
        ranks = Counter()
        for hand in range(13):
            ranks.update(table.cards(0))
            first = hand % seats
            for seat in [(first + i) % seats for i in range(seats)]:
                table.down(seat, f"seat{seat}.buzzer")
                table.wait(2)
            table.wait(50)
            table.press(" ".join(table.taps_to_win(first) or ["no_way"]), first)
            table.do(*(f"up {seat}" for seat in range(seats)), "wait 3000")
        assert ranks == {str(rank): 4 for rank in range(1, 14)}
        assert scores(table, seats) == [10 * len(range(seat, 13, seats)) for seat in range(seats)]
        assert results(table, seats)[0] == "win"


@pytest.mark.parametrize("size, inches, offered", [
    ("720x1280", 5, 1), ("800x480", 7, 3), ("1200x1920", 10, 5)])
def test_seatings_that_fit_are_offered_and_the_rest_are_explained(start, size, inches, offered):
    lobby = start(f"--size={size}", diagonal=inches)
    lobby.press("table")
    assert [lobby[name]["enabled"] for name in SEATINGS] == [i < offered for i in range(5)]
    assert ("notice" in lobby) == (offered < 5)


def test_a_panel_with_room_for_no_seats_does_not_offer_the_table(start):
    assert "table" not in start("--size=480x320", diagonal=3.5)
    assert "notice" in start("--size=480x320", diagonal=3.5, start="table")


def test_too_many_seats_in_the_settings_are_reported(run):
    result = run("replay", "-", "--set=start=table", "--set=seats=4", "--set=diagonal=5",
                 "--size=1280x720", stdin="dump\n")
    assert "room for 2" in result.stderr
    assert "seat1.card0" in result.stdout and "seat2." not in result.stdout


def test_a_match_needs_two_and_a_latecomer_may_join(start):
    table = start()
    table.press("table seats3 start seat0.join")
    table.do("wait 500", "press seat0.start", "press seat2.join", "press seat2.start")
    assert "seat0.countdown" not in table
    table.press("seat0.start")
    table.wait(4000)
    assert table.cards(1) == [None] * 4
    table.press("seat1.join")
    assert table.cards(1) == table.cards(0)


def test_each_seat_faces_its_player(sit):
    table = sit()
    picture = table.picture()
    near, far = (picture.crop((x, y, x + width, y + height)) for x, y, width, height
                 in (table[f"seat{seat}.card0"]["rect"] for seat in (0, 1)))
    assert near == far.rotate(180) != far


def test_a_palm_and_a_sliding_finger_disturb_no_other_seat(sit):
    table = sit(seats=4)
    for finger, name in enumerate(["card0", "card1", "add", "undo", "pass"] * 2):
        table.down(finger, f"seat0.{name}")
    table.press("card2 sub", seat=1)
    table.down(20, "seat0.card3")
    table.do("wait 30", "move 20 {} {}".format(*table.centre("seat1.card0")), "wait 30", "up 20")
    table.press("card1", seat=1)
    assert table.cards(1) == ["3", None, "3", "9"]
    assert [table.selection(seat) for seat in range(4)] == [set(), {"card2"}, set(), set()]
    table.down(21, "pause")
    table.do("wait 2000", *(f"up {finger}" for finger in [*range(10), 21]))
    assert table.cards(1) == ["3", None, "3", "9"] and "seat1.status" not in table


def test_a_palm_on_an_empty_seat_does_not_join(start):
    table = start()
    table.press("table start")
    table.down(0, "seat1.join")
    table.do("wait 2000", "up 0")
    assert "seat1.join" in table


def test_a_celebration_stays_in_its_seat(sit):
    table = sit("fair")
    table.press("card2 sub card1 mul card3 sub", seat=1)
    table.press("hint", seat=0)
    table.wait(300)
    before = table.picture()
    table.press("card0", seat=1)
    for _ in range(5):
        table.wait(150)
        assert ImageChops.difference(before, table.picture()).getbbox()[3] <= 265  # the track


def test_fair_deals_each_seat_its_own_level_and_helps_the_one_behind(start, run):
    table = start()
    table.press("table fair start seat0.join seat1.join" + " seat1.level" * 2)
    table.do("wait 400", "press seat0.start", "wait 3000")

    def level(seat):
        return run("solve", "--tsv", stdin=" ".join(table.cards(seat))).stdout.split("\t")[3]

    assert (level(0), level(1)) == ("1", "3")
    table.win(seat=1)
    table.wait(1600)
    assert level(1) == "5"
    assert "seat0.aim" in table and "seat1.aim" not in table
    assert table.value("progress", 0) == "0/5"
    table.win(seat=0)
    assert scores(table) == [10, 10]


def test_the_free_aim_does_not_use_up_a_press_of_hint(sit):
    table = sit("fair")
    table.press(WIN, seat=0)
    table.do("deal 3 5 8 9")
    assert "seat1.aim" in table and "seat1.advice" not in table
    table.press("hint hint", seat=1)
    assert table.cards(1) == ["3", "5", "8", "9"]


@pytest.mark.parametrize("game", ["fair", "together"])
def test_a_hand_that_the_hint_played_does_not_count(sit, game):
    table = sit(game)
    table.press("hint " * 9, seat=0)
    table.wait(1600)
    assert table.value("progress", 0).startswith("0/") and scores(table) == [0, 0]


def test_fair_finishes_at_one_instant_are_a_draw(sit):
    table = sit("fair")
    for _ in range(5):
        table.do("deal 3 5 8 9")
        tap_together(table, {seat: WIN.split() for seat in (0, 1)}, stagger=0)
    table.wait(1600)
    assert results(table) == ["draw", "draw"]


def test_one_child_can_fill_the_goal_alone(sit):
    table = sit("together")
    for _ in range(10):
        table.win(seat=1)
        table.wait(1600)
    assert results(table) == ["together", "together"] and scores(table) == [100, 100]


def test_joining_at_the_results_does_not_rewrite_them(start):
    table = start()
    table.press("table together seats3 start seat0.join seat1.join")
    table.do("wait 400", "press seat0.start", "wait 3000")
    for _ in range(10):
        table.win(seat=1)
        table.wait(1600)
    table.press("seat2.join")
    assert results(table) == ["together", "together"]


def test_no_two_taps_by_one_child_end_a_match(start):
    def controls(table):
        return [name for name, item in table.items().items()
                if item["control"] and not name.startswith("seat1.")]

    table = start("--size=480x320", start="table", idle_home="never")
    in_play = controls(table)
    table.press("pause")
    in_pause = [("pause", name) for name in controls(table)]
    for first, second in [*combinations(in_play, 2), *in_pause]:
        table.do("press seat1.resume" if "seat1.resume" in table else "", "deal 3 5 8 9",
                 "press seat0.join" if "seat0.join" in table else "")
        table.press("seat1.card0")
        table.press(f"{first} {second}")
        table.wait(60000)
        assert table.screen == "table" and "seat0.result" not in table


def test_a_match_ends_and_is_played_again_when_all_agree(sit):
    table = sit()
    table.press(WIN, seat=0)
    table.press("pause seat0.end seat1.end home seat0.again")
    assert results(table) == ["win", "played"] and table.selection() == set()
    table.wait(2000)
    table.press("seat0.again seat1.again")
    table.wait(3000)
    assert scores(table) == [0, 0] and table.value("progress", 0) == "1/10"
    table.press("pause seat0.end")
    table.do("wait 46000", "press seat0.end", "wait 2000", "press home")
    assert table.screen == "home"
