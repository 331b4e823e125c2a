"""What the seats share in a match: the track, the podium, the picture, and coming and going."""
import pytest
from classroom import go
from seats import WIN, results, scores


def win_hands(table, *seats):
    for seat in seats:
        table.do("deal 3 5 8 9")
        table.press(WIN, seat)


def end(table, *seats):
    go(table, "pause " + " ".join(f"seat{seat}.end" for seat in seats))
    table.wait(2000)


def values(table, name, seats):
    return [table.value(name, seat) for seat in range(seats)]


@pytest.mark.parametrize("game", ["race", "fair"])
def test_the_animals_stand_on_the_track_in_the_order_of_their_results(sit, game):
    table = sit(game, 3)
    win_hands(table, 2, 2, 0, 2)
    table.wait(1000)
    last, middle, first = (table[f"seat{seat}.runner"]["rect"][0] for seat in (1, 0, 2))
    assert last < middle < first


def test_each_seat_sees_its_own_name_score_and_place_and_rematches_keep_a_tally(sit):
    table = sit("race", 3)
    win_hands(table, 2, 2, 0)
    end(table, 0, 1)
    assert [table[f"seat{seat}.player"]["text"][-1] for seat in range(3)] == ["1", "2", "3"]
    assert scores(table, 3) == [10, 0, 20] and values(table, "place", 3) == ["2", "3", "1"]
    go(table, "seat0.again seat1.again seat2.again")
    win_hands(table, 2, 0)
    end(table, 0, 1)
    assert values(table, "tally", 3) == ["1", "0", "2"]


def test_each_piece_of_the_picture_is_its_solver_s(sit):
    table = sit("together")
    win_hands(table, 1, 0, 1)
    assert [table.value(f"piece{i}") for i in range(4)] == ["1", "0", "1", None]
    win_hands(table, *[0] * 7)
    table.wait(2000)
    assert results(table) == ["together"] * 2 and values(table, "picture", 2) == ["10/10"] * 2


def test_a_hand_is_passed_to_a_friend_who_gets_it_next(sit):
    table = sit("together")
    table.do("press seat0.pass", "wait 400")
    assert values(table, "status", 2) == ["given", "gift_next"]
    assert table.cards(0) != table.cards(1) and not table["seat0.pass"]["enabled"]
    table.press(WIN, seat=1)
    table.wait(2000)
    assert table.cards(1) == ["3", "5", "8", "9"] and table.value("status", 1) == "gift"
    table.press(WIN, seat=1)
    assert table.value("piece1") == "1" and table["seat0.pass"]["enabled"]


def test_a_seat_is_left_and_whoever_takes_it_starts_from_nothing(sit):
    table = sit("race", 3)
    win_hands(table, 1)
    go(table, "pause seat1.leave")
    assert table.value("status", 1) == "leaving"
    go(table, "seat1.leave seat0.resume")
    assert "seat1.join" in table and "seat1.runner" not in table
    table.do("deal 3 5 8 9", "press seat0.pass", "press seat2.pass")
    assert table.value("status", 0) == "answer"
    go(table, "seat1.join")
    assert scores(table, 3) == [0, 0, 0]


def test_an_empty_table_starts_again(sit):
    table = sit("buzzer")
    go(table, "pause seat0.leave seat1.leave")
    assert "home" in table and "seat0.join" in table


def test_a_winner_who_leaves_does_not_make_the_loser_the_winner(sit):
    table = sit("race")
    win_hands(table, 0, 0, 1)
    end(table, 0, 1)
    go(table, "seat0.leave")
    assert "seat1.start" in table and table.value("tally", 1) == "0"


def test_a_seat_has_its_tenant_s_rules_and_no_hand_is_passed_to_easier_ones(switch_on):
    table = switch_on(place="home", pin="none", table_game="together")
    go(table, "solo add_player avatar0 home rules whose cards back")
    go(table, "table start seat0.join seat1.join")
    table.do("wait 1000", "press seat0.start", "wait 4000")
    go(table, "pause seat1.who")
    table.wait(800)
    go(table, "pupil0 seat1.resume")
    assert table.cards(1).count(None) == 1
    assert [table[f"seat{seat}.pass"]["enabled"] for seat in (0, 1)] == [False, True]
    go(table, "pause seat1.leave seat0.resume seat1.join")
    assert None not in table.cards(1)


def test_a_latecomer_signs_in_and_their_hands_count(school):
    go(school, "table seats3 start seat0.join seat1.join")
    school.do("press seat0.start", "wait 4000", "press seat2.join")
    assert school.value("status", 2) == "late"
    go(school, "pause seat2.who")
    school.wait(800)
    go(school, "pupil6")
    assert "seat2.who" not in school
    go(school, "seat0.who")
    school.wait(800)
    assert not school["pupil6"]["enabled"]
    go(school, "back")
    go(school, "seat2.resume")
    win_hands(school, 2)
    end(school, 0, 1)
    go(school, "home teacher key2 key4 key6 key8 enter classes class0")
    assert school.value("pupil6") == "1"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_at_a_wall_the_players_stand_side_by_side_within_reach(start, seats):
    table = start("--size=1920x1080", diagonal=65, start="table", seats=seats)
    table.do("deal 3 5 8 9")
    pixels_per_cm = 1920 / 143.9
    right_of_last = 0
    for seat in range(seats):
        items = table.items(seat)
        x, y, _, _ = zip(*(item["rect"] for item in items.values() if item["control"]))
        assert items["card0"]["rect"][0] < items["card1"]["rect"][0]
        assert right_of_last < min(x) and max(x) - min(x) < 60 * pixels_per_cm
        assert items["runner"]["rect"][1] < 1080 - 40 * pixels_per_cm < min(y)
        right_of_last = max(x)
    table.press(WIN, seat=seats - 1)
    assert scores(table, seats)[-1] == 10
