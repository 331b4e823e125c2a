"""Signing in, and what is kept for each pupil."""
import csv

import pytest
from classroom import EASY, go, go_home, make_class, miss, texts, unlock, win
from seats import WIN
from state_files import hands_of


def hand_of(device):
    return sorted(int(value) for value in device.cards())


def hands_played(device, pupils):
    go_home(device)
    unlock(device, "classes class0")
    return [device.value(f"pupil{pupil}") for pupil in pupils]


def test_without_a_class_nobody_is_asked_and_hands_are_recorded_without_a_name(switch_on):
    device = switch_on()
    go(device, "solo")
    assert device.screen == "solo" and "who" not in device
    win(device)
    device = switch_on()
    unlock(device, "classes")
    assert device["note"]["text"] == "Hands played by guests: 1"


def test_a_guest_can_play_beside_a_class_and_counts_for_no_pupil(school):
    go(school, "solo guest")
    win(school)
    assert set(hands_played(school, range(30))) == {"0"}


def test_each_pupil_keeps_a_score_and_a_level_of_their_own(school, switch_on):
    go(school, "solo")
    assert texts(school, "pupil") == [str(number) for number in range(1, 31)]
    go(school, "pupil6")
    for _ in range(6):
        win(school)
    school.wait(2500)
    level = school.value("level")
    assert int(level) > 1
    go(school, "who pupil7")
    assert (school.value("who"), school.value("score")) == ("8", "0")

    device = switch_on()
    go(device, "solo pupil6")
    assert (device.value("score"), device.value("level")) == ("60", level)


def test_the_best_sprint_is_kept_for_its_pupil_alone(school, switch_on):
    go(school, "sprint pupil0")
    win(school)
    win(school)
    school.wait(121000)
    device = switch_on()
    for pupil, best in (("pupil0", "2"), ("pupil1", "0")):
        go(device, f"sprint {pupil}")
        device.wait(123000)
        assert device.value("best") == best
        go(device, "home")


def test_a_missed_hand_comes_back_later_even_another_day_and_then_no_more(school, switch_on):
    go(school, "solo pupil0")
    win(school)
    miss(school, "3 5 8 9")
    device = switch_on()
    go(device, "solo pupil0")
    hands = []
    for _ in range(12):
        device.wait(2500)
        hands.append(hand_of(device))
        device.win()
    assert [place for place, hand in enumerate(hands) if hand == [3, 5, 8, 9]] == [4]


def test_it_does_not_come_back_once_the_rules_leave_it_out(school, switch_on):
    go(school, "solo pupil0")
    win(school)
    miss(school, "12 12 13 13")
    device = switch_on(ranks=10)
    go(device, "solo pupil0")
    for _ in range(6):
        device.wait(2500)
        assert max(hand_of(device)) <= 10
        device.win()


@pytest.mark.parametrize("game", ["solo pupil3", "table start seat0.join seat0.who pupil3"])
def test_a_pupil_is_signed_out_when_idle(school, game):
    for name in game.split():
        school.do(f"press {name}", "wait 1000")
    school.wait(290000)
    assert school.screen != "home"
    school.wait(10000)
    assert school.screen == "home"
    go(school, "lesson")
    assert school.value("who") == ""


def sit_down(school, game, *pupils):
    """Each seat joins and signs in. The match has not started."""
    go(school, f"table {game} seats{max(2, len(pupils))} start")
    for seat, pupil in enumerate(pupils):
        school.do(f"press seat{seat}.join", "wait 500", f"press seat{seat}.who", "wait 800")
        go(school, f"pupil{pupil}")
    school.wait(1000)


def names(table, seats=2):
    return [table[f"seat{seat}.player"]["text"] for seat in range(seats)]


def end_match(table, seats):
    go(table, "pause " + " ".join(f"seat{seat}.end" for seat in range(seats)))
    table.wait(2500)


def test_a_hand_counts_for_each_seat_that_tried_it_and_being_slower_is_no_miss(school):
    sit_down(school, "race", 4, 9, 14)
    school.do("press seat0.start", "deal 3 5 8 9", "press seat0.card0")
    school.press(WIN, seat=1)
    school.wait(1000)
    assert school["seat0.status"]["text"] == "No. 10 got it"
    end_match(school, 3)
    assert hands_played(school, (4, 9, 14)) == ["1", "1", "0"]
    go(school, "pupil4")
    assert school.value("misses") == "0"


@pytest.mark.parametrize("game", ["fair", "together"])
def test_a_child_who_finishes_no_hand_in_a_match_is_still_heard_of(school, game):
    sit_down(school, game, 0, 1)
    school.do("press seat0.start", "deal 3 5 8 9", "press seat0.card0", "press seat1.hint")
    end_match(school, 2)
    assert hands_played(school, (0, 1)) == ["1", "1"]
    go(school, "pupil1")
    assert school.value("miss0") == "3 5 8 9"


def test_a_pupil_who_takes_another_seat_leaves_the_first(school):
    sit_down(school, "race", 4, 9)
    school.do("press seat1.who", "wait 800", "press pupil4")
    assert names(school) == ["Player 1", "No. 5"]


def test_a_finger_on_its_way_to_another_seat_signs_nobody_in(school):
    go(school, "table start seat0.join seat1.join")
    x, y = school.centre("seat1.who")
    school.do("press seat0.who", "wait 400", f"down 0 {x} {y}", "wait 60", "up 0")
    assert school.screen == "sign_in"


def test_a_second_tap_by_the_last_to_join_does_not_start_the_match(school):
    go(school, "table start seat0.join seat1.join")
    school.do("wait 200", "press seat1.start")
    assert "seat0.countdown" not in school and school["seat0.start"]["enabled"]


def test_names_are_shown_again_before_a_rematch_and_after_a_sprint(school):
    sit_down(school, "race", 4, 9)
    school.do("press seat0.start", "wait 4000")
    end_match(school, 2)
    go(school, "seat0.again seat1.again")
    school.wait(5000)
    assert names(school) == ["No. 5", "No. 10"] and school["seat0.who"]["enabled"]
    go(school, "home sprint pupil2")
    school.wait(123000)
    assert school.value("who") == "3"
    go(school, "who pupil3")
    assert school.screen == "sprint"


@pytest.mark.parametrize("change", ["home solo", "who"])
def test_the_level_that_one_pupil_picks_is_not_the_next_ones(school, change):
    levels = []
    for way in ("level5 solo pupil0", f"{change} pupil1"):
        go(school, way)
        win(school)
        school.wait(2500)
        levels.append(school.value("level"))
    assert levels[0] == "5" and int(levels[1]) <= 2


def test_with_several_classes_the_class_is_asked_once(school):
    make_class(school)
    go(school, "solo")
    assert texts(school, "class") == ["Class 1", "Class 2"]
    go(school, "class1 pupil0")
    win(school)
    go(school, "home solo pupil0")
    assert school.value("score") == "10"
    go(school, "who classes class0 pupil0")
    assert school.value("score") == "0"


def test_play_does_not_wait_for_a_slow_disk_and_its_hands_are_saved_in_order(school, tmp_path):
    go(school, "solo pupil0")
    school.do("disk slow")
    hands = [EASY, "3 5 8 9", "1 2 3 4"]
    for hand in hands:
        win(school, hand)
    go(school, "home solo pupil0")
    assert school.value("score") == "30"
    assert hands_of(tmp_path / "state") == []
    school.close()
    assert hands_of(tmp_path / "state") == [("", hand) for hand in hands]


def test_a_tap_on_a_name_survives_the_roster_being_read_again(school):
    go(school, "solo pupil0")
    school.do("disk slow")
    go(school, "home solo")
    school.down(1, "pupil1")
    school.do("disk fast", "wait 60", "up 1")
    assert (school.screen, school.value("who")) == ("solo", "2")


def test_following_the_lessons_finger_is_not_solving_alone(school, stick):
    go(school, "solo pupil0")
    for _ in range(12):
        if "pointer" in school:
            school.do(f"press {school.value('pointer')}", "wait 300")
    assert school.value("score") == "10"
    go(school, "home")
    unlock(school, "stick report")
    report, = stick.glob("*.csv")
    first = next(csv.DictReader(report.read_text(encoding="utf-8-sig").splitlines()))
    assert [count for title, count in first.items() if "alone" in title] == ["0", "0"]


def fix_level(device, level):
    go_home(device)
    unlock(device, f"classes class0 pupil0 level{level}")
    go_home(device)


def level_of(run, device, seat=None):
    hand = " ".join(device.cards(seat))
    return run("solve", "--whole", "--tsv", stdin=hand).stdout.split("\t")[3]


@pytest.mark.parametrize("deals", ["solvable", "any"])
def test_a_fixed_level_holds_over_comebacks_and_the_fair_draw(school, switch_on, run, deals):
    go(school, "solo pupil0")
    win(school)
    miss(school, "3 5 8 9")
    fix_level(school, 1)
    device = switch_on(deals=deals)
    go(device, "solo pupil0")
    for _ in range(7):
        device.wait(2500)
        assert level_of(run, device) == "1"
        device.win()


@pytest.mark.parametrize("game", ["fair", "together"])
def test_and_at_the_table(school, run, game):
    fix_level(school, 1)
    sit_down(school, game, 0, 1)
    assert not school["seat0.level"]["enabled"]
    school.do("press seat0.start", "wait 1500")
    for _ in range(4):
        school.wait(2500)
        assert level_of(run, school, seat=0) == "1"
        school.win(seat=0)


def test_a_short_list_has_large_tiles_and_a_long_one_says_its_page(school):
    unlock(school, "classes add more10 make")
    assert school.value("page") == "1/2" and school["page"]["rect"][3] < 100
    go(school, "next")
    assert school.value("page") == "2/2"
    go(school, "back")
    areas = [school[name]["rect"][2] * school[name]["rect"][3] for name in ("class0", "class1")]
    assert sum(areas) > 800 * 480 / 2 and "page" not in school
