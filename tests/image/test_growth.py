"""The wall switch, thrown while the records' partition grows at the first boot."""
import random
import time

import pytest

from board import Board
from card import logged_requests
from guest import BOOT_PATIENCE, wait_for

SETTINGS = {"start": "solo", "diagonal": 7, "clock": "trusted", "place": "school"}


@pytest.fixture(scope="module")
def blank(flashed, tmp_path_factory):
    card = flashed.copy(tmp_path_factory.mktemp("blank") / "card.img")
    card.set(**SETTINGS)
    return card


@pytest.fixture(scope="module")
def first_boot(blank, tmp_path_factory):
    """Returns the card after a whole first boot with one hand, and all that was written to it."""
    folder = tmp_path_factory.mktemp("first")
    card = blank.copy(folder / "card.img")
    with Board(folder) as board:
        board.power_on(card, log=folder / "card.log")
        board.join(SETTINGS).win()
        wait_for(card.is_grown, "the growth", BOOT_PATIENCE)
        board.wait_for_hands(card)
    return card, logged_requests(folder / "card.log")


def cuts(card, requests):
    """Yields before each flush, when the card has a random half of the writes since the last."""
    dice, waiting = random.Random(24), []
    for request in requests:
        if request:
            waiting.append(request)
            continue
        for write in dice.sample(waiting, len(waiting) // 2):
            card.write(*write)
        if waiting:
            yield
        for write in waiting:
            card.write(*write)
        waiting = []


def test_the_records_are_sound_after_a_cut_at_any_moment(blank, first_boot, tmp_path):
    card = blank.copy(tmp_path / "card.img")
    sizes = []
    for _ in cuts(card, first_boot[1]):
        card.copy_records_out(tmp_path / "records")
        sizes.append((card.partition(2)[1], card.records_size()))
    print(f"{len(sizes)} cuts, with {len(set(sizes))} different sizes")
    assert sizes[0] == (64 << 20, 64 << 20)
    assert any(partition > records for partition, records in sizes)


def test_a_hand_has_the_date_of_the_hardware_clock(first_boot):
    (hand,) = first_boot[0].hands()
    assert 0 <= time.time() - hand["date"] < 3600


def test_the_next_boot_ends_the_growth_and_each_card_has_its_own_id(blank, first_boot, tmp_path):
    card = blank.copy(tmp_path / "card.img")
    next(None for _ in cuts(card, first_boot[1]) if card.partition(2)[1] > 64 << 20)
    assert not card.is_grown()
    with Board(tmp_path) as board:
        board.power_on(card)
        board.join(SETTINGS).win()
        wait_for(card.is_grown, "the growth", BOOT_PATIENCE)
        (ours,) = board.wait_for_hands(card)
    (theirs,) = first_boot[0].hands()
    assert ours["cards"] == theirs["cards"] and ours["device"] != theirs["device"]
