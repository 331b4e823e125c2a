"""A teacher with a USB stick, all by touch. Each test goes on from the one before."""
import csv
import io
import shutil

import openpyxl
import pytest

from guest import PATIENCE
from image import ROOT, run
from kiosk import PIN
from stick import Stick, write_tree
from twin import STICK
from workbooks import xls, xlsx

PUPILS = [("01", "王小明"), ("02", "李华"), ("03", "欧阳娜")]
ROWS = [("学号", "姓名"), *PUPILS]
LISTS = {"a.xls": xls({"二班": ROWS}), "b.xlsx": xlsx({"二班": ROWS}),
         "三年级/二班.csv": "".join(f"{number},{name}\r\n" for number, name in ROWS).encode("gbk")}
PLAYER = 1


@pytest.fixture(scope="module")
def kiosk(boot):
    """The guest's ports outlast the start of a shutdown, so that the last tap is answered."""
    return boot((800, 480), start="home", pin=PIN, files={
        "/etc/systemd/system/test-port@.service.d/to-the-end.conf":
            "[Service]\nSlice=system.slice\n"})


@pytest.fixture(scope="module")
def stick(kiosk):
    write_tree(kiosk.twin.folder / STICK, LISTS)
    return Stick(kiosk.guest, LISTS)


def saved_file(kiosk, stick, ending, folder):
    """Pulls the stick as soon as the screen allows, and copies out the file that it names."""
    notice = kiosk.twin["notice"]["text"]
    assert "safe to pull" in notice
    stick.pull()
    files = stick.files()
    (name,) = (name for name in files if name in notice)
    file = (folder / name).with_suffix(ending)
    file.write_bytes(files[file.name])
    return file


def stats(rows):
    header, *rows = ([str(cell).strip() for cell in row] for row in rows)
    columns = [header.index(title) for title in (
        "Number", "Name", "Score", "Hands since last export", "Solved alone in all")]
    return [tuple(row[column] for column in columns) for row in rows]


def check_report(kiosk, stick, folder):
    expected = [(*pupil, *(("20", "2", "1") if place == PLAYER else ("0", "0", "0")))
                for place, pupil in enumerate(PUPILS)]
    workbook = saved_file(kiosk, stick, ".xlsx", folder)
    assert stats(openpyxl.load_workbook(workbook).active.values) == expected
    text = stick.files()[workbook.with_suffix(".csv").name].decode("utf-8-sig")
    assert stats(csv.reader(io.StringIO(text))) == expected


def test_workbooks_are_read_and_a_gbk_list_is_imported_whose_pupil_plays(kiosk, stick):
    stick.plug()
    kiosk.plug_touchscreen()
    kiosk.unlock()
    kiosk.tap("stick")
    for place, path in enumerate(LISTS):
        kiosk.tap("back" if place else "import")
        assert path.split("/")[-1] in kiosk.twin[f"file{place}"]["text"]
        kiosk.tap(f"file{place}")
        assert [(row["value"], row["text"]) for name, row in kiosk.twin.items().items()
                if name.startswith("row")] == PUPILS
    kiosk.tap("import", "back", "back", "back", "solo", f"pupil{PLAYER}")
    assert stick.bytes_written() == 0
    stick.pull()
    kiosk.win()  # the lesson, which does not count as solved alone
    kiosk.win()
    kiosk.tap("home")


def test_a_stick_pulled_in_mid_write_is_named_as_the_cause(kiosk, stick):
    kiosk.unlock()
    kiosk.tap("stick")
    stick.plug(bytes_per_second=1024)
    kiosk.tap_in_guest("report")
    stick.pull_after(2048)
    with kiosk.twin.mishap("pulled"):
        kiosk.press_on_twin("report")
    kiosk.expect()
    assert "pulled out too early" in kiosk.twin["notice"]["text"]
    assert stick.files(leaving_out=".part") == LISTS
    kiosk.tap("back")


def test_the_next_report_has_the_hands_as_not_yet_exported(kiosk, stick, tmp_path):
    stick.plug()
    kiosk.tap("report")
    check_report(kiosk, stick, tmp_path)
    kiosk.tap("back")


def test_a_worksheet_is_saved_in_chinese_on_exfat(kiosk, tmp_path):
    stick = Stick(kiosk.guest, format="exfat").plug()
    kiosk.tap("worksheets", "language", "save")
    sheet = saved_file(kiosk, stick, ".pdf", tmp_path)
    text = run("pdftotext", sheet, "-")
    assert "姓名" in text and text == run("pdftotext", kiosk.twin.folder / STICK / sheet.name, "-")
    kiosk.tap("back", "back")


def test_a_backup_is_saved_on_ntfs_and_restored_onto_an_empty_device(kiosk, tmp_path):
    stick = Stick(kiosk.guest, format="ntfs").plug()
    kiosk.tap("backup")
    backup = saved_file(kiosk, stick, ".make24", tmp_path)
    shutil.copy(backup, kiosk.twin.folder / STICK)
    assert "3 pupils and 2 hands" in run(ROOT / "build/make24", "restore", backup,
                                         "--config=/dev/null", f"--state={tmp_path}/state")

    kiosk.start(start="home", pin=PIN)
    stick.plug()
    kiosk.unlock()
    kiosk.tap("stick", "restore", "file0", "yes", "back", "classes", "class0", f"pupil{PLAYER}")
    stick.pull()
    assert [kiosk.twin.value(figure) for figure in ("plot", "score")] == ["2", "20"]
    assert kiosk.property("NRestarts") == "0"


def test_on_an_overlay_the_teacher_is_told_that_nothing_is_saved(kiosk):
    kiosk.guest.run("mkdir /run/upper /run/work\nmount -t overlay overlay /var/lib "
                    "-o lowerdir=/var/lib,upperdir=/run/upper,workdir=/run/work")
    with kiosk.twin.mishap("overlay"):
        kiosk.start(start="home", pin=PIN)
        kiosk.unlock()
    assert kiosk.twin.value("not_saving") == "overlay"


def test_it_switches_off_in_good_order(kiosk):
    guest = kiosk.guest
    kiosk.tap("switch_off")
    kiosk.tap_in_guest("yes")
    assert guest.process.wait(PATIENCE) == 0
    guest.power_off()
    assert "reboot: Power down" in (guest.folder / "serial.log").read_text(errors="replace")
    # An ext4 volume that is still mounted, or was cut off, has the feature "needs recovery".
    run("qemu-img", "dd", "-f", "qcow2", "bs=4096", "count=1", "if=disk.qcow2", "of=start",
        cwd=guest.folder)
    assert not (guest.folder / "start").read_bytes()[1024 + 0x60] & 4
