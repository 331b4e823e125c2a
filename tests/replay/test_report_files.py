"""make24 report, opened with Python's csv and openpyxl."""
import csv
import datetime
import os
import re
import shutil
import sqlite3
import time
from contextlib import closing

import openpyxl
import pytest
from file_limit import files_of_at_most
from state_files import FIXTURES

STATE = ["--state=state", "--config=/dev/null"]
both_formats = pytest.mark.parametrize("ending", ["csv", "xlsx"])


@pytest.fixture
def sql(tmp_path):
    """With several rows of values, the statement runs for each."""
    def execute(statement, *rows):
        with closing(sqlite3.connect(tmp_path / "state" / "records.db")) as records, records:
            return [records.execute(statement, row).fetchall() for row in rows or [()]][-1]
    return execute


@pytest.fixture
def enrol(sql, tmp_path):
    """Writes format 1, which has no seals, for the game to migrate. Ids run against the order of
    the list, which the report must follow."""
    records = tmp_path / "state" / "records.db"

    def enrol_class(name, *people):
        if not records.exists() or sql("PRAGMA user_version") != [(1,)]:
            records.parent.mkdir(exist_ok=True)
            shutil.copyfile(FIXTURES / "records-1.db", records)
            for table in "classes", "pupils", "progress", "tallies", "hands":
                sql(f"DELETE FROM {table}")
        (last,), = sql("UPDATE device SET last_id = last_id + 1000 RETURNING last_id")
        sql("INSERT INTO classes (id, name) VALUES (?, ?)", (last, name))
        sql("INSERT INTO pupils (id, class, place, number, name) VALUES (?, ?, ?, ?, ?)",
            *[(last - place, last, place, *person) for place, person in enumerate(people, 1)])
    return enrol_class


@pytest.fixture
def report(run, tmp_path):
    """Gives the rows, with every cell as text."""
    def export(name, *options, remark="", **how):
        result = run("report", name, *STATE, *options, **how)
        assert result.returncode == 0 and remark in result.stderr, result.stderr
        assert bool(remark) == bool(result.stderr)
        if name.lower().endswith("xlsx"):
            rows = openpyxl.load_workbook(tmp_path / name).active.values
            return [["" if cell is None else str(cell) for cell in row] for row in rows]
        with open(tmp_path / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file, strict=True))
    return export


def give_hands(sql, name, date=0):
    sql("INSERT INTO tallies SELECT id, 20, 9, 6, 4, 5, 2, 1, 1, x'', ? FROM pupils WHERE name = ?",
        (date, name))
    sql("INSERT INTO hands SELECT id, ?1, ?1, 0, x'01020304', 13, 4, 0, 1, 0, ?2, 1, ?3"
        " FROM pupils WHERE name = ?4",
        *[(place, int(outcome), date, name) for place, outcome in
          enumerate("11111122223000000000", 1)])


@both_formats
def test_a_row_a_pupil_in_list_order(enrol, sql, report, ending):
    enrol("Owls", ("9", "Zoe Park"), ("2", 'Lee, "Al"'), ("", "王小明"))
    enrol("三(2)班", ("20240317", "Éva Roux"))
    give_hands(sql, "王小明")
    sql("INSERT OR REPLACE INTO progress SELECT id, 150, 0, 0, 4, 7, 1, x'' FROM pupils"
        " WHERE name = '王小明'")
    only = report(f"one.{ending.upper()}", "--class=三(2)班", "--set=language=zh")
    assert [row[:3] + row[14:15] for row in only] == [
        ["班级", "学号", "姓名", "情况"], ["三(2)班", "20240317", "Éva Roux", "还没做"]]
    assert only[0][6] == {"csv": "上次导出后 题数", "xlsx": "上次导出后\n题数"}[ending]

    header, *rows = report(f"all.{ending}")
    assert [row[:3] for row in rows] == [
        ["Owls", "9", "Zoe Park"], ["Owls", "2", 'Lee, "Al"'], ["Owls", "", "王小明"],
        ["三(2)班", "20240317", "Éva Roux"]]
    assert header[-1] == "Device" and re.fullmatch(r"make24-\w{4}", rows[2][-1])
    assert dict(zip(header[3:-1], rows[2][3:-1], strict=True)) == {
        "Journey chapter": "", "Stars": "0",
        "Not counted in all": "1", "Not counted since last export": "0",
        "Level": "4", "Score": "150", "Sprint best": "7", "Hands since last export": "15",
        "Solved alone since last export": "7", "With a hint since last export": "5",
        "Missed since last export": "3", "Hands in all": "20", "Solved alone in all": "9",
        "With a hint in all": "6", "Missed in all": "4", "Status": "Playing"}
    assert report(f"next.{ending}")[3][6:11] == ["0", "0", "0", "0", "20"]


def test_a_report_can_keep_the_counts(enrol, sql, report):
    enrol("Owls", ("1", "Ann"))
    give_hands(sql, "Ann")
    options = [["--keep-counts"], [], ["--keep-counts"]]
    assert [report(f"{i}.csv", *each)[1][6] for i, each in enumerate(options)] == ["15", "15", "0"]


FORMULAS = ["=1+1", "+86 10", "-Ann", "@SUM(A1)", "＝1+1", '=HYPERLINK("a","b")']
VALUES = ["007", "123456789012345678", "123456789012", "3-1", "1E5", "1.10", "May 4", "3月1日"]
PLAIN = ["0", "7", "12345678901", "3A", "A007", "May", "3年1班", "a=b", "<b>&amp;"]


def test_text_stays_text(enrol, report, tmp_path):
    texts = FORMULAS + VALUES + PLAIN
    enrol("=Owls", *[(text, text) for text in texts + ["\t=\uffff"]])

    marked = ["'" + text for text in FORMULAS] + [text + "\t" for text in VALUES] + PLAIN
    rows = report("a.csv")
    assert [row[:3] for row in rows[1:-1]] == [["'=Owls", text, text] for text in marked]
    assert rows[-1][2][0] not in "\t="
    raw = (tmp_path / "a.csv").read_bytes()
    assert raw.startswith(b"\xef\xbb\xbf") and raw.count(b"\n") == raw.count(b"\r\n") == len(rows)

    assert [row[:3] for row in report("a.xlsx")[1:-1]] == [["=Owls", text, text] for text in texts]
    for row in openpyxl.load_workbook(tmp_path / "a.xlsx").active.iter_rows(min_row=2):
        assert [cell.data_type for cell in row] == [*"sss", *"n" * 11, *"snnnns"]


def test_the_workbook_is_ready_to_read_and_print(enrol, sql, report, tmp_path):
    enrol("Owls", ("1", "Ann Lee"), ("2", "Maximiliana Featherstonehaugh"))
    enrol("Bats", ("1", "Bo Chen"))
    give_hands(sql, "Bo Chen", date=1_800_050_000)  # 15 January 2027, 21:53 UTC
    china = {**os.environ, "TZ": "CST-8"}
    assert [row[15] for row in report("a.csv", env=china)] == ["Last played", "", "", "2027-01-16"]
    report("a.xlsx", env=china)
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert sheet["P4"].value == datetime.datetime(2027, 1, 16)
    assert all(cell.font.bold for cell in sheet[1]) and sheet.freeze_panes == "D2"
    assert sheet.column_dimensions["C"].width > len(sheet["C3"].value)
    assert sheet.page_setup.orientation == "landscape" and sheet.print_title_rows == "$1:$1"
    assert [gap.id for gap in sheet.row_breaks.brk] == [3]


def test_an_export_is_dated_only_by_a_trusted_clock(enrol, sql, report):
    enrol("Owls", ("1", "Ann Lee"))
    before = int(time.time())
    report("a.csv", "--set=clock=trusted")
    (date,), = sql("SELECT export_date FROM classes")
    assert before - 2 <= date <= time.time() + 2  # a hardware clock may be a little off
    report("b.csv", "--set=clock=untrusted")
    assert sql("SELECT export_date FROM classes") == [(0,)]


@both_formats
def test_with_no_pupils_there_are_just_headers(report, ending):
    assert [row[0] for row in report(f"a.{ending}", remark="no pupils")] == ["Class"]


@both_formats
def test_a_failed_export_leaves_nothing_and_does_not_count(enrol, sql, run, tmp_path, ending):
    for name in "ABC":
        enrol(name * 120, *[(number, f"Ann {'e' * 100}") for number in range(1, 101)])
    (tmp_path / f"old.{ending}").write_text("mine")
    # Room for SQLite's index, and for the packed workbook but not for its scratch files.
    for name, how, cause in [("old", {}, "is there already"), ("no/a", {}, "No such file"),
                             ("a", files_of_at_most(40_000), "File too large")]:
        result = run("report", f"{name}.{ending}", *STATE, **how)
        assert result.returncode == 1 and cause in result.stderr
    assert sorted(os.listdir(tmp_path)) == [f"old.{ending}", "state"]
    assert (tmp_path / f"old.{ending}").read_text() == "mine"
    assert sql("SELECT sum(exports) FROM classes") == [(0,)]


def test_a_report_stands_though_the_export_cannot_be_noted(enrol, sql, report):
    enrol("Owls", ("1", "Ann Lee"))
    give_hands(sql, "Ann Lee")
    assert report("a.csv", remark="not noted", **files_of_at_most(2000))[1][6] == "15"
    assert report("b.csv")[1][6] == "15"


def test_what_is_refused_is_named_and_writes_nothing(enrol, sql, run, tmp_path):
    def refusal(status, *arguments):
        result = run("report", *arguments, *STATE)
        assert result.returncode == status and set(os.listdir(tmp_path)) <= {"state"}
        return result.stderr

    for arguments in [[], ["a.xls"], ["csv"], ["a.csv", "b.csv"]]:
        assert ".csv or .xlsx" in refusal(2, *arguments)
    assert "no classes yet" in refusal(1, "a.csv", "--class=Cats")
    enrol("Owls", ("1", "Ann Lee"))
    enrol("Bats", ("1", "Bo Chen"))
    assert "'Cats'; the classes are 'Owls', 'Bats'" in refusal(1, "a.csv", "--class=Cats")
    sql("PRAGMA user_version = 999")
    assert "newer" in refusal(1, "a.csv")
    os.remove(tmp_path / "state" / "records.db")
    os.mkdir(tmp_path / "state" / "records.db")
    assert "could not be read" in refusal(1, "a.csv")
