"""The card as it is shipped and a stock Debian with the same packages, switched on together."""
import time

import stock
from board import SIZE, Board
from guest import BOOT_PATIENCE, wait_for
from sd_card import game_package


def test_the_first_picture_takes_at_most_half_as_long_as_with_a_stock_boot(flashed, tmp_path):
    boards = {name: Board(tmp_path / name) for name in ("stock", "image")}
    for board in boards.values():
        board.folder.mkdir()
    stock.write_disk(game_package(), tmp_path / "stock")
    card = flashed.copy(tmp_path / "card.img")
    seconds = {}

    def both_are_there():
        for name, board in boards.items():
            if name not in seconds and board.shows_the_game():
                seconds[name] = time.monotonic() - board.started
        return len(seconds) == len(boards)

    try:
        boards["image"].power_on(card, seeded=False)
        boards["stock"].start(tmp_path / "stock", "root=/dev/vda rw quiet",
                              "driver=raw,file.filename=disk.img")
        wait_for(both_are_there, "both pictures", BOOT_PATIENCE)
    finally:
        for board in boards.values():
            board.power_off()
    print(f"first picture: {seconds['image']:.1f} s; with a stock boot: {seconds['stock']:.1f} s")
    assert seconds["image"] <= seconds["stock"] / 2
    # Until the guest has a mode, QEMU shows words of its own at another size.
    assert not [picture for picture in boards["image"].seen
                if picture.size == SIZE and picture.getbbox()]
