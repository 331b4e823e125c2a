"""The home screen, the first lesson and the sprint."""
import pytest


@pytest.fixture
def home(start):
    return start()


def follow_the_pointer(player):
    taps = []
    while "pointer" in player:
        taps.append(player.value("pointer"))
        player.press(taps[-1])
        assert len(taps) < 30
    return taps


def test_the_language_switch_changes_every_screen(home):
    assert home.screen == "home"
    home.press("language solo")
    assert home["new"]["text"] == "换一批"
    home.press("home language solo")
    assert home["new"]["text"] == "New cards"


def test_the_picked_level_is_dealt(home):
    assert home.selection() == {"level_auto"}
    home.press("level4")
    assert home.selection() == {"level4"}
    home.press("solo")
    for _ in range(5):
        home.press("new")
        assert home.value("level") == "4"


def test_only_levels_that_the_rules_have_are_offered(start):
    home = start(cards=3, operators="add-sub")
    assert [level for level in range(1, 6) if f"level{level}" in home] == [1, 3]


def test_the_first_hand_points_out_each_tap_and_is_not_repeated(home):
    home.press("solo")
    assert follow_the_pointer(home) == "card0 add card1 add card2 add card3".split()
    assert home.value("toast") == "win"
    home.wait(2500)
    assert "pointer" not in home
    home.press("home solo")
    assert "pointer" not in home and home.value("score") == "10"
    home.do("press home", "wait 400", "press lesson")
    assert "pointer" in home


@pytest.mark.parametrize("taps", ["card3", "card2 div", "card0 mul card2 mul card3",
                                  "card0 sub card2 card1 add"])
def test_the_lesson_leads_home_a_child_who_wanders(home, taps):
    home.press(f"solo {taps}")
    follow_the_pointer(home)
    assert home.value("toast") == "win"


def test_the_pointer_comes_to_rest(home):
    home.press("solo")
    home.wait(2000)
    frames = home.dump()["frames"]
    home.wait(10000)
    assert home.dump()["frames"] == frames


def test_a_finger_left_over_from_another_screen_does_nothing(solo):
    solo.down(0, "new")
    solo.press("home solo")
    cards = solo.cards()
    solo.up(0)
    assert solo.cards() == cards


def test_practice_is_untimed(solo):
    assert "timer" not in solo


def test_a_sprint_lasts_two_minutes_and_is_summed_up(home):
    home.press("sprint")
    assert home["timer"]["text"] == "2:00"
    home.wait(1000)
    frames = home.dump()["frames"]
    home.wait(109000)
    assert home.value("timer") == "10" and home.dump()["frames"] - frames <= 110
    for _ in range(2):
        home.win()
        home.press("new")
    home.press("hint " * 9 + "new new")
    home.wait(int(home.value("timer")) * 1000 - 1000)
    assert home.screen == "sprint"
    home.wait(1000)
    assert home.screen == "summary"
    assert [home.value(name) for name in ("solved", "skipped", "score", "best")] == [
        "2", "1", "20", "2"]


def test_the_summary_outlasts_a_last_tap_and_keeps_the_best(home):
    home.press("sprint")
    home.win()
    while home.screen == "sprint":
        home.wait(500)
    home.press("again")
    assert home.screen == "summary"
    home.wait(2000)
    home.press("again")
    assert home.value("score") == "0"
    home.wait(121000)
    assert (home.value("solved"), home.value("best")) == ("0", "1")


def test_the_second_half_of_a_double_tap_presses_nothing_on_the_next_screen(solo):
    tap = ["down 0 {} {}".format(*solo.centre("home")), "wait 60", "up 0"]
    solo.do(*tap, "wait 100", *tap)
    assert solo.screen == "home"
    solo.do("wait 400", *tap)
    assert "pointer" in solo


def test_a_skipped_lesson_comes_again(home):
    home.press("solo new home solo")
    assert "pointer" in home
