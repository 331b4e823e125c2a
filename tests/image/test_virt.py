"""A card's life at a school, all by touch. Each test goes on from the one before."""
import shutil
import zipfile

import pytest

from board import Board, BoardStick
from guest import BOOT_PATIENCE, PATIENCE, wait_for
from image import ROOT, run
from kiosk import PIN
from sd_card import built
from stick import write_tree
from twin import STATE, STICK

SETTINGS = {"pin": PIN, "diagonal": 7, "place": "ask"}
LIST = {"二班.csv": "学号,姓名\r\n01,王小明\r\n".encode("gbk")}


@pytest.fixture(scope="module")
def card(flashed, tmp_path_factory):
    card = flashed.copy(tmp_path_factory.mktemp("school") / "card.img")
    card.set(pin=PIN, diagonal=7)
    return card


@pytest.fixture(scope="module")
def board(card):
    with Board(card.path.parent) as board:
        yield board


def unpack_update(folder):
    with zipfile.ZipFile(built("-update.zip")) as update:
        update.extractall(folder)
    return folder


def repack(system, update, change):
    root = update.with_name("changed")
    run("cp", "-a", system, root)
    change(root)
    run("mksquashfs", root, update / "root.squashfs", "-noappend", "-Xcompression-level", 1)


def check_the_hand_is_there(kiosk):
    kiosk.tap("classes", "class0", "pupil0")
    assert [kiosk.twin.value(figure) for figure in ("plot", "score")] == ["1", "10"]
    kiosk.tap("back", "back", "back")


def test_a_pupil_plays_and_the_power_goes(board, card):
    before = card.read(*card.partition(1))
    board.power_on(card)
    kiosk = board.join(SETTINGS)
    write_tree(kiosk.twin.folder / STICK, LIST)
    stick = BoardStick(board, LIST).plug()
    kiosk.tap("at_school")
    kiosk.unlock()
    kiosk.tap("stick", "import", "file0", "import", "back", "back", "back", "solo", "pupil0")
    stick.pull()
    kiosk.win()
    board.wait_for_hands(card)
    board.power_off()
    assert card.query("SELECT name FROM pupils JOIN hands ON pupil = id")[0]["name"] == "王小明"
    assert card.read(*card.partition(1)) == before


def test_an_update_keeps_the_settings_and_the_hand(board, card, system, tmp_path):
    update = unpack_update(tmp_path / "update")
    # The new system shows itself by speaking Chinese.
    repack(system, update, lambda root: (root / "etc/make24.conf").write_text("language = zh\n"))
    card.copy_in(*update.iterdir())
    board.power_on(card)
    kiosk = board.join({**SETTINGS, "language": "zh"})
    kiosk.unlock()
    check_the_hand_is_there(kiosk)


def test_the_check_up_is_saved_with_the_log(board, card):
    kiosk = board.kiosk
    wait_for(card.is_grown, "the growth", BOOT_PATIENCE)
    # The twin's doctor examines another machine, so only the toolbars are alike.
    kiosk.tap_in_guest("checkup")
    kiosk.press_on_twin("checkup")
    board.wait_for_control("save")
    board.screendump().save(board.folder / "checkup.png")
    stick = BoardStick(board, format="ntfs").plug()
    kiosk.tap("save")
    stick.pull()
    (text,) = (data.decode() for data in stick.files().values())
    print(text.split("The kernel's log")[0])
    version = run(ROOT / "build/make24", "--version")
    assert text.startswith(version) and "\n0 faults found\n" in text
    for words in "it has Virtual-1", "playing on Virtual-1", "resize2fs", "Linux version":
        assert words in text
    kiosk.tap_in_guest("back")
    kiosk.press_on_twin("back")
    board.wait_for_control("save")
    kiosk.tap("back")


def test_a_backup_is_saved_and_the_teacher_switches_off(board, card):
    kiosk = board.kiosk
    stick = BoardStick(board, format="exfat").plug()
    kiosk.tap("stick", "backup")
    stick.pull()
    write_tree(board.folder / "saved", stick.files())
    kiosk.tap("back", "back", "switch_off")
    kiosk.tap_in_guest("yes")
    assert board.process.wait(PATIENCE) == 0
    board.power_off()
    # An ext4 volume that is still mounted has the feature "needs recovery".
    assert not card.read(card.partition(2)[0] + 1024 + 0x60, 1)[0] & 4


def test_a_partition_that_a_pc_has_deleted_comes_back(board, card):
    run("sfdisk", "--delete", card.path, 2)
    board.power_on(card)
    kiosk = board.join({**SETTINGS, "language": "zh"})
    kiosk.unlock()
    check_the_hand_is_there(kiosk)
    board.power_off()


def test_a_card_that_takes_no_more_writes_can_still_be_backed_up(board, card, tmp_path):
    board.power_on(card, worn_out=True)
    kiosk = board.join({**SETTINGS, "language": "zh"})
    stick = BoardStick(board).plug()
    # Only the guest has a warning on the teacher's menu, which moves the tiles down.
    kiosk.tap("teacher", *(f"key{digit}" for digit in PIN))
    kiosk.tap_in_guest("enter")
    kiosk.press_on_twin("enter")
    board.wait_for_control("language")
    x, y = kiosk.twin.centre("stick")
    board.panel.tap((x, y + 50))
    kiosk.press_on_twin("stick")
    kiosk.expect()
    kiosk.tap_in_guest("backup")
    (backup,) = wait_for(lambda: stick.files(leaving_out=".part"), "the backup").values()
    board.power_off()
    (tmp_path / "saved.make24").write_bytes(backup)
    assert "1 hand" in run(ROOT / "build/make24", "restore", tmp_path / "saved.make24",
                           "--config=/dev/null", f"--state={tmp_path}/state")


def test_a_ruined_partition_is_made_anew_and_restored(board, card):
    settings = {**SETTINGS, "language": "zh"}
    twin = board.folder / "twin"
    backup = {file.name: file.read_bytes() for file in (board.folder / "saved").iterdir()}
    for name in STATE, STICK:
        shutil.rmtree(twin / name)
    write_tree(twin / STATE, {"ruined": b""})
    write_tree(twin / STICK, backup)
    card.format_as_a_pc_would()
    board.power_on(card)
    kiosk = board.join(settings)
    kiosk.tap("at_school")
    kiosk.unlock()
    assert kiosk.twin.value("not_saving") == "ruined"
    kiosk.tap("renew")
    kiosk.tap_in_guest("yes")
    kiosk.press_on_twin("yes")
    kiosk.new_twin()
    kiosk.expect()

    stick = BoardStick(board, backup).plug()
    kiosk.unlock()
    assert "not_saving" not in kiosk.twin
    kiosk.tap("stick", "restore", "file0", "yes", "back")
    stick.pull()
    check_the_hand_is_there(kiosk)
    board.power_off()
    assert card.is_grown() and len(card.hands()) == 1


@pytest.mark.parametrize("change", ["cut short", "another kernel"])
def test_an_update_that_went_wrong_is_named(board, card, system, tmp_path, change):
    update = unpack_update(tmp_path / "update")
    if change == "cut short":
        run("truncate", "-s", "10M", update / "root.squashfs")
    else:
        repack(system, update, lambda root: next(root.glob("usr/lib/modules/*")).rename(
            root / "usr/lib/modules/9.9"))
    card.copy_in(*update.iterdir())
    board.power_on(card, "console=ttyAMA0 loglevel=7", seeded=False)
    console = board.folder / "serial.log"
    wait_for(lambda: b"Copy all the update's files again" in console.read_bytes(), "the message")
    board.power_off()
    assert len(card.hands()) == 1
