"""Other targets, two cards, no negatives, one pupil's own rules, and the lock on the level."""
import pytest
from classroom import go, go_home, make_class, miss, texts, unlock

# These presses give a pupil two cards, + and −, a target of 10 and no negatives.
YOUNG = "cards cards operators operators target negatives"
YOUNG_RULES = {"target": 10, "signs": 2, "negatives": False}


def ranks(player, seat=None):
    return sorted(int(value) for value in player.cards(seat) if value)


def signs(player, seat=None):
    return sum(name in player.items(seat) for name in ("add", "sub", "mul", "div"))


def set_own_rules(device, presses, pupil=0):
    unlock(device, f"classes class0 pupil{pupil} rules {presses}")
    go_home(device)


@pytest.mark.parametrize("target, cards", [(10, 2), (12, 3), (24, 2), (36, 4), (60, 3)])
def test_the_lesson_and_the_hands_after_it_make_the_target(start, target, cards):
    solo = start(target=target, cards=cards, negatives="off")
    go(solo, "solo")
    for _ in range(3 * (cards - 1)):
        if "pointer" in solo:
            solo.press(solo.value("pointer"))
    for _ in range(4):
        assert solo["toast"]["text"] == f"You made {target}! Well done."
        solo.wait(2500)
        assert len(ranks(solo)) == cards
        solo.win(target=target, negatives=False)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_hints_and_messages_name_the_target(start, language):
    solo = start(start="solo", target=36, language=language)
    solo.do("deal 1 1 1 1", "press hint")
    assert "36" in solo["advice"]["text"]
    solo.press("new")
    assert "36" in solo["toast"]["text"]
    solo.do("deal 3 5 8 9", "press hint")
    assert eval(solo.value("advice")) == 36
    go(solo, "home table")
    assert "36" in solo["blurb"]["text"]


def test_a_hand_with_more_ways_than_fit_has_a_second_page(start):
    solo = start(start="solo", target=12, fractions="on")
    miss(solo, "2 3 6 Q")
    go(solo, "review")
    first = texts(solo, "way")
    go(solo, "more")
    assert (len(first), len({*first, *texts(solo, "way")})) == (12, 20)
    solo.do("press way19", "wait 8000")
    assert solo["sum"]["text"].endswith("= 12")


def test_24_is_wrong_when_the_target_is_another(start):
    solo = start(start="solo", target=10, cards=2)
    solo.do("deal 4 6")
    solo.press("card0 mul card1")
    assert solo["toast"]["text"].startswith("Not 10")


@pytest.mark.parametrize("negatives, toast, left", [("on", None, "-2"), ("off", "negative", "3")])
def test_a_step_below_0_is_refused_only_without_negatives(start, negatives, toast, left):
    solo = start(start="solo", negatives=negatives)
    solo.do("deal 3 5 8 9")
    solo.press("card0 sub card1")
    assert (solo.value("toast"), solo.value("card0")) == (toast, left)


def test_rules_without_a_hand_give_way_and_say_so(start):
    device = start(target=60, cards=2, operators="add-sub")
    assert device["notice"]["text"].endswith("3 cards · A–K · + − ×")
    go(device, "sprint")
    assert (len(ranks(device)), signs(device)) == (3, 3)
    device.win(target=60, signs=3)
    assert device.value("toast") == "win"


def test_the_teacher_s_new_rules_are_kept(switch_on):
    unlock(switch_on(), f"rules {YOUNG}")
    solo = switch_on(start="solo")
    assert (len(ranks(solo)), signs(solo)) == (2, 2)
    solo.do("deal 3 K")
    solo.press("card0 sub card1")
    assert solo.value("toast") == "negative"
    solo.press("card1 sub card0")
    assert solo.value("toast") == "win"


@pytest.mark.parametrize("game", ["solo", "sprint"])
def test_a_pupil_s_own_rules_are_kept_and_are_theirs_alone(school, switch_on, game):
    set_own_rules(school, YOUNG)
    device = switch_on()
    go(device, f"{game} pupil0")
    assert (len(ranks(device)), signs(device)) == (2, 2)
    assert device.value("goal") == "10"
    device.win(**YOUNG_RULES)
    device.wait(2500)
    device.do("deal 3 7", "press new", "wait 400")
    go(device, "review")
    assert device.value("way0") == "7+3"
    for other in ("pupil1", "guest"):
        go_home(device)
        go(device, f"{game} {other}")
        assert (len(ranks(device)), signs(device)) == (4, 4)


def test_a_rule_that_is_not_the_pupil_s_own_follows_the_device(school):
    set_own_rules(school, "target ranks ranks ranks")
    unlock(school, "rules cards ranks back classes class0 pupil0")
    assert "rules" in school.selection()
    go(school, "rules")
    assert school.selection() == {"target"}
    assert [school.value(key) for key in ("target", "cards", "ranks")] == ["10", "3", "10"]
    go(school, "same")
    assert (school.selection(), school.value("target")) == (set(), "24")
    go(school, "target target target target target target target target operators operators")
    assert "too few hands" in school["note"]["text"]


@pytest.mark.parametrize("game, own", [("fair", True), ("together", True), ("race", False)])
def test_a_seat_has_its_pupil_s_rules_unless_the_hands_are_shared(school, game, own):
    set_own_rules(school, YOUNG)
    go(school, f"table {game} start seat0.join seat1.join")
    school.do("press seat1.who", "wait 800", "press pupil0", "wait 1100")
    go(school, "seat0.start")
    school.wait(3500)
    for _ in range(2):
        assert (len(ranks(school, 0)), signs(school, 0)) == (4, 4)
        assert (len(ranks(school, 1)), signs(school, 1)) == ((2, 2) if own else (4, 4))
        assert [school.value("goal", seat) for seat in (0, 1)] == (
            ["24", "10"] if own else [None, None])
        school.win(1, **YOUNG_RULES if own else {})
        school.wait(4000)
    assert school.value("score", 1) == "20"
    if own:
        school.do("deal 3 7")
        assert (ranks(school, 1), len(ranks(school, 0))) == ([3, 7], 4)


def test_a_missed_hand_comes_back_only_for_its_own_target(switch_on):
    def comes_back(**settings):
        device = switch_on("--seed=1", level=5, **settings)
        go(device, "solo pupil0")
        seen = []
        for _ in range(8):
            seen.append(ranks(device))
            device.win(**settings)
            device.wait(2500)
        return [1, 2, 3, 4] in seen

    device = switch_on(target=10)
    make_class(device)
    go(device, "solo pupil0")
    miss(device, "1 2 3 4")
    go_home(device)
    unlock(device, "classes class0 pupil0")
    assert device["miss0"]["text"].startswith("Make 10")
    assert not comes_back(target=24)
    assert comes_back(target=10)


def test_the_teacher_can_keep_children_from_picking_a_level(switch_on):
    device = switch_on()
    go(device, "level5")
    unlock(device, "rules level level lock_level")
    device = switch_on()
    assert not [name for name in device.items() if name.startswith("level")]
    go(device, "sprint")
    assert device.value("level") == "2"
    go(device, "home table fair start seat0.join seat0.level")
    assert device.value("level", 0) == "2"
