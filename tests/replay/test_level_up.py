"""Practice celebrates a level that the player has not had before."""
import pytest
from classroom import EASY, go, miss, win


def climb(player, hands):
    """Wins these many hands, and returns the levels that were celebrated."""
    levels = []
    for _ in range(hands):
        win(player)
        levels.append(player.value("new_level"))
    return [int(level) for level in levels if level]


def test_each_level_is_celebrated_once(solo):
    assert climb(solo, 12) == [2, 3, 4, 5]


def test_the_celebration_delays_nothing_and_comes_to_rest(solo):
    assert climb(solo, 2) == [2]
    solo.wait(1400)
    assert (solo.screen, solo.value("toast")) == ("solo", "win") and "new_level" in solo
    solo.wait(120)
    solo.press("card0")
    assert "new_level" not in solo and solo.selection() == {"card0"}
    solo.wait(1000)
    frames = solo.dump()["frames"]
    solo.wait(60000)
    assert solo.dump()["frames"] == frames


def test_it_swallows_no_tap(solo):
    assert climb(solo, 2) == [2]
    solo.press("add new")
    assert "new_level" not in solo and None not in solo.cards()


def test_a_level_that_is_won_back_is_not_new_even_after_a_restart(school, switch_on):
    go(school, "solo pupil0")
    assert climb(school, 5) == [2, 3]
    miss(school, EASY, 6)
    device = switch_on()
    go(device, "solo pupil0")
    assert climb(device, 26) == [4]
    go(device, "who pupil1")
    assert climb(device, 3) == [2]


@pytest.mark.parametrize("game, settings", [("sprint", {}), ("solo", {"level": 3}),
                                            ("solo", {"deals": "any"})])
def test_nothing_is_celebrated_where_no_ladder_is_kept(start, game, settings):
    player = start(**settings)
    go(player, game)
    assert climb(player, 5) == []
