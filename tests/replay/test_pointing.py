"""The board points at the cards that a child has overlooked, and shows how a way goes."""
import pytest


@pytest.mark.parametrize("screen, seat", [("solo", None), ("class", None), ("table", 1)])
def test_the_target_with_cards_left_over_says_to_use_them_all(start, screen, seat):
    game = start(start=screen)
    game.do("deal 3 5 8 9")
    assert game.value("target", seat) == "24" and "use_all" not in game.items(seat)
    game.press("card0 mul card2", seat)
    game.wait(5000)
    assert "use_all" in game.items(seat) and "all" in game.items(seat)["prompt"]["text"]
    assert game.marked(seat) == {"card1", "card3"} and game.selection(seat) == {"card0"}
    frames = game.dump()["frames"]
    game.wait(1000)
    assert game.dump()["frames"] == frames
    game.press("add card1", seat)
    assert "use_all" not in game.items(seat) and not game.marked(seat)


def test_cards_left_over_hide_neither_the_prompt_nor_a_hint_nor_the_buzzer_s_time(start):
    solo = start(start="solo")
    solo.do("deal 3 8 5 5")
    solo.press("card0 mul card1")
    assert solo.value("prompt") == "operator"
    solo.press("hint")
    assert "advice" in solo and "use_all" in solo and not solo.marked()
    table = start(start="table", table_game="buzzer")
    table.do("deal 3 8 5 5")
    table.press("buzzer card0 mul card1", 0)
    assert {"use_all", "timer"} <= set(table.items(0))


@pytest.mark.parametrize("tap", ["press add", "key +", "down 0 {} {};wait 700;up 0"])
def test_a_sign_tapped_too_early_points_at_the_cards_for_a_moment(start, tap):
    solo = start(start="solo")
    solo.do("deal 3 5 8 9")
    at_rest = solo.picture()
    solo.do(*tap.format(*solo.centre("add")).split(";"))
    assert solo.marked() == {"card0", "card1", "card2", "card3"} and solo.picture() != at_rest
    assert not solo["add"]["enabled"] and solo.selection() == set()
    assert solo.value("prompt") == "first"
    solo.wait(1600)
    assert solo.picture() == at_rest
    solo.press("add card1")
    assert not solo.marked() and solo.selection() == {"card1"}


def test_a_palm_on_a_sign_points_at_nothing(start):
    solo = start(start="solo")
    solo.down(0, "add")
    solo.do("wait 3000", "up 0")
    assert not solo.marked()


def test_a_way_that_is_tapped_plays_itself_step_by_step(start):
    solo = start(start="solo")
    solo.do("deal 3 5 8 9")
    solo.press("new review")
    way = solo["way0"]
    assert way["control"] and way["value"] == "(8-5)*9-3"
    solo.press("way0")
    seen = []
    for _ in range(7):
        seen.append((solo["step"]["text"], " ".join(filter(None, solo.cards()))))
        solo.wait(1200)
    assert seen == [("8 − 5 = ?", "3 5 8 9"), ("8 − 5 = 3", "3 3 9"),
                    ("3 × 9 = ?", "3 3 9"), ("3 × 9 = 27", "3 27"),
                    ("27 − 3 = ?", "3 27"), ("27 − 3 = 24", "24"), ("27 − 3 = 24", "24")]
    assert solo.value("sum") == way["value"] and solo["way0"]["text"] == way["text"]
    solo.press("way1 card0")
    assert solo.screen == "ways" and solo["way1"]["selected"] and None not in solo.cards()
    solo.press("back")
    assert solo.screen == "solo" and solo.value("score") == "0"


def test_every_way_of_a_hand_plays_to_its_own_end(start):
    solo = start(start="solo")
    solo.do("deal 2 4 8 10")
    solo.press("new review")
    for way in range(11):
        solo.do(f"press way{way}", "wait 6100")
        assert solo.value("sum") == solo.value(f"way{way}")
