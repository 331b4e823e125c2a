"""`make24 roster`: reading class lists, refusing them, and importing them."""
import csv
import os
import random
import struct
import subprocess
from pathlib import Path

import pytest
from list_layouts import EN, EN_CSV, LAYOUTS, ZH, ZH_CSV, ZH_ROWS
from school_lists import WHOLE_CLASS
from workbooks import inline, parts, record, with_stream_named, xls, xls_with, xlsx, zipped

SAMPLES = sorted((Path(__file__).parent / "rosters").glob("*.expected"))
MEGABYTE = 1 << 20


def printed(people):
    return "".join(person.replace(" ", "\t", 1) + "\n" for person in people.split("|"))


@pytest.fixture
def roster(run, tmp_path):
    """The file's ending is always .xls, since it must make no difference."""
    def run_on(content, *options, action="show", **how):
        (tmp_path / "4B.xls").write_bytes(content.encode() if isinstance(content, str) else content)
        return run("roster", action, "4B.xls", "--config=/dev/null", *options, **how)
    return run_on


def assert_refused(result, cause, status=1):
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("expected", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_reads_as_expected(run, expected):
    result = run("roster", "show", expected.with_suffix(""))
    assert (result.returncode, result.stdout) == (0, expected.read_text())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read(roster, layout):
    content, people = LAYOUTS[layout]
    result = roster(content)
    assert (result.returncode, result.stdout) == (0, printed(people)), result.stderr


def test_an_ordinary_list_earns_no_remark(roster):
    assert roster(ZH_CSV).stderr == ""


REMARKS = {
    "mixes classes, such as 3A and 3B": ("Class,No.,Name\n3A,1,Al\n3B,2,Bo\n", "1 Al|2 Bo"),
    "Not read: Ruth Alder.": ("Name,Role\nAl,student\nRuth Alder,teacher\n", "1 Al"),
    "Not read: 林小禾.": ("记录,组员\n林小禾,何芮、罗星\n", "1 何芮|2 罗星"),
    "Not read: 林小禾, 罗星.": ("组长,组员,\n林小禾,何芮,罗星\n", "1 何芮"),
    "Not read: 王五, 张三.": ("组号,组长,组员\n1,张三,张三、李四\n2,王五,\n", "1 张三|2 李四"),
    "Not read: Al, Di.": ('Leader,Members\nAl,"Bo, Cy"\nDi,"Ed, Flo, Gus"\n',
                          "1 Bo|2 Cy|3 Ed|4 Flo|5 Gus"),
    "Not read: Bo Park.": ("No,Team,Student 1,Student 2\n7,Red,Al Lee,Bo Park\n8,Blue,Cy Dunn,\n",
                           "7 Al Lee|8 Cy Dunn"),
    "Not read: Mrs Park, 9.": ("Al Lee,9\nMrs Park,9\nBo Dunn,9\n", "1 Al Lee|2 Bo Dunn"),
    "Not read: Bo Park, Di Moss.": ("Name,Student 1,Student 2\nAl,Bo Park,Di Moss\n", "1 Al"),
    "Not read: 95, 9.": ("张三,95\n李四,9\n", "1 张三|2 李四"),
    "Not read: 12.": ("Al Lee 12\nBo Park\nCy Dunn\n", "1 Al Lee|2 Bo Park|3 Cy Dunn"),
    "Not read: Nome.": ("Name\nAl\nNome\nName\nBo\n", "1 Al|2 Bo"),
    "Not read: Al Lee.": ("Al Lee\nNo,Name\n1,Cy Dunn\n", "1 Cy Dunn"),
    "Not read: 张三, 李四.": ("张三\n李四\n学号,姓名\n3,王五\n4,赵六\n", "3 王五|4 赵六"),
    "Not read: Sam, Ann.": ("Sam\nAnn\nNo,Name\n3,Tom\n4,Eva\n", "3 Tom|4 Eva"),
    "Not read: Sam Park, Ann.": ("Sam Park\nAnn\n1. Tom\n2. Eva\n3. Ian\n", "1 Tom|2 Eva|3 Ian"),
    "Not read: 李四, 赵六.": ("1 张三 李四\n2 王五 赵六\n", "1 张三|2 王五"),
    "Not read: Di, Ed.": ("Name,Role\nAl,Student\nBo,Student\nCy,Monitor\nDi,Substitute\n"
                          "Ed,Librarian\n", "1 Al|2 Bo|3 Cy"),
    "Not read: 赵六.": ("姓名,身份\n张三,学生\n李四,教师子女\n王五,学生\n赵六,保安\n",
                      "1 张三|2 李四|3 王五"),
    "Not read: Sum.": ("Name,Score\nAnn,12\nTom,13\nSum,25\n", "1 Ann|2 Tom"),
    "one pupil each: Bo.": ("Student,Parent,Email\nAl,Jo,a\nBo,Ed,b\nBo,Mo,c\nCy,Vi,d\nDi,Lu,e\n",
                            "1 Al|2 Bo|3 Cy|4 Di"),
    "such as 三年级 1 and 三年级 2.": ("年级,班级,姓名\n三年级,1,张三\n,2,李四\n", "1 张三|2 李四"),
    "Not read: Cy Dunn.": ("1,Al Lee\n2,Bo Park\nCy Dunn\n", "1 Al Lee|2 Bo Park"),
    "Columns A and C could both": ("Jo Lee,mum,Al Lee\nEd Lee,dad,Al Lee\nMo Dunn,mum,Cy Dunn\n"
                                   "Vi Park,dad,Bo Park\n",
                                   "1 Jo Lee|2 Ed Lee|3 Mo Dunn|4 Vi Park"),
    "with one name: 林小禾.": ("林小禾,林大山,爸爸\n林小禾,王秀,妈妈\n何芮,何大江,爸爸\n",
                            "1 林小禾|2 林小禾|3 何芮"),
    "Not read: 班长.": ("林小禾\n周远帆 班长\n何芮\n", "1 林小禾|2 周远帆|3 何芮"),
    "Not read: van der.": ("Roepnaam,Tussenvoegsel,Achternaam\nDaan,van der,Berg\n", "1 Daan Berg"),
    "Not read: Bo Lee.": ("Name" + ",x" * 40 + ",Name\nAl" + "," * 41 + "Bo Lee\n", "1 Al"),
    "Not read: Cy Lee.": (",Cy Lee\nNo,Name\n1,Al\n", "1 Al"),
    "left out: 1, the first being row 3": ("No,Name,Note\n1,Al,\n,,Bo Lee\n", "1 Al"),
    "one pupil each: Al.": ("No,Name,Parent\n7,Al,Jo\n7,Al,Ed\n", "7 Al"),
    "with one name: Al.": ("No,Name\n7,Al\n8,Al\n", "7 Al|8 Al"),
    "several pupils: 1, the first being row 2": ("何芮\n林小禾 罗星\n", "1 何芮|2 林小禾|3 罗星"),
    "read as one: 1, the first in row 2": ("姓名\n白玛 卓嘎\n", "1 白玛卓嘎"),
    "class above them": ("Class,Name\n3A,Al\n,Bo\n3B,Cy\n", "1 Al|2 Bo|3 Cy"),
    "could both be the names": ("1,张三,张大\n2,李四,李大\n", "1 张三|2 李四"),
    "A and B were joined": ("Müller,Ana\nPark,Sam\n", "1 Müller Ana|2 Park Sam"),
    "More than one pupil has the number 1.": ("No,Name\n1,Al\n1,Bo\n", "1 Al|1 Bo"),
    "no name were left out: 1, the first in row 4": ("No,Name\n1,Al\n\n2,\n", "1 Al"),
    "left out: 1, the first being row 2": ("Al Lee\nMrs Park\n", "1 Al Lee"),
    "cut short: 1, the first in row 2": (f"No,Name\n1,{'张' * 41}\n", f"1 {'张' * 39}…"),
    "over the limit of 24 digits": (f"No,Name\n{'1' * 25},Al\n", " Al"),
    "as in 2.02401E+11": ("学号,姓名\n2.02401E+11,张三\n2.02401E+11,李四\n", "1 张三|2 李四"),
    "row 3 has lost characters": (b"\xef\xbb\xbfName\nAl\nB\xffo\n", "1 Al|2 B?o"),
    "cannot draw the name 王𠮷": ("7,王𠮷\n", "7 王𠮷"),
    "Sheet 一班 was read": (xls({"一班": ZH_ROWS, "二班": ZH_ROWS[:3]}), ZH),
}


@pytest.mark.parametrize("remark", REMARKS)
def test_what_is_doubtful_is_remarked_on(roster, remark):
    content, people = REMARKS[remark]
    result = roster(content)
    assert (result.returncode, result.stdout) == (0, printed(people))
    assert remark in result.stderr


@pytest.mark.parametrize("text, name", [
    ("学号,姓名\n1,张三\n2,李四\n王五,三1班\n", "王五"),
    ("三(1)班 班长：张三\n李四\n王五\n", "张三"),
    ("No,Name,No,Name\n1,Tilda Marsh,3,Ava Chen\n2,Owen Park,Leo Diaz,\n", "Leo Diaz"),
    ("No,Name\n1,Tilda Marsh\n2,,Owen Park\n3,Ava Chen\n", "Owen Park")])
def test_a_name_in_the_wrong_place_is_quoted(roster, text, name):
    assert name in roster(text).stderr


def test_missing_fonts_do_not_fail_it(roster, tmp_path):
    result = roster(EN_CSV, env={**os.environ, "MAKE24_FONT_DIR": str(tmp_path)})
    assert (result.returncode, result.stdout) == (0, printed(EN))
    assert "not checked against the fonts" in result.stderr


def locked_xls(stream):
    return stream[:20] + record(0x2F, bytes(6)) + stream[20:]


def with_doctype():
    package = parts(inline("&a;"))
    package["xl/pupils.xml"] = '<!DOCTYPE a [<!ENTITY a "Al">]>' + package["xl/pupils.xml"]
    return zipped(package)


XLS = xls({"a": ZH_ROWS})
REFUSALS = {
    "empty": ("", "is empty"),
    "header-alone": ("学号,姓名\n", "is empty"),
    "figures": ("1,90,85\n2,70,65\n", "No column of names"),
    "only-groups": ("序号,专业\n1,园艺设计\n2,园艺设计\n3,机械\n4,机械\n", "No column of names"),
    "group-too-big-for-its-cell": ("Team,Members\nRed," + "; ".join(["Tilda Marsh"] * 30),
                                   "Row 2 has too many"),
    "prose": ("Please bring a packed lunch and a coat on the day of the trip.\n",
              "No column of names"),
    "class-in-one-cell": (xlsx({"a": [["名单"], ["、".join(WHOLE_CLASS)]]}), "Row 2 has too many"),
    "open-quote": ('No,Name\n1,"Al\n2,Bo\n', "row 2 is never closed"),
    "noise": (random.Random(1).randbytes(3000), "neither text nor a spreadsheet"),
    "big5": ("座號,姓名\n1,陳小明\n2,林美玲\n".encode("big5"), "Choose another encoding"),
    "pdf": (b"%PDF-1.7\n", "(PDF)"),
    "docx": (zipped({"word/document.xml": "<a/>"}), "(Word)"),
    "ods": (zipped({"content.xml": "<a/>"}), "(OpenDocument)"),
    "doc": (with_stream_named(XLS, "WordDocument"), "(Word)"),
    "locked-xlsx": (with_stream_named(XLS, "EncryptedPackage"), "password"),
    "locked-xls": (xls_with(ZH_ROWS, locked_xls), "password"),
    "half-an-xlsx": (xlsx({"a": ZH_ROWS})[:3000], "damaged"),
    "half-an-xls": (XLS[:3000], "damaged"),
    "broken-xml": (zipped(parts(inline("Al") + "<row>")), "damaged"),
    "missing-string": (zipped(parts('<row><c t="s"><v>9</v></c></row>')), "damaged"),
    "entities": (with_doctype(), "damaged"),
    "sheets": ("<html>" + "<table></table>" * 201, "200 sheets"),
}


@pytest.mark.parametrize("kind", REFUSALS)
def test_an_unreadable_file_is_refused_with_its_cause(roster, kind):
    content, cause = REFUSALS[kind]
    assert_refused(roster(content), cause)


def test_what_is_no_file_is_refused_at_once(run, tmp_path):
    os.mkfifo(tmp_path / "pipe.csv")
    assert_refused(run("roster", "show", "pipe.csv"), "not a file")
    assert_refused(run("roster", "show", "."), "not a file")
    assert_refused(run("roster", "show", "gone.csv"), "No such file")


def test_messages_follow_the_language(roster):
    assert_refused(roster("", "--set=language=zh"), "名单是空的")


def test_the_limit_on_size(roster):
    assert_refused(roster(bytes(10 * MEGABYTE + 1)), "10 MB")
    whole = zipped({**parts(inline("Al")), "photo": bytes(10 * MEGABYTE - 4096)}, method=0)
    assert roster(whole).stdout == "1\tAl\n"


def test_the_limit_on_unpacking_trusts_no_stated_size(roster):
    size = 26 * MEGABYTE
    package = zipped({**parts(inline("Al")), "a": bytes(size), "b": bytes(size)})
    assert_refused(roster(package), "50 MB")
    assert_refused(roster(package.replace(struct.pack("<I", size), struct.pack("<I", 9))), "50 MB")


def test_the_limit_on_rows(roster):
    result = roster("".join(f"{i},Al\n\n,\n" for i in range(5000)))
    assert result.stdout.count("\n") == 5000 and "a class holds 100" in result.stderr
    assert_refused(roster("1,Al\n" * 5001), "5,000 rows")
    assert_refused(roster("1.张三 " * 500_000), "5,000 rows")
    assert_refused(roster(zipped(parts(inline("Al") * 5001))), "5,000 rows")
    assert_refused(roster(xls({"a": [[1]] * 2501, "b": [[1]] * 2500})), "5,000 rows")


@pytest.mark.plain_too
def test_the_limit_on_memory(roster, program):
    if program.parent.name != "build":
        pytest.skip("a sanitizer aborts at the limit, and an emulator does not set it")
    assert_refused(roster(zipped(parts("<a>" * 8_000_000))), "256 MB of memory")


def test_a_million_empty_rows_are_no_content(roster):
    rows = inline("Al") + '<row s="1"/>' * 1_000_000 + inline("Bo")
    assert roster(zipped(parts(rows))).stdout == "1\tAl\n2\tBo\n"


def test_choices_override_guesses(roster):
    assert roster("郑伟".encode("gbk"), "--encoding=windows-1252").stdout == "1\tÖ£Î°\n"
    assert roster(xls({"a": ZH_ROWS, "b": [["Al"]]}), "--sheet=2").stdout == "1\tAl\n"
    table = "No,First,Last,Code\n1,Sam,Park,77\n"
    for columns, person in {"D,B": "77 Sam", "-,3": "1 Park", "a,c,b": "1 Park Sam",
                            "D,-": "77 "}.items():
        assert roster(table, f"--columns={columns}").stdout == printed(person)
    assert_refused(roster(table, "--columns=A,F"), "No pupils were found")
    assert_refused(roster(XLS, "--sheet=2"), "no sheet 2: the file has 1")


@pytest.mark.parametrize("option", ["--encoding=big6", "--sheet=0", "--columns=A", "--columns=A,A",
                                    "--columns=A,AG", "--columns=A,B,C,D", "--class=4B", "more"])
def test_a_wrong_call(roster, option):
    assert_refused(roster(EN_CSV, option), option.split("=")[0].replace("more", "FILE"), status=2)


@pytest.fixture
def bring_in(roster):
    return lambda content, *options: roster(content, "--state=state", *options, action="import")


def reported(run, tmp_path):
    """Class, number and name, as the report has them."""
    assert run("report", "out.csv", "--state=state", "--config=/dev/null").returncode == 0
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        return [tuple(row[:3]) for row in csv.reader(file)][1:]


def test_an_import_makes_a_class_named_for_the_file_and_the_next_updates(bring_in, run, tmp_path):
    assert bring_in(EN_CSV).stdout == "Pupils imported into 4B: 3.\n"
    again = bring_in("No,Name\n3,Sam Park\n4,Al Lee\n1,Ana Müller\n", "--class=4B ").stdout
    assert "New: 1." in again and "progress: 2." in again and "staying in the class: 1." in again
    assert bring_in("7,张三\n", "--class=五班").returncode == 0
    assert reported(run, tmp_path) == [("4B", "3", "Sam Park"), ("4B", "4", "Al Lee"),
                                       ("4B", "1", "Ana Müller"), ("4B", "2", "José O'Neil"),
                                       ("五班", "7", "张三")]


def test_a_refused_import_makes_nothing(bring_in, tmp_path):
    assert_refused(bring_in("".join(f"{i},Al\n" for i in range(101))), "a class holds 100")
    assert_refused(bring_in(b"%PDF-"), "PDF")
    assert not (tmp_path / "state").exists()


def test_an_import_that_cannot_be_saved_fails(bring_in, tmp_path):
    (tmp_path / "file").write_text("is in the way")
    result = bring_in(EN_CSV, "--state=file/state")
    assert (result.returncode, result.stdout) == (1, "")
    assert "Nothing is being saved" in result.stderr


def test_commands_on_the_services_records_take_its_settings_too(program, tmp_path):
    """Each command sees the test's folder in place of /var/lib, in a namespace of its own."""
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"], capture_output=True).returncode:
        pytest.skip("this user may not make a namespace")

    def output_of(*arguments):
        return subprocess.run(
            [*private, "sh", "-c", 'mount --bind . /var/lib && exec "$@"', "sh", program,
             "--config=/dev/null", *arguments], cwd=tmp_path, timeout=120, encoding="utf-8",
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout

    (tmp_path / "make24").mkdir()
    (tmp_path / "make24/teacher.conf").write_text("language = zh\n")
    (tmp_path / "4B.csv").write_text(EN_CSV)
    assert "导入" in output_of("roster", "import", "4B.csv")
    output_of("report", "out.csv")
    assert "姓名" in (tmp_path / "out.csv").read_text()
    assert "备份" in output_of("restore", "4B.csv")
