"""Every sound xls is read, and no damaged one is read in part."""
import pytest
from classroom import go, texts, unlock
from workbooks import xls
from xls_files import DAMAGED, PEOPLE, SOUND, excel_95


@pytest.fixture
def show(run, tmp_path):
    def run_on(content, *options):
        (tmp_path / "4B.xls").write_bytes(content)
        return run("roster", "show", "4B.xls", "--config=/dev/null", *options)
    return run_on


@pytest.mark.parametrize("habit", SOUND)
def test_a_sound_file_is_read(show, habit):
    result = show(SOUND[habit])
    assert result.stdout == PEOPLE, result.stderr


@pytest.mark.parametrize("fault", DAMAGED)
def test_a_damaged_file_is_refused(show, fault):
    result = show(DAMAGED[fault])
    assert (result.returncode, result.stdout) == (1, "") and "damaged" in result.stderr


def test_strings_that_fill_many_records_and_numbers_in_a_row(show):
    names = [f"Pupil {'ABé测'[i % 4] * (2 + i % 17)}{chr(0x4E00 + i) * (i % 2)}{chr(97 + i % 26)}"
             f"{chr(97 + i // 26 % 26)}" for i in range(2000)]
    rows = [[i + 0.25, i + 1, -i, name] for i, name in enumerate(names)]
    result = show(xls({"a": [["Score", "No.", "Debt", "Name"], *rows]}))
    assert result.stdout == "".join(f"{i}\t{name}\n" for i, name in enumerate(names, 1))


@pytest.mark.parametrize("name, codec, page, told", [
    ("张三", "gbk", 936, "CP936"), ("陳小明", "big5", 950, "CP950"),
    ("Анна Тестова", "cp1251", 1251, "CP1251"), ("Ana Müller", "cp1252", 0x8001, "CP1252"),
    ("Renée Test", "mac-roman", 10000, "MACINTOSH"), ("张三", "gbk", 367, "GB18030")])
def test_excel_95_is_read_in_its_code_page_which_is_named(show, name, codec, page, told):
    result = show(excel_95([name], codec, page, kind=0xD6))
    assert result.stdout == f"1\t{name}\n"
    assert told in result.stderr and "--encoding" in result.stderr


def test_a_wrong_code_page_can_be_overridden(show):
    assert show(excel_95(["张三"], "gbk", 1252), "--encoding=gbk").stdout == "1\t张三\n"
    assert "encoding" not in show(excel_95(["Al Lee"], "ascii", 1252)).stderr


def test_the_code_page_outlasts_a_correction_in_the_preview(switch_on, stick):
    (stick / "4B.xls").write_bytes(excel_95(["陳小明", "林美玲"], "big5", 950))
    device = switch_on()
    unlock(device, "stick import file0")
    assert "read as CP950" in device["summary"]["text"]
    go(device, "number_column number_column")
    assert texts(device, "row") == ["陳小明", "林美玲"]
