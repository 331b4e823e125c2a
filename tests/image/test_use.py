"""A family's evening and a teacher's week, each by touch on a fresh card."""
import subprocess

import pytest

from board import Board, BoardStick
from guest import wait_for
from journey import winning_moves
from kiosk import PIN
from stick import write_tree
from twin import STICK

LIST = {"二班.csv": "学号,姓名\r\n01,王小明\r\n02,李思雨\r\n".encode()}


@pytest.fixture
def switch_on(flashed, tmp_path):
    card = flashed.copy(tmp_path / "card.img")
    with Board(tmp_path) as board:
        def with_settings(**settings):
            card.set(diagonal=7, **settings)
            board.power_on(card)
            return board, card, board.join({"diagonal": 7, "place": "ask", **settings})
        yield with_settings


def watch(kiosk, name, milliseconds):
    """Taps a control that starts something which plays by itself for a while."""
    kiosk.tap_in_guest(name)
    kiosk.twin.send(f"press {name}", f"wait {milliseconds}")
    kiosk.expect()


def tap_against_the_clock(board, names, part="target"):
    """The twin's clock is not the guest's, so only one part of the picture is compared."""
    kiosk = board.kiosk
    for name in names.split():
        kiosk.tap_in_guest(name)
        kiosk.twin.send(f"press {name}", "wait 2500")
        x, y, width, height = kiosk.twin[part]["rect"]
        box = (x, y, x + width, y + height)
        expected = kiosk.twin.picture().crop(box).tobytes()
        wait_for(lambda: board.screendump().crop(box).tobytes() == expected, f"{part} after {name}")


def solve(kiosk):
    for move in winning_moves(kiosk.twin):
        kiosk.tap(*(name for name in move if name not in kiosk.twin.selection()))


def test_a_child_earns_three_stars_and_the_family_plays_together(switch_on):
    board, card, kiosk = switch_on()
    kiosk.tap("at_home", "journey", "add_player", "avatar3")
    watch(kiosk, "chapter1", 20000)
    kiosk.tap("next")
    for _ in range(8):
        solve(kiosk)
    assert (kiosk.twin.screen, kiosk.twin.value("stars")) == ("chapter_done", "3")
    kiosk.tap("back", "home", "solo", "add_player", "avatar7")
    kiosk.win()
    kiosk.tap("home", "table", "together", "start", "seat0.join", "seat1.join")
    watch(kiosk, "seat0.start", 5000)
    for seat in 0, 1:
        kiosk.tap(*kiosk.twin.winning_taps(seat))
    assert kiosk.twin.value("piece1") == "1"
    board.screendump().save(board.folder / "together.png")

    board.power_on(card)
    kiosk = board.join({"diagonal": 7, "place": "ask"})
    kiosk.tap("journey", "pupil0")
    assert kiosk.twin.value("chapter1") == "3"


def test_a_teacher_sets_work_holds_a_contest_and_prints_its_prizes(switch_on):
    board, _, kiosk = switch_on(pin=PIN, language="zh")
    write_tree(kiosk.twin.folder / STICK, LIST)
    stick = BoardStick(board, LIST).plug()
    kiosk.tap("at_school")
    kiosk.unlock()
    kiosk.tap("stick", "import", "file0", "import", "back", "back")
    kiosk.tap("tasks", "set", "set", "back", "contest", "hands", "hands", "hands", "open")
    kiosk.tap("back", "back", "solo", "pupil0")
    kiosk.win()
    kiosk.tap("task")
    kiosk.win()
    assert kiosk.twin.value("task") == "1/10"

    kiosk.tap("home", "contest", "pupil1")
    tap_against_the_clock(board, "start")
    tap_against_the_clock(board, " ".join(kiosk.twin.winning_taps()) + " new new new")
    tap_against_the_clock(board, "new", "player")
    assert kiosk.twin.value("solved") == "1"
    kiosk.tap("home")
    kiosk.unlock()
    kiosk.tap("contest", "close")
    tap_against_the_clock(board, "standings", "certificates")
    board.screendump().save(board.folder / "standings.png")
    kiosk.tap("certificates", "save")
    stick.pull()
    (pdf,) = (data for name, data in stick.files().items() if name.endswith(".pdf"))
    text = subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode()
    assert "李思雨" in text and "一等奖" in "".join(text.split()) and "王小明" not in text
