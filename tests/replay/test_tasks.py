"""A teacher sets work, children do it, and the class's tiles say how far they are."""
import pytest
from classroom import go, go_home, miss, unlock, win
from journey import finish


def set_task(device, choices="", pupils=""):
    unlock(device, "tasks")
    device.press(pupils)
    go(device, f"set {choices} set")
    assert device.screen == "tasks"
    go_home(device)


def solve(device, times=1, **rules):
    for _ in range(times):
        device.win(**rules)
        device.wait(2000)


def counts(device, pupils=3):
    go_home(device)
    unlock(device, "classes class0")
    shown = [device.value(f"task{place}") for place in range(pupils)]
    go_home(device)
    return shown


def test_a_task_is_offered_in_practice_and_its_count_outlasts_the_power(school, switch_on):
    set_task(school, "level2")
    go(school, "solo pupil1")
    assert (school.screen, school.value("task")) == ("solo", "0/10")
    solve(school, 2)
    assert school.value("task") == "0/10", "a hand counts only once the task has been taken up"
    go(school, "task")
    for _ in range(7):
        assert school.value("level") == "2"
        solve(school)
    school.press("new")
    assert school.value("task") == "7/10"

    device = switch_on()
    assert counts(device) == ["0/10", "7/10", "0/10"]
    go(device, "solo pupil1 task")
    solve(device, 2)
    device.win()
    assert "task_done" in device
    device.wait(2000)
    assert "task" not in device and device.value("score") == "120"
    assert counts(device) == ["0/10", "10/10", "0/10"]


def test_a_task_for_some_pupils_leaves_the_rest_alone_and_can_be_removed(school, switch_on):
    set_task(school, "hands", "pupil0 pupil1 pupil2 pupil1")
    assert counts(school) == ["0/15", None, "0/15"]
    go(school, "solo pupil1")
    assert "task" not in school
    go_home(school)
    unlock(school, "tasks pupil0 remove yes")
    assert counts(switch_on()) == [None, None, "0/15"]


def test_setting_the_same_task_again_starts_it_again(school, switch_on, run):
    set_task(school)
    go(school, "solo pupil0 task")
    solve(school, 4)
    assert counts(school, 1) == ["3/10"], "the first hand was the lesson"
    set_task(school)
    assert counts(school, 1) == ["0/10"]
    # A restore rebuilds every count from the hands.
    school.close()
    assert run("backup", "b.make24", "--state=state").returncode == 0
    assert run("restore", "b.make24", "--state=state").returncode == 0
    assert counts(switch_on(), 1) == ["0/10"]


@pytest.mark.parametrize("step, words", enumerate(
    ["Division", "Two-part sums", "Large products", "Fractions"]))
def test_hands_of_a_kind_of_step_call_for_it_whatever_the_rules(switch_on, school, step, words):
    set_task(school, f"step step{step}")
    go(school, "solo pupil0")
    solve(school)
    device = switch_on(cards=3, operators="add-sub")
    go(device, "solo pupil0 task")
    hands = set()
    for _ in range(6):
        hands.add(tuple(sorted(device.cards())))
        device.press("new")
    assert len(hands) == 6
    go_home(device)
    unlock(device, "classes class0 pupil0")
    assert all(words in device[f"miss{i}"]["text"] for i in range(6))


def test_picked_hands_come_in_order_and_stay_until_they_are_solved(school):
    unlock(school, "tasks set picked")
    school.press("rank3 rank8 add rank1 rank2 rank3 rank4 add")
    go(school, "use set")
    go_home(school)
    go(school, "solo pupil0 task")
    solve(school)
    assert school.cards() == ["3", "8", None, None] and not school["new"]["enabled"]
    school.press("hint hint hint hint")
    school.wait(4000)
    assert (school.value("task"), school.cards()[:2]) == ("0/2", ["3", "8"])
    solve(school)
    assert school.cards() == ["1", "2", "3", "4"]
    school.win()
    assert "task_done" in school


def test_a_chapter_is_offered_on_the_map_and_done_with_its_visit(school, switch_on, run):
    set_task(school, "chapter chapter4")
    go(school, "journey pupil0")
    assert (school.screen, school.value("task")) == ("journey", "0/8")
    go(school, "task")
    assert school.value("phase") == "example"
    finish(school)
    assert "task_done" in school
    go(school, "next")
    finish(school)
    assert "task_done" not in school
    go(school, "back")
    assert "task" not in school and school.value("chapter4") == "3"
    school.close()
    assert run("backup", "b.make24", "--state=state").returncode == 0
    assert run("restore", "b.make24", "--state=other").returncode == 0
    device = switch_on("--state=other")
    assert counts(device, 2) == ["8/8", "0/8"]
    go(device, "journey pupil0")
    assert device.value("stars") == "6"
    go_home(device)
    unlock(device, "classes class0")
    done, begun = (device[f"task{place}"]["text"] for place in (0, 1))
    assert begun == "Task 0/8" and done[:-1] == "Task 8/8 ", "a tick follows the finished one"


def test_the_bar_of_a_task_that_is_not_begun_does_not_look_full(school):
    set_task(school)
    go(school, "solo pupil0")
    x, y, width, height = school["task"]["rect"]
    bar = school.picture().crop((x, y + height * 3 // 4, x + width, y + height))
    assert max(blue for _, _, blue in bar.getdata()) < 128


def test_a_sprint_s_results_offer_the_task(school):
    set_task(school)
    go(school, "sprint pupil0")
    assert "task" not in school
    school.wait(123000)
    go(school, "task")
    assert (school.screen, school.value("task")) == ("solo", "0/10")


@pytest.fixture
def stuck(school):
    go(school, "solo pupil0")
    win(school)
    for hand in ["2 7 10 12", "1 5 5 10", "2 7 10 12", "2 7 10 12", "2 7 10 12", "2 7 10 12"]:
        miss(school, hand)
    go_home(school)
    unlock(school, "classes class0 pupil0")
    return school


def test_one_tap_sets_the_chapter_that_teaches_what_a_pupil_is_stuck_on(stuck):
    go(stuck, "set_chapter")
    assert "Chapter 11" in stuck["notice"]["text"]
    go_home(stuck)
    go(stuck, "solo pupil0 task")
    assert (stuck.screen, stuck.value("phase")) == ("chapter", "example")
    assert "/" in stuck.value("aim")


def test_a_miss_shows_its_way_and_goes_to_class(stuck):
    go(stuck, "miss4")
    assert stuck.screen == "ways" and stuck["set_chapter"]["text"] == "Set chapter 10"
    assert eval(stuck.value("way0")) == 24
    go(stuck, "to_class")
    go_home(stuck)
    go(stuck, "class start")
    assert stuck.cards() == ["1", "5", "5", "10"]


def test_the_way_of_a_miss_locks_like_any_teacher_s_screen(stuck):
    go(stuck, "miss0")
    stuck.wait(181000)
    assert stuck.screen == "home"


def test_a_picked_hand_that_needs_fractions_says_how_to_allow_them(school):
    unlock(school, "tasks set picked")
    school.press("rank1 rank1 rank1 rank1")
    assert "note" not in school
    school.press("undo undo undo undo rank3 rank3 rank8 rank8")
    assert not school["add"]["enabled"] and "Fractions under Rules" in school["note"]["text"]
    go_home(school)
    unlock(school, "rules fractions back tasks set picked")
    school.press("rank3 rank3 rank8 rank8")
    assert school["add"]["enabled"] and "note" not in school
