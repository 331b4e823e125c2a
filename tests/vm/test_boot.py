"""The game and its records come back when the machine does. Each test goes on from the last."""
import math
import os
import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from card import SECTOR, Card
from guest import gpu, wait_for
from kiosk import PIN, VERBOSE
from twin import STATE

SIZE = (800, 480)
CUTS = int(os.environ.get("VM_CUTS", 2))
# The disk is so slow that the host can choose which write or flush of a commit is the last.
WRITES_PER_SECOND = 3
COMMIT_REQUESTS = 6


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    return Card(tmp_path_factory.mktemp("card"))


@pytest.fixture(scope="module")
def kiosk(boot, card):
    """What the game logs goes to the serial port too, where it outlasts a cut."""
    return boot(SIZE, [gpu(SIZE), card.QEMU_DEVICE], {**card.FILES, **VERBOSE},
                "systemd.journald.forward_to_console=1", card.qemu_options, start="home", pin=PIN)


def catch_up(kiosk):
    kiosk.after_boot()
    kiosk.plug_touchscreen()
    kiosk.expect()
    assert kiosk.property("NRestarts") == "0"


def hands_reported(kiosk):
    """Returns the ranks of each hand that the game has logged as saved since power-on."""
    console = (kiosk.guest.folder / "serial.log").read_text(errors="replace")
    ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
    return [sorted(ranks.index(rank) + 1 for rank in hand.split())
            for hand in re.findall(r"saved the hand (.*)\n", console)]


def hands_stored(state, scratch):
    """Read from a copy, so that the twin too meets the files as the cut left them."""
    copy = shutil.copytree(state, scratch / "examined")
    for file in copy.glob("*.db"):
        with closing(sqlite3.connect(file)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)], file.name
    with closing(sqlite3.connect(copy / "records.db")) as database:
        hands = database.execute("SELECT cards FROM hands ORDER BY counter").fetchall()
    shutil.rmtree(copy)
    return [sorted(card & 0xF for card in cards) for cards, in hands]


def test_a_pupil_s_hand_is_on_the_teacher_s_screen_after_a_reboot(kiosk):
    kiosk.plug_touchscreen()
    kiosk.unlock()
    kiosk.tap("classes", "add", "make", "back", "back", "back", "solo", "pupil6")
    kiosk.win()
    kiosk.guest.reboot()
    catch_up(kiosk)
    kiosk.unlock()
    kiosk.tap("classes", "class0")
    assert [kiosk.twin.value(count) for count in ("played", "not_played")] == ["1", "29"]
    kiosk.tap("pupil6")
    assert [kiosk.twin.value(figure) for figure in ("plot", "score")] == ["1", "10"]
    kiosk.tap("back", "back", "back", "back")


def test_the_card_keeps_only_what_was_flushed(kiosk, card):
    def write(letter, flags):
        kiosk.guest.run(f"printf {letter} | dd of={card.DEVICE} seek={card.SPARE_SECTOR} "
                        f"oflag=direct conv={flags}")

    def letter_kept(survives):
        return chr(card.after_a_cut(lambda: survives)[card.SPARE_SECTOR * SECTOR])

    with kiosk.frozen():
        kiosk.guest.run("sync")
        write("a", "sync,fsync")
        write("b", "sync")
        assert [letter_kept(False), letter_kept(True)] == ["a", "b"]


def cut_while_winning(kiosk, card, cut):
    """Returns the hands won, and those called saved. Cut 0 follows a commit, and spares nothing."""
    chance = random.Random(cut)
    won, already = [], len(hands_reported(kiosk))
    kiosk.tap("solo", "pupil6")
    for _ in range(chance.randrange(2) if cut else 0):
        won.append(sorted(map(int, kiosk.twin.cards())))
        kiosk.win()
    wait_for(lambda: len(hands_reported(kiosk)) == already + len(won), "the commit")

    won.append(sorted(map(int, kiosk.twin.cards())))
    *taps, last = kiosk.twin.winning_taps()
    kiosk.tap(*taps)
    card.slow_down(kiosk.guest, WRITES_PER_SECOND)
    fatal_request = len(card.requests()) + (chance.randint(1, COMMIT_REQUESTS) if cut else math.inf)
    kiosk.tap_in_guest(last)
    wait_for(lambda: len(card.requests()) >= fatal_request
             or len(hands_reported(kiosk)) == already + len(won), "the commit")
    kiosk.guest.power_off()
    print(f"cut {cut}: {card.requests()[::-1].index(None)} writes not flushed")
    card.lose_power(lambda: cut > 0 and chance.random() < 0.5)
    return won, hands_reported(kiosk)[already:]


@pytest.mark.parametrize("cut", range(CUTS))
def test_a_power_cut_loses_no_hand_that_was_saved(kiosk, card, cut, tmp_path):
    state = kiosk.twin.folder / STATE
    before = hands_stored(state, tmp_path)
    won, reported = cut_while_winning(kiosk, card, cut)
    kiosk.twin.close()
    card.copy_out("make24", state)
    stored = hands_stored(state, tmp_path)
    print(f"{len(won)} won, {len(reported)} called saved, "
          f"{len(stored) - len(before)} stored")

    kiosk.guest.power_on()
    catch_up(kiosk)
    assert reported == won[:len(reported)]
    assert stored in (before + reported, before + won)
    kiosk.tap("solo", "pupil6")
    assert kiosk.score() == 10 * len(stored)
    assert "damaged" not in kiosk.guest.run("ls /var/lib/make24") + kiosk.log()
    kiosk.tap("home")
