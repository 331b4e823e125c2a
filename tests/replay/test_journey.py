"""The Journey, played through its screens."""
import csv
import os
import sqlite3
from contextlib import closing

import pytest
from classroom import go, go_home, miss, unlock, win
from journey import finish, solve, winning_moves
from state_files import hands_of, import_class

SMALL = "--size=480x320"  # These tests play many hands, and a small panel is drawn sooner.
DIVISION = "2 3 6 6"


@pytest.fixture
def guest(start):
    return start(SMALL, start="journey")


@pytest.fixture
def oak(run, tmp_path, switch_on):
    import_class(run, tmp_path / "state", "Oak", ["Ann Test", "测试乙"])
    return lambda **settings: switch_on(SMALL, **settings)


def stars(player):
    items = player.items()
    return [int(items[f"chapter{number}"]["value"]) for number in range(1, 13)]


def end_wrongly(player):
    player.press("card0 add card1 add card2")
    assert player.value("toast") == "wrong"
    player.wait(2000)


def test_all_twelve_chapters_give_36_stars_that_outlast_a_restart(oak):
    device = oak()
    go(device, "journey pupil0 chapter1")
    for _ in range(12):
        assert finish(device) == 3
        go(device, "next")
    assert device.screen == "every_way"

    device = oak()
    go(device, "journey pupil0")
    assert (device.value("stars"), stars(device)) == ("36", [3] * 12)
    go(device, "home journey pupil1")
    assert device.value("stars") == "0"


def test_stars_count_the_hints_and_the_best_is_kept(guest):
    for hints, earned, kept, stands_on in (3, 1, 1, 4), (2, 2, 2, 5), (6, 1, 2, 5):
        go(guest, "chapter4")
        assert finish(guest, hints) == earned
        go(guest, "back")
        assert stars(guest)[3] == kept and guest.selection() == {f"chapter{stands_on}"}


def test_a_tap_hurries_the_example_and_the_animal_shows_it_again(guest):
    go(guest, "chapter2")
    example = guest.cards()
    guest.press("card0 card0 card0")
    assert guest.value("phase") == "example" and guest.cards().count(None) == 2
    go(guest, "next")
    solve(guest, 3)
    cards = guest.cards()
    go(guest, "example")
    assert (guest.value("phase"), guest.cards()) == ("example", example)
    go(guest, "next")
    assert (guest.value("progress"), guest.cards()) == ("3/8", cards)


def test_after_a_minus_in_the_wrong_order_the_finger_is_on_the_larger_card(guest):
    go(guest, "chapter2 next")
    solve(guest, 2)
    guest.do("deal 3 4 9")
    guest.press("card0 sub card1")
    assert guest.value("pointer") == "card1"


def test_coming_back_to_a_hinted_hand_adds_no_miss(oak, tmp_path):
    device = oak()
    go(device, "journey pupil0 chapter11 next")
    solve(device, 2)
    go(device, "hint back" + " chapter11 card0 back" * 4)
    assert len(hands_of(tmp_path / "state")) == 3


def test_a_visit_outlasts_idling_a_kill_and_a_restore(oak, run, start):
    device = oak()
    go(device, "journey pupil0 chapter1")
    finish(device)
    go(device, "next next")
    solve(device, 4)
    device.wait(6 * 60000)
    go(device, "journey pupil0 chapter2")
    solve(device)
    device.dump()
    device.process.kill()
    device.process.communicate()
    device.process.returncode = 0
    assert run("backup", "all.make24", "--state=state").returncode == 0
    assert run("restore", "all.make24", "--state=other").returncode == 0
    other = start(SMALL, "--state=other")
    go(other, "journey pupil0")
    assert other.value("stars") == "3"
    go(other, "chapter2")
    assert other.value("progress") == "5/8"


def test_no_change_of_the_list_changes_an_animal(oak, run, tmp_path):
    def animal_of(pupil):
        device = oak()
        go(device, f"journey {pupil}")
        animal = device.value("animal")
        device.close()
        return animal
    before = animal_of("pupil1")
    import_class(run, tmp_path / "state", "Oak", ["New Comer", "Ann Test", "测试乙"])
    assert animal_of("pupil2") == before


def test_rules_with_one_level_do_not_raise_the_level(oak):
    device = oak(cards=2, target=10)
    go(device, "solo pupil0")
    for _ in range(12):
        solve(device)
    go_home(device)
    unlock(device, "classes class0 pupil0")
    assert device.value("level") == "1"


@pytest.mark.parametrize("chapter", [1, 2, 3])
def test_the_finger_alone_leads_from_the_example_through_the_guided_hands(guest, chapter):
    go(guest, f"chapter{chapter}")
    guest.wait(20000)
    assert guest.value("phase") == "example" and "sum" in guest
    for _ in range(30):
        if guest.value("phase") != "alone":
            go(guest, guest.value("pointer") or "")
            guest.wait(600)
    assert guest.value("phase") == "alone" and "pointer" not in guest
    guest.press("hint")
    while pointer := guest.value("pointer"):
        guest.press(pointer)
    assert guest.value("toast") == "win"


def test_the_first_chapters_have_two_signs_and_no_letters(guest):
    go(guest, "chapter2 next")
    guest.do("deal 1 4 5")
    assert guest["card0"]["text"] == "1" and "mul" not in guest
    guest.press("card0 sub card1")
    assert guest.value("toast") == "negative"


def test_the_guide_is_shown_twice_and_then_comes_with_the_first_hint(guest):
    go(guest, "chapter7")
    assert guest.value("phase") == "example" and "aim" in guest
    go(guest, "next")
    for _ in range(2):
        assert guest.value("phase") == "guided" and eval(guest.value("aim")) == 24
        solve(guest)
    guest.do("deal 7 8 5 1")
    assert guest.value("phase") == "alone" and "aim" not in guest
    go(guest, "hint")
    assert sorted(guest.value("aim").split()) == ["*", "3", "8"]
    left, _, width, _ = guest["card1"]["rect"]
    others = [guest.centre(f"card{slot}")[0] for slot in (0, 2, 3)]
    assert min(others) > left + width or max(others) < left


def test_a_tap_is_not_lost_while_the_hint_groups_the_cards(guest):
    go(guest, "chapter4 next")
    solve(guest, 2)
    guest.do("deal 4 3 4")
    guest.press("hint card0 add card2 mul card1")
    assert guest.value("toast") == "win"


def test_a_chapter_keeps_its_own_rules(start):
    guest = start(SMALL, start="journey", operators="add-sub", cards=3, deals="any")
    go(guest, "chapter12 next")
    assert all(guest.cards()) and "div" in guest
    solve(guest)
    assert guest.value("progress") == "1/8"


def test_wrong_ends_cost_nothing_and_the_second_brings_the_offer_of_a_hint(guest):
    go(guest, "chapter4 next")
    solve(guest, 2)
    guest.do("deal 3 3 5")
    end_wrongly(guest)
    assert "pointer" not in guest
    end_wrongly(guest)
    assert guest.value("pointer") == "hint" and guest["hint"]["marked"]
    solve(guest, 6)
    assert guest.value("stars") == "3"


def test_the_next_hand_or_screen_is_at_rest_in_time(guest):
    go(guest, "chapter2 next")
    for _ in range(8):
        solve(guest)
        frames = guest.dump()["frames"]
        guest.wait(5000)
        assert guest.dump()["frames"] == frames


def test_a_visit_goes_on_after_a_restart_and_remembers_its_hint(oak):
    device = oak()
    go(device, "journey pupil0 chapter5 next")
    solve(device, 3)
    cards = device.cards()
    go(device, "hint back chapter1 next back")

    device = oak()
    go(device, "journey pupil0 chapter5")
    assert (device.value("progress"), device.cards()) == ("3/8", cards)
    solve(device, 5)
    assert device.value("stars") == "2"


def test_a_guest_keeps_stars_until_the_device_is_idle(guest):
    go(guest, "chapter1")
    finish(guest)
    go(guest, "back home journey")
    assert guest.value("stars") == "3"
    guest.wait(11 * 60000)
    go(guest, "journey")
    assert guest.value("stars") == "0"


def test_three_stars_make_a_friend_who_cheers_in_practice(start):
    guest = start(SMALL, start="journey", level=1)
    for hints, friends in (1, None), (0, "1"):
        go(guest, "chapter1")
        finish(guest, hints)
        go(guest, "back home solo")
        win(guest)
        assert guest.value("friends") == friends
        go(guest, "home journey")


def test_the_teacher_sees_chapter_and_stars_and_the_level_is_untouched(oak, run, tmp_path):
    device = oak()
    go(device, "journey pupil0 chapter11")
    finish(device, hints=1)
    go_home(device)
    unlock(device, "classes class0 pupil0")
    assert [device.value(name) for name in ("chapter", "stars", "level", "score")] == [
        "11", "2", "1", "0"]
    device.close()
    assert run("report", "all.csv", "--state=state").returncode == 0
    with open(tmp_path / "all.csv", encoding="utf-8-sig") as report:
        assert [(row["Journey chapter"], row["Stars"]) for row in csv.DictReader(report)] == [
            ("11", "2"), ("", "0")]


def test_stars_are_rebuilt_from_the_hands(oak, tmp_path):
    device = oak()
    go(device, "journey pupil0 chapter1")
    finish(device)
    device.close()
    for backup in (tmp_path / "state").glob("backup-*"):
        backup.unlink()
    with closing(sqlite3.connect(tmp_path / "state/records.db")) as records, records:
        assert records.execute("UPDATE fields SET value = 0 WHERE field = 'stars1'").rowcount == 1
    device = oak()
    go(device, "journey pupil0")
    assert device.value("stars") == "3"


def test_a_child_who_is_stuck_on_division_is_offered_that_chapter(oak):
    device = oak()
    go(device, "solo pupil0")
    miss(device, DIVISION, times=4)
    assert "offer" not in device
    # The map reads the hands again, which must not make eight misses of the four.
    go(device, "home journey pupil0")
    assert "offer" not in device
    go(device, "home solo pupil0")
    miss(device, DIVISION)
    assert device.value("offer") == "chapter11"
    miss(device, DIVISION, times=3)

    device = oak()
    go(device, "journey pupil1")
    assert "offer" not in device
    go(device, "home journey pupil0")
    assert device.value("offer") == "chapter11"
    go(device, "home solo pupil0")
    win(device)
    device.wait(2000)
    go(device, "offer")
    assert (device.screen, device["phase"]["text"]) == ("chapter", "Divide")
    finish(device)
    go(device, "back")
    assert device.screen == "journey" and "offer" not in device


def test_the_map_counts_different_hands_solved_without_help(oak):
    device = oak()
    go(device, "solo pupil0")
    for hand in "6 6 6 6", "3 5 8 9", "9 8 5 3":
        win(device, hand)
    device.do("deal 1 2 3 4", "press hint")
    device.win()
    # These push the wins out of the latest hands, which are all that signing in reads.
    miss(device, DIVISION, times=12)
    for device in device, None:
        device = device or oak()
        go_home(device)
        go(device, "journey pupil0")
        assert device["solved"]["text"] == "2 / 1362"


def test_every_way_fills_a_tile_for_each_way(guest):
    go(guest, "every_way")
    assert int(guest.value("ways")[2:]) > 1 and winning_moves(guest)
    guest.do("deal 6 6 6 6")
    for taps, toast, ways in [("card0 add card1 add card2 add card3", "new_way", "1/2"),
                              ("card3 add card1 add card2 add card0", "same_way", "1/2"),
                              ("card0 mul card1 sub card2 sub card3", "new_way", "2/2")]:
        guest.press(taps)
        assert (guest.value("toast"), guest.value("ways")) == (toast, ways)
        guest.wait(2000)
    assert not guest["show"]["enabled"]
    go(guest, "new show")
    assert guest.value("ways").startswith("1/") and eval(guest.value("way0")) == 24


def test_a_pupil_has_an_animal_and_keeps_the_one_that_they_pick(oak):
    device = oak()
    go(device, "journey pupil0")
    first = device.value("animal")
    go(device, "home solo pupil1 who animal")
    assert device.selection() not in (set(), {f"avatar{first}"})
    go(device, "avatar20")
    assert device.screen == "solo"
    device = oak()
    go(device, "journey pupil1")
    assert device.value("animal") == "20"


@pytest.mark.parametrize("size, inches", [("800x480", 7), ("720x1280", 5), ("1280x720", 5)])
def test_a_class_of_50_signs_in_on_one_page(run, switch_on, tmp_path, size, inches):
    import_class(run, tmp_path / "state", "Oak", [f"Test Pupil{chr(97 + n % 26)}{chr(97 + n // 26)}"
                                                  for n in range(50)])
    device = switch_on(f"--size={size}", diagonal=inches, rotate=0)
    go(device, "solo")
    width, height = map(int, size.split("x"))
    per_mm = (width ** 2 + height ** 2) ** 0.5 / (25.4 * inches)
    assert all(min(device[f"pupil{n}"]["rect"][2:]) >= 9 * per_mm for n in range(50))
    go(device, "next pupil49")  # A script that turned the page still reaches its pupil.
    assert device.value("who") == "50"


def test_the_journey_can_be_left_off_the_home_screen(start):
    assert "journey" not in start(offer_journey="off")


def test_without_the_face_of_pictures_the_game_still_plays(start, run, tmp_path, monkeypatch):
    for folder in "quicksand", "wqy":
        os.symlink(f"/usr/share/fonts/truetype/{folder}", tmp_path / folder)
    with_pictures = start(SMALL, start="journey").picture()
    monkeypatch.setenv("MAKE24_FONT_DIR", str(tmp_path))
    guest = start(SMALL, start="journey")
    assert guest.picture() != with_pictures
    go(guest, "chapter1")
    assert finish(guest) == 3
    assert "fonts-noto-color-emoji" in run("doctor").stdout


def test_a_finger_shows_where_to_begin_until_the_first_star(guest):
    assert guest.value("pointer") == "chapter1"
    go(guest, "chapter1")
    finish(guest)
    go(guest, "back")
    assert guest.screen == "journey" and "pointer" not in guest
