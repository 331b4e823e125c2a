"""The stick's jobs by touch, with a folder standing in for the stick."""
import csv
import shutil
import subprocess

import openpyxl
import pytest
from classroom import go, go_home, miss, texts, unlock, win

LIST = "三年级二班名单\r\n\r\n序号,性别,姓名\r\n01,男,王小明\r\n02,女,欧阳子萱\r\n03,男,=1+1\r\n合计,,3\r\n"


def rows(device):
    return [(item["value"], item["text"]) for name, item in device.items().items()
            if name.startswith("row")]


def import_list(device):
    unlock(device, "stick import file0 import")
    assert device.value("notice") == "done"
    go_home(device)


@pytest.fixture
def listed(switch_on, stick):
    (stick / "三二班.csv").write_bytes(LIST.encode("gbk"))
    return switch_on()


def test_nothing_changes_until_the_preview_is_accepted(listed):
    unlock(listed, "stick import file0")
    assert rows(listed) == [("01", "王小明"), ("02", "欧阳子萱"), ("03", "=1+1")]
    go(listed, "back back back classes")
    assert "empty" in listed


def test_a_list_comes_in_and_the_report_has_the_hand(listed, stick):
    import_list(listed)
    go(listed, "solo pupil1")
    assert listed["who"]["text"] == "欧阳子萱"
    win(listed)
    go(listed, "home")
    unlock(listed, "stick report")
    assert "safe to pull" in listed["notice"]["text"]

    workbook, = stick.glob("*.xlsx")
    assert workbook.name in listed["notice"]["text"]
    cells = list(openpyxl.load_workbook(workbook).active.iter_rows())
    pupils = [row for row in cells if row[0].value == "三二班"]
    assert [(row[1].value, row[2].value, row[2].data_type, row[4].value) for row in pupils] == [
        ("01", "王小明", "s", 0), ("02", "欧阳子萱", "s", 10), ("03", "=1+1", "s", 0)]
    with open(workbook.with_suffix(".csv"), encoding="utf-8-sig", newline="") as file:
        assert [row[2] for row in csv.reader(file)][1:] == ["王小明", "欧阳子萱", "'=1+1"]


def test_a_stuck_pupil_stands_out_in_the_workbook(school, stick):
    go(school, "solo pupil1")
    miss(school, "1 3 3 3", times=5)
    go(school, "home")
    unlock(school, "stick report")
    workbook, = stick.glob("*.xlsx")
    rows = openpyxl.load_workbook(workbook).active.iter_rows(min_row=2)
    assert [(row[1].value, cell.value) for row in rows for cell in row if cell.fill.fill_type] == [
        ("2", "Stuck: Two-part sums")]


def test_an_export_never_overwrites_and_starts_a_new_count(school, stick):
    go(school, "solo pupil0")
    win(school)
    go(school, "home")
    unlock(school, "stick report back")
    first = {path: path.read_bytes() for path in stick.iterdir()}
    go(school, "report back back classes class0")
    assert len(list(stick.iterdir())) == 2 * len(first) == 4
    assert all(path.read_bytes() == content for path, content in first.items())
    assert (school.value("pupil0"), school["since"]["text"]) == ("0", "Since the last report")


def test_importing_again_keeps_progress(listed, stick):
    import_list(listed)
    go(listed, "solo pupil1")
    win(listed)
    go(listed, "home")
    (stick / "三二班.csv").write_text("学号\t姓名\n04\t李思雨\n02\t欧阳子萱\n", encoding="utf-16")
    import_list(listed)
    go(listed, "solo")
    names = texts(listed, "pupil")
    assert sorted(names) == sorted(["李思雨", "欧阳子萱", "王小明", "=1+1"])
    go(listed, f"pupil{names.index('欧阳子萱')}")
    assert listed.value("score") == "10"


def test_a_list_finds_its_class_under_any_name_and_says_who_changes(listed, stick):
    import_list(listed)
    (stick / "三二班.csv").unlink()
    (stick / "spring.csv").write_text("01,王小明\n02,欧阳子轩\n03,=1+1\n", encoding="utf-8")
    unlock(listed, "stick import file0")
    assert (listed["target"]["text"], listed.value("target")) == ("三二班", "1")
    assert "欧阳子萱 → 欧阳子轩" in listed["summary"]["text"]
    go(listed, "target add")
    assert (listed["target"]["text"], listed.value("target")) == ("spring", "0")

    (stick / "spring.csv").write_text("01,Ada Pemberly\n02,Bo Lindqvist\n")
    go(listed, "back file0")
    assert listed["target"]["text"] == "spring"
    go(listed, "target class0")
    assert "Is it the right class?" in listed["summary"]["text"]


def test_a_namesake_is_pointed_out_and_no_number_is_used_twice(switch_on, stick):
    (stick / "4B.csv").write_text("No.,Name\n1,Ada Test\n2,Bo Test\n3,Cy Test\n")
    device = switch_on()
    import_list(device)
    (stick / "4B.csv").write_text("No.,Name\n1,Ada Test\n2,Di Test\n77,Cy Test\n")
    unlock(device, "stick import file0")
    summary = device["summary"]["text"]
    assert "3 Cy Test → 77" in summary and "kept (1): Bo Test" in summary
    go(device, "import")
    go_home(device)
    go(device, "solo")
    assert [device.value(f"pupil{place}") or "" for place in range(4)] == ["1", "2", "77", ""]


def test_the_sheet_and_the_columns_can_be_corrected(switch_on, stick):
    workbook = openpyxl.Workbook()
    for sheet, pupil in ((workbook.active, "Ada"), (workbook.create_sheet("4C"), "Bo")):
        sheet.append(["No.", "Name", "Known as"])
        sheet.append([7, f"{pupil} Pemberly", pupil])
    workbook.save(stick / "year 4.xlsx")
    device = switch_on()
    unlock(device, "stick import file0 sheet")
    assert rows(device) == [("7", "Bo Pemberly")]
    go(device, "name_column")
    assert rows(device) == [("7", "Bo")]
    go(device, "import")
    go_home(device)
    go(device, "solo")
    assert texts(device, "pupil") == ["Bo"]


def test_the_encoding_can_be_corrected_even_by_way_of_one_that_does_not_fit(switch_on, stick):
    (stick / "4B.txt").write_bytes("No.;Name\n1;Renée Ådahl\n".encode("cp1252"))
    device = switch_on()
    unlock(device, "stick import file0")
    assert "Read as Windows-1252. If names look wrong, tap Encoding." in device["summary"]["text"]
    seen = []
    for _ in range(9):
        go(device, "encoding")
        assert device.screen == "preview"
        seen.append(device["encoding"]["text"])
    assert len(set(seen)) == 9 and rows(device) == [("1", "Renée Ådahl")]


def test_a_name_that_cannot_be_drawn_is_pointed_out_and_shown_by_number(switch_on, stick):
    (stick / "4B.csv").write_text("No.,Name\n1,Ada Pemberly\n12,王𠮷\n", encoding="utf-8")
    device = switch_on()
    unlock(device, "stick import file0")
    assert "shown by number: 12" in device["summary"]["text"]
    go(device, "import")
    go_home(device)
    go(device, "solo")
    assert texts(device, "pupil") == ["Ada Pemberly", "12"]


@pytest.mark.parametrize("files, way, cause", [
    ({}, "import", "no class list on this stick"),
    ({}, "restore", "no backup on this stick"),
    ({}, "report", "no class yet"),
    ({"a.csv": b"%PDF-1.4\n"}, "import file0", "another kind"),
    ({"a.csv": b"x" * 11_000_000}, "import file0", "10 MB"),
    ({"a.make24": b"1,Ada\n"}, "restore file0", "not a make24 backup"),
    (None, "import", "No USB stick"), (None, "worksheets save", "No USB stick")],
    ids=lambda value: value if isinstance(value, str) else "")
def test_each_refusal_names_its_cause(switch_on, stick, files, way, cause):
    for name, content in (files or {}).items():
        (stick / name).write_bytes(content)
    if files is None:
        shutil.rmtree(stick)
    device = switch_on()
    unlock(device, f"stick {way}")
    assert device.value("notice") == "warning" and cause in device["notice"]["text"]
    go_home(device)


def test_a_stick_with_too_many_lists_says_so(switch_on, stick):
    for number in range(201):
        (stick / f"{number}.csv").write_text("1,Ada\n")
    device = switch_on()
    unlock(device, "stick import")
    assert "more files than are shown" in device["note"]["text"]


def test_the_screen_says_not_to_pull_while_it_works(switch_on):
    device = switch_on()
    unlock(device, "stick")
    assert "safe" in device
    device.do("disk slow", "press backup")
    assert "safe" not in device and "Do not pull" in device["busy"]["text"]
    device.do("wait 170000", "disk fast", "wait 100")
    assert device.value("notice") == "done"


def test_a_worksheet_follows_its_own_choices_and_leaves_the_rules_alone(switch_on, stick):
    device = switch_on()
    unlock(device, "stick worksheets language paper cards save")
    sheet, = stick.glob("*.pdf")
    assert "(letter)" in subprocess.check_output(["pdfinfo", sheet], text=True)
    assert "答案" in subprocess.check_output(["pdftotext", sheet, "-"], encoding="utf-8")
    go_home(device)
    go(device, "solo")
    assert "card3" in device and device["hint"]["text"] == "Hint"
