"""A contest on one device, through the screens."""
import subprocess

import pytest
from classroom import go, go_home, unlock
from heats import attempt, enter, hand_of, open_contest, play, standings
from state_files import copy_of

MODE_CONTEST, ALONE, PASSED = 5, 0, 3


@pytest.fixture
def contest(school):
    open_contest(school)
    return school


def rows(tmp_path, query):
    with copy_of(tmp_path / "state" / "records.db") as records:
        return records.execute(query).fetchall()


def test_the_set_up_says_that_it_needs_pupils(switch_on):
    device = switch_on()
    unlock(device, "contest open")
    assert "Add a class" in device["note"]["text"] and not device["open"]["enabled"]
    go_home(device)
    assert "contest" not in device


def test_a_contest_is_offered_while_it_is_open_and_can_be_reopened(school, switch_on):
    unlock(school, "contest")
    assert [school.value(name) for name in ("hands", "cards", "minutes")] == ["10", "4", "5"]
    go(school, "open")
    assert school.screen == "contest_setup" and not school["hands"]["enabled"]
    device = switch_on()
    attempt(device, 0, 1)
    unlock(device, "contest close back back")
    assert device.screen == "home" and "contest" not in device
    unlock(device, "contest reopen back back")
    enter(device, 0)
    assert device.screen == "contest_done" and device.value("solved") == "1"


def test_a_new_contest_starts_afresh_and_one_opened_by_mistake_is_undone(contest):
    attempt(contest, 0, 2)
    unlock(contest, "contest close open standings")
    assert contest["note"]["text"] == "0 of 30 have played."
    go(contest, "back undo standings")
    assert [line[:3] for line in standings(contest)] == [("No. 1", "1", "2")]


def test_a_wrong_end_costs_only_time_and_a_passed_hand_stays_away(contest, tmp_path):
    enter(contest, 0)
    assert "card0" not in contest and contest.value("timer") == "300"
    contest.wait(20000)
    contest.press("start")
    assert contest.value("timer") == "300" and contest.value("progress") == "1/10"
    assert not {"hint", "no_way", "level", "review", "aim", "pointer"} & set(contest.items())
    contest.do("deal 3 5 8 9")
    for _ in range(3):
        contest.press("card0 add card1 add card2 add card3")
        assert contest.value("toast") == "wrong"
        contest.wait(2000)
    assert hand_of(contest) == (3, 5, 8, 9) and contest.value("progress") == "1/10"
    contest.win()
    contest.press("new")
    contest.wait(2440)
    frames = contest.dump()["frames"]
    contest.wait(200)
    assert contest.value("progress") == "2/10" and contest.dump()["frames"] <= frames + 1
    contest.press("new " * 9)
    assert "finish" in contest.dump()["sounds"] and contest.value("solved") == "1"
    assert rows(tmp_path, "SELECT mode, step, outcome, wrong_ends FROM hands ORDER BY step") == [
        (MODE_CONTEST, 1, ALONE, 3), *((MODE_CONTEST, step, PASSED, 0) for step in range(2, 11))]


def test_a_child_who_only_thinks_is_not_signed_out_and_sees_their_result(contest, switch_on):
    device = switch_on(idle_sign_out=1, idle_home=2, idle_dim=2, idle_off=3)
    enter(device, 0)
    device.wait(61000)
    assert device.screen == "home"
    enter(device, 0)
    play(device, "w")
    device.wait(290000)
    assert device.screen == "contest" and not {"still_there", "idle"} & set(device.items())
    device.wait(10000)
    assert device.dump()["sounds"] == ["tick"] * 5 + ["finish"]
    assert device.screen == "contest_done" and device.value("solved") == "1"
    device.wait(61000)
    assert device.screen == "home"


def test_neither_home_nor_a_power_cut_gives_a_second_try_but_the_teacher_can(contest, start):
    enter(contest, 1)
    play(contest, "")
    go(contest, "home end")
    enter(contest, 1)
    assert contest.screen == "contest_done" and contest.value("solved") == "0"
    go(contest, "home")

    device = start("--state=state", pin="2468")
    enter(device, 0)
    first = play(device, "wpw") + [hand_of(device)]
    device.process.kill()
    device.process.communicate()
    device.process.returncode = 0
    enter(contest, 0)
    assert contest.screen == "contest_done" and contest.value("solved") == "2"
    go(contest, "home")
    unlock(contest, "contest close standings pupil0 yes")
    assert standings(contest)[0][2::2] == ("2", "granted")
    go_home(contest)
    assert not set(first) & set(attempt(contest, 0, 1))
    unlock(contest, "contest standings")
    assert [line[:3] for line in standings(contest)] == [("No. 1", "1", "1"), ("No. 2", "2", "0")]


def test_no_card_is_seen_until_the_attempt_is_saved(contest):
    enter(contest, 0)
    contest.do("disk slow", "press start", "wait 5000")
    assert "card0" not in contest
    contest.do("disk fast", "wait 100")
    assert "card0" in contest and contest.value("timer") == "300"


def test_the_terms_hold_whatever_a_pupils_rules_and_leave_their_level_alone(school, tmp_path):
    unlock(school, "classes class0 pupil0 rules cards target")
    go_home(school)
    open_contest(school, "hands hands hands minutes ranks")
    progress = "SELECT * FROM fields WHERE pupil AND field NOT LIKE 'attempt:%'"
    before = rows(tmp_path, progress)
    enter(school, 0)
    assert school.value("timer") == "600"
    hands = play(school, "wwwwp")
    assert school.value("solved") == "4"
    assert all(len(hand) == 4 and max(hand) <= 10 for hand in hands)
    assert rows(tmp_path, progress) == before


def test_the_end_is_at_rest_soon_after_the_last_win(contest):
    enter(contest, 0)
    play(contest, "p" * 9 + "w")
    frames = contest.dump()["frames"]
    contest.wait(1000)
    assert contest.screen == "contest_done" and contest.dump()["frames"] == frames


def test_a_left_handed_child_has_the_buttons_at_the_left(contest, switch_on):
    device = switch_on(left_handed="on")
    enter(device, 0)
    play(device, "")
    assert device.centre("new")[0] < device.centre("card0")[0]


def test_no_more_prizes_are_offered_than_there_are_pupils_who_solved_a_hand(contest):
    for pupil, solved in enumerate([1, 0, 2]):
        attempt(contest, pupil, solved)
    unlock(contest, "contest standings certificates more3")
    assert [contest.value(f"prize{n}") for n in (1, 2, 3, 4)] == ["1", "1", "0", "1"]
    contest.press("fewer1 more3")
    assert [contest.value(f"prize{n}") for n in (1, 2, 3, 4)] == ["0", "1", "1", "1"]


def test_the_paper_round_has_the_terms_shown_and_leads_back(school):
    unlock(school, "contest cards paper")
    assert school.screen == "worksheet" and school.value("cards") == "3"
    go(school, "back")
    assert school.screen == "contest_setup"


def test_the_set_up_tells_of_rules_with_few_hands(school):
    unlock(school, "contest cards")
    assert "only 111 hands" in school["note"]["text"]


def test_standings_turn_pages_and_list_those_who_have_yet_to_play(contest):
    for pupil in range(12):
        attempt(contest, pupil, 1, thinking=1300 - 100 * pupil)
    unlock(contest, "contest standings")
    lines = standings(contest)
    go(contest, "next")
    assert [line[:2] for line in lines + standings(contest)] == [
        (f"No. {12 - i}", str(i + 1)) for i in range(12)]
    go(contest, "waiting")
    assert [contest[f"pupil{i}"]["text"] for i in range(18)] == [f"No. {n}" for n in range(13, 31)]
    contest.wait(181000)
    assert contest.screen == "home"


def test_a_final_has_a_stand_in_and_the_contests_rules_and_no_way_to_the_teacher(school, tmp_path):
    open_contest(school, "cards")
    for pupil in range(5):
        attempt(school, pupil, 5 - pupil)
    unlock(school, "contest standings final pupil0 pupil2 pupil3")
    assert not school["start"]["enabled"]
    go(school, "pupil4 start")
    assert [school.value("player", seat) for seat in (0, 1)] == ["2", "5"]
    assert not {"who", "leave", "join"} & set(school.items(0))
    school.wait(1000)
    school.do("press seat0.start", "wait 3100")
    assert len(hand_of(school, 0)) == 3 and school.cards(0) == school.cards(1)
    assert "hint" not in school.items(0)
    school.do("press seat0.pass", "press seat1.pass", "wait 4100")
    for _ in range(9):
        school.win(1)
        school.wait(3300)
    school.wait(2000)
    assert school.value("result", 1) == "win" and "again" not in school.items(1)
    go(school, "home")
    assert school.screen == "home"
    unlock(school, "contest standings")
    assert [line[4:] for line in standings(school)] == [(), ("final2",), (), (), ("final1",)]
    assert rows(tmp_path, "SELECT DISTINCT mode, outcome FROM hands ORDER BY 2") == [
        (MODE_CONTEST, ALONE), (MODE_CONTEST, PASSED)]


def test_a_stray_touch_on_home_does_not_end_the_attempt_or_stop_its_clock(contest):
    enter(contest, 0)
    play(contest, "w")
    hand, left = hand_of(contest), int(contest.value("timer"))
    contest.press("home home home")
    assert contest.screen == "contest" and "card0" not in contest
    contest.wait(10000)
    go(contest, "resume")
    assert hand_of(contest) == hand and int(contest.value("timer")) <= left - 10
    contest.win()
    go(contest, "home")
    contest.wait(300000)
    assert contest.screen == "contest_done" and contest.value("solved") == "2"
    go(contest, "home")
    enter(contest, 1)
    contest.press("start")
    assert "card0" in contest


def test_the_prizes_screen_says_what_ties_make_of_the_numbers(contest, tmp_path):
    for pupil, solved in enumerate([2, 2, 1, 0]):
        attempt(contest, pupil, solved)
    unlock(contest, "contest standings certificates")
    assert [contest.value(f"prize{n}") for n in (1, 2, 3, 4)] == ["1", "1", "1", "1"]
    assert [contest.value(f"tied{n}") for n in (1, 2, 3)] == ["2", "0", None]
    contest.press("fewer2 fewer3")
    assert contest.value("prize4") == "2"
    go(contest, "save")
    (pdf,) = (tmp_path / "stick").glob("*.pdf")
    text = subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")
    assert [text.count(prize) for prize in ("First Prize", "Taking Part")] == [2, 2]


def test_a_final_that_is_ended_early_is_not_kept(school):
    open_contest(school)
    for pupil in range(2):
        attempt(school, pupil, 2 - pupil)
    unlock(school, "contest standings final start")
    school.do("wait 1000", "press seat0.start", "wait 3100")
    school.win(1)
    school.do("wait 3500", "press pause", "wait 400", "press seat0.end", "press seat1.end")
    school.wait(3000)
    assert school.value("result", 1) == "win"
    go(school, "home")
    unlock(school, "contest standings")
    assert [line[4:] for line in standings(school)] == [(), ()]
