"""A list that holds several classes, imported from a shell and by touch."""
import csv

import pytest
from classroom import go, go_home, texts, unlock, win
from mixed_lists import GRADES


def grade_of(classes, size):
    return "学号,姓名,班级\n" + "".join(f"{number},Pupil {place}x{number},三({place})班\n"
                                  for place in range(1, classes + 1)
                                  for number in range(1, size + 1))


@pytest.fixture
def bring_in(run, tmp_path):
    def bring(content, *options):
        data = content.encode() if isinstance(content, str) else content
        (tmp_path / "all.csv").write_bytes(data)
        return run("roster", "import", "all.csv", "--state=state", "--config=/dev/null", *options)
    return bring


@pytest.fixture
def pupils(run, tmp_path):
    """Class, number and name, as the report has them."""
    def read():
        assert run("report", "out.csv", "--state=state", "--config=/dev/null").returncode == 0
        with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
            return [tuple(row[:3]) for row in csv.reader(file)][1:]
    return read


@pytest.mark.parametrize("layout", GRADES)
def test_split_makes_a_class_for_each_that_is_named(bring_in, pupils, layout):
    content, first, second = GRADES[layout]
    result = bring_in(content, "--split")
    assert result.returncode == 0, result.stderr
    assert pupils() == [(first, "1", "林小禾"), (first, "2", "周远帆"),
                        (second, "1", "何芮"), (second, "2", "孟子昂")]
    assert "More than one" not in result.stderr and "mixes" not in result.stderr


def test_a_grade_too_big_for_a_class_needs_split(bring_in, pupils):
    refused = bring_in(grade_of(12, 50))
    assert refused.returncode == 1 and "--split" in refused.stderr
    assert bring_in(grade_of(12, 50), "--split").stdout.count("Pupils imported") == 12
    assert len(pupils()) == 600


def test_splitting_again_matches_each_class_and_names_the_doubts(bring_in, pupils):
    bring_in(GRADES["titled"][0], "--split")
    again = bring_in(GRADES["titled"][0].replace("孟子昂", "孟子昴") + "3,罗星,三(2)班\n", "--split")
    assert "孟子昂" in again.stderr and "孟子昴" in again.stderr
    assert [name for _, _, name in pupils()] == ["林小禾", "周远帆", "何芮", "孟子昴", "罗星"]


@pytest.mark.parametrize("spelling", ["三{}班", "三（{}）班", "四({})班"])
def test_splitting_again_finds_the_classes_under_other_names(bring_in, pupils, spelling):
    rows = "班级,学号,姓名\n{},1,何芮\n{},1,罗星\n"
    bring_in(rows.format("三(1)班", "三(2)班"), "--split")
    again = bring_in(rows.format(spelling.format(1), spelling.format(2)), "--split")
    assert f"{spelling.format(2)} went into the class 三(2)班" in again.stderr
    assert pupils() == [("三(1)班", "1", "何芮"), ("三(2)班", "1", "罗星")]


def test_a_newcomer_alone_finds_the_class_in_another_spelling(bring_in, pupils):
    bring_in("班级,学号,姓名\n三(1)班,1,何芮\n", "--split")
    bring_in("班级,学号,姓名\n三1班,2,罗星\n", "--split")
    assert pupils() == [("三(1)班", "2", "罗星"), ("三(1)班", "1", "何芮")]


def test_a_new_class_of_known_pupils_is_pointed_out(bring_in):
    bring_in("学号,姓名\n1,何芮\n", "--class=3B")
    assert '--class "3B"' in bring_in("学号,姓名\n1,何芮\n", "--class=4B").stderr


@pytest.mark.parametrize("content, cause", [
    (grade_of(50, 1), "at most 50 classes"),
    (grade_of(201, 1), "limit of 200 classes"),
    (grade_of(1, 2) + grade_of(1, 101).replace("三(1)", "四(1)"), "四(1)班 would have more"),
    (grade_of(1, 2) + grade_of(1, 100).replace("三(1)班", "Oak"), "Oak would have more"),
    ("学号,姓名\n1,何芮\n", "No column of classes")], ids=range(5))
def test_a_refused_grade_imports_no_class(bring_in, pupils, content, cause):
    bring_in("No,Name\n777,Tilda Marsh\n", "--class=Oak")
    result = bring_in(content, "--split")
    assert (result.returncode, result.stdout) == (1, "") and cause in result.stderr
    assert pupils() == [("Oak", "777", "Tilda Marsh")]


def test_split_goes_with_neither_class_nor_show(bring_in, run):
    assert bring_in(grade_of(2, 2), "--split", "--class=4B").returncode == 2
    assert run("roster", "show", "all.csv", "--split").returncode == 2


def classes_on(device):
    go_home(device)
    unlock(device, "classes")
    return [(name, device.value(f"class{i}")) for i, name in enumerate(texts(device, "class"))]


def test_only_the_ticked_classes_are_imported(switch_on, stick):
    (stick / "all.csv").write_text(grade_of(4, 30))
    device = switch_on()
    unlock(device, "stick import file0")
    assert "4 classes" in device["summary"]["text"] and not device["import"]["enabled"]
    go(device, "by_class class0 class1 class3 class0 done")
    assert (device["target"]["text"], device["row0"]["text"]) == ("三(2)班", "Pupil 2x1")
    while device["next"]["enabled"]:
        go(device, "next")
    assert (device["target"]["text"], device["row29"]["text"]) == ("三(4)班", "Pupil 4x30")
    go(device, "import")
    assert "2 classes: 60" in device["notice"]["text"]
    assert classes_on(device) == [("三(2)班", "30"), ("三(4)班", "30")]


def test_with_no_tick_a_small_mixed_list_is_one_class(switch_on, stick):
    (stick / "club.csv").write_text(grade_of(3, 2))
    device = switch_on()
    unlock(device, "stick import file0 import")
    assert classes_on(device) == [("club", "6")]


def test_next_year_s_grade_finds_its_classes_by_their_pupils(switch_on, stick):
    (stick / "all.csv").write_text(GRADES["titled"][0])
    device = switch_on()
    unlock(device, "stick import file0 by_class all done import")
    go_home(device)
    go(device, "solo class1 pupil0")
    win(device)
    go(device, "home")
    (stick / "all.csv").write_text(GRADES["titled"][0].replace("三", "四") + "1,罗星,三(1)班\n")
    unlock(device, "stick import file0 by_class all done next")
    assert (device["title"]["text"], device["target"]["text"]) == ("四(2)班", "三(2)班")
    go(device, "import")
    assert classes_on(device) == [("三(1)班", "2"), ("三(2)班", "2"), ("三(1)班 (2)", "1")]
    go(device, "class1")
    assert device.value("pupil0") == "1"


def test_each_class_can_be_sent_to_another(switch_on, stick):
    (stick / "all.csv").write_text(GRADES["titled"][0])
    (stick / "Oak.csv").write_text("No\n1\n2\n")
    device = switch_on()
    unlock(device, "stick import file0 import back import file1 by_class all done next")
    go(device, "target class0 import")
    assert classes_on(device) == [("Oak", "2"), ("三(1)班", "2")]
