"""Standings, certificates, pages for parents, a pupil's misses, and a report so far."""
import csv
import re

import openpyxl
import pytest
from classroom import PIN, go, go_home, miss, type_text, unlock, win
from heats import attempt, open_contest
from journey import finish
from paper import check_key, check_way, pages_of, picture_of, poppler, puzzles_on, ways_in

ODD = ["=1+1", "@SUM(A1)", "Zoë (O'Neil) \\ %s {0}", "../a/b:c*?<d>|", "欧阳子萱"]
PLAIN = ["Ann Abbot", "Ben Birch", "Cy Cole", "Di Dunn", "Ed East"]


@pytest.fixture
def command(run):
    def succeed(*arguments):
        result = run(*arguments, "--state=state", "--config=/dev/null")
        assert result.returncode == 0, result.stderr
    return succeed


@pytest.fixture
def enrol(command, tmp_path):
    def import_class(names, title="3A"):
        with open(tmp_path / "list.csv", "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("Number", "Name"),
                                        *((f"{n:02}", name) for n, name in enumerate(names, 1))])
        command("roster", "import", "list.csv", f"--class={title}")
    return import_class


@pytest.fixture
def heats(switch_on):
    def play(*results):
        """Each result is a pupil's hands solved, and their milliseconds of thought on each."""
        device = switch_on()
        open_contest(device)
        for pupil, (solved, thinking) in enumerate(results):
            attempt(device, pupil, solved, thinking)
        device.close()
    return play


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def saved(device, stick, ending="pdf"):
    """The file that the notice names, which is then dismissed."""
    assert device.value("notice") == "done"
    path, = [path for path in stick.glob(f"*.{ending}") if path.name in device["notice"]["text"]]
    go(device, "back")
    return path


def squeezed(text):
    return "".join(text.split())


def test_standings_go_by_hands_then_time_and_names_stay_text(enrol, heats, command, tmp_path):
    enrol(ODD, "+3-1")
    heats((1, 2000), (1, 1000), (3, 3000), (0, 0))
    command("standings", "s.csv")
    command("standings", "s.xlsx")
    header, *rows = rows_of(tmp_path / "s.csv")
    assert header == ["Place", "Class", "Number", "Name", "Solved", "Seconds"]
    assert [row[:5] for row in rows] == [["1", "'+3-1", "03\t", ODD[2], "3"],
                                         ["2", "'+3-1", "02\t", "'@SUM(A1)", "1"],
                                         ["3", "'+3-1", "01\t", "'=1+1", "1"],
                                         ["4", "'+3-1", "04\t", ODD[3], "0"]]
    assert float(rows[1][5]) < float(rows[2][5]) < float(rows[0][5])
    _, *cells = openpyxl.load_workbook(tmp_path / "s.xlsx").active.iter_rows()
    assert [[cell.value for cell in row[1:4]] for row in cells] == [
        ["+3-1", f"0{n + 1}", ODD[n]] for n in (2, 1, 0, 3)]
    assert {"".join(cell.data_type for cell in row) for row in cells} == {"nsssnn"}


def test_standings_show_the_tenths_of_a_second_that_decide_a_place(enrol, heats, command, tmp_path):
    enrol(["Ann", "Bo"])
    heats((1, 1300), (1, 1100))
    command("standings", "s.csv")
    command("standings", "s.xlsx")
    first, second = (float(row[5]) for row in rows_of(tmp_path / "s.csv")[1:])
    assert int(first) == int(second) and second - first == pytest.approx(0.2, abs=0.11)
    _, *cells = openpyxl.load_workbook(tmp_path / "s.xlsx").active.iter_rows()
    assert [(row[5].value, row[5].number_format) for row in cells] == [
        (first, "0.0"), (second, "0.0")]


@pytest.mark.parametrize("language, prizes", [
    ("en", ["First Prize", "Second Prize", "Third Prize", "Taking Part"]),
    ("zh", ["一等奖", "二等奖", "三等奖", "参与奖"])])
def test_certificates_give_the_prizes_asked_for(enrol, heats, command, tmp_path, language, prizes):
    enrol([*ODD, "Absent"])
    heats((1, 1000), (2, 1000), (2, 1000), (0, 0), (3, 1000))
    # The second and third pupils tie, and the fourth solved nothing.
    for counts, won in [("1,1,1", [0, 1, 1, 3, 3]), ("0,1,9", [1, 2, 2, 2, 3]),
                        ("2,0,2", [0, 0, 0, 2, 3])]:
        command("certificates", f"{counts}.pdf", f"--prizes={counts}", f"--set=language={language}")
        for page, pupil, prize in zip(pages_of(tmp_path / f"{counts}.pdf"), [4, 1, 2, 0, 3], won,
                                      strict=True):
            assert [name for name in ODD if squeezed(name) in squeezed(page)] == [ODD[pupil]]
            assert [words for words in prizes if words in page] == [prizes[prize]]


@pytest.mark.parametrize("call, status, cause", [
    ("standings out.pdf", 2, ".csv or .xlsx"),
    ("certificates out.csv", 2, ".pdf"),
    ("certificates out.pdf --prizes=1,2", 2, "three numbers"),
    ("certificates out.pdf --prizes=1,2,-3", 2, "three numbers"),
    ("certificates out.pdf", 1, "Nobody has taken part"),
    ("parents out.pdf --class=9Z", 1, "there is no class '9Z'"),
    ("parents out.pdf --pupil=Ann", 1, "no pupil has"),
    ("parents out.pdf --pupil=01", 1, "more than one pupil")])
def test_a_call_that_cannot_be_met_says_why(enrol, heats, run, tmp_path, call, status, cause):
    enrol(PLAIN[:2])
    enrol(PLAIN[2:], "3B")
    heats()
    result = run(*call.split(), "--state=state", "--config=/dev/null")
    assert result.returncode == status and cause in result.stderr
    assert not list(tmp_path.glob("out*"))


def test_a_pdf_holds_hundreds_of_different_characters(enrol, command, tmp_path):
    letters = [bytes([0xB0 + n // 94, 0xA1 + n % 94]).decode("gb2312") for n in range(600)]
    names = ["".join(letters[n:n + 6]) for n in range(0, 600, 6)]
    enrol(names)
    command("parents", "all.pdf", "--set=language=zh")
    for name, page in zip(names, pages_of(tmp_path / "all.pdf"), strict=True):
        assert name in page
    # Alone in a file, a page needs few characters, and it must look the same among the others.
    for number in (2, 50, 100):
        command("parents", f"{number}.pdf", f"--pupil={names[number - 1]}", "--set=language=zh")
        assert (picture_of(tmp_path / "all.pdf", number).tobytes()
                == picture_of(tmp_path / f"{number}.pdf", 1).tobytes())


def test_a_character_that_no_font_has_leaves_a_gap_for_a_pen(enrol, heats, command, tmp_path):
    enrol(["王\U00020bb7明", "王小明"])
    heats((0, 0), (0, 0))
    command("certificates", "c.pdf")
    rare, common = pages_of(tmp_path / "c.pdf")
    assert "王\U00020bb7明" in squeezed(rare) and "No. 01" in rare and "No." not in common

    def has_ink(page, top, bottom):
        middle = picture_of(tmp_path / "c.pdf", page).crop((340, top, 362, bottom))
        return middle.getextrema()[0] < 200

    assert has_ink(2, 165, 193) and not has_ink(1, 165, 193) and has_ink(1, 195, 200)


def check_home_hands(page, **rules):
    """The first way is of the hand to be proud of, or the example. The answers come last."""
    puzzles = puzzles_on(page)
    assert len({tuple(ranks) for ranks, _ in puzzles}) == 3
    for (ranks, target), way in zip(puzzles, ways_in(page)[1:], strict=True):
        check_way(way, ranks, target, **rules)
    return puzzles


def test_a_page_for_parents_tells_of_that_child_alone(enrol, switch_on, command, tmp_path):
    enrol(PLAIN[:3])
    device = switch_on()
    go(device, "solo pupil1")
    for hand in ["6 6 6 6", "2 5 7 9", "1 2 3 4"]:
        win(device, hand)
    miss(device, "1 3 3 3")
    device.close()
    command("parents", "p.pdf")
    pages = pages_of(tmp_path / "p.pdf")
    for page, name in zip(pages, PLAIN[:3], strict=True):
        assert [other for other in PLAIN if other in page] == [name]
        assert ("Ready to begin" in page) == (name != "Ben Birch") != ("Level over time" in page)
        check_home_hands(page)
    assert not any(name in poppler("pdfinfo", tmp_path / "p.pdf") for name in PLAIN)
    assert all(figure in squeezed(pages[1]) for figure in
               ["0/36Stars", "4Handsplayed", "75%Solvedalone", "Ahandtobeproudof"])
    check_way(ways_in(pages[1])[0], [2, 5, 7, 9], 24)
    assert "How it is played" in pages[0] and "%" not in pages[0]


def test_a_child_on_the_journey_takes_home_their_stars_and_chapter(enrol, switch_on, command,
                                                                   tmp_path):
    enrol(PLAIN[:2])
    device = switch_on()
    go(device, "journey pupil0 chapter1")
    assert finish(device) == 3
    device.close()
    command("parents", "p.pdf", "--pupil=01")
    page, = pages_of(tmp_path / "p.pdf")
    assert "3/36Stars" in squeezed(page)
    for (ranks, target), way in zip(puzzles_on(page), ways_in(page)[1:], strict=True):
        assert len(ranks) == 2
        check_way(way, ranks, target, signs="+−")
    assert len(puzzles_on(page)) == 3


def test_the_hands_for_home_keep_the_rules_in_force(enrol, command, tmp_path):
    enrol(PLAIN)
    command("parents", "p.pdf", "--set=cards=3", "--set=operators=add-sub", "--set=target=12",
            "--set=ranks=9")
    pages = pages_of(tmp_path / "p.pdf")
    assert len(pages) == 5
    for page in pages:
        assert "Make 12 with + −." in page
        for ranks, target in check_home_hands(page, signs="+−"):
            assert len(ranks) == 3 and max(ranks) <= 9 and target == 12


@pytest.mark.parametrize("language", ["en", "zh"])
def test_odd_and_long_names_stay_text_on_the_page_and_in_the_files_name(enrol, switch_on, stick,
                                                                        language):
    names = [*ODD, "阿" * 40]
    enrol(names, "三/2" + "班" * 38)
    device = switch_on(language=language)
    for pupil in range(len(names)):
        go(device, f"solo pupil{pupil}")
        miss(device, "1 3 3 3")
        go_home(device)
    unlock(device, "classes class0")
    for pupil, name in enumerate(names):
        go(device, f"pupil{pupil}")
        for button in ["parents", "print"]:
            go(device, button)
            pdf = saved(device, stick)
            assert not re.search(r'[\\:*?"<>|]', pdf.name) and name[-2] in pdf.name + ">"
            text = squeezed(pages_of(pdf)[0])
            assert [other for other in names if squeezed(other) in text] == [name]
        go(device, "back")
    assert len(list(stick.iterdir())) == 2 * len(names)


def test_print_gives_each_miss_once_with_a_key(enrol, switch_on, stick):
    enrol(PLAIN)
    device = switch_on(fractions="on", deals="any")
    go(device, "solo pupil1")
    for hand in ["1 3 3 3", "3 3 8 8", "3 1 3 3", "1 1 1 1", "2 5 7 9"]:
        miss(device, hand)
    win(device)
    go_home(device)
    unlock(device, "classes class0 pupil1")
    assert device.value("misses") == "5"
    go(device, "print")
    sheet, key = pages_of(saved(device, stick))
    assert device.screen == "pupil"
    assert "Hands to try again" in sheet and "02 Ben Birch" in sheet and "3A" in sheet
    assert sorted(check_key(sheet, key)) == [([1, 3, 3, 3], 24), ([2, 5, 7, 9], 24),
                                             ([3, 3, 8, 8], 24)]


def test_misses_that_have_no_way_leave_nothing_to_print(switch_on, enrol):
    enrol(PLAIN)
    device = switch_on(deals="any")
    go(device, "solo pupil0")
    miss(device, "1 1 1 1")
    go_home(device)
    unlock(device, "classes class0 pupil0")
    assert device["print"]["enabled"] is False


def test_with_no_stick_each_button_says_so(enrol, start):
    enrol(PLAIN)
    device = start("--state=state", "--stick=absent", pin=PIN)
    go(device, "solo pupil0")
    miss(device, "1 3 3 3")
    go_home(device)
    unlock(device)
    for way, screen in [("classes class0 pupil0 print", "pupil"), ("parents", "pupil"),
                        ("back back back stick parents", "stick"), ("report_so_far", "stick")]:
        go(device, way)
        assert device.value("notice") == "warning" and "No USB stick" in device["notice"]["text"]
        go(device, "back")
        assert device.screen == screen


def test_the_stick_takes_pages_for_a_class_or_for_all(enrol, switch_on, stick):
    enrol(PLAIN[:2])
    enrol(PLAIN[2:], "3B")
    device = switch_on()
    unlock(device, "stick")
    everyone = [name + title for name, title in zip(PLAIN, ["3A"] * 2 + ["3B"] * 3)]
    for choice, children in [("class1", everyone[2:]), ("all", everyone)]:
        go(device, f"parents {choice}")
        for page, child in zip(pages_of(saved(device, stick)), children, strict=True):
            assert squeezed(child) in squeezed(page)
        assert device.screen == "stick"


def test_a_report_so_far_keeps_the_counts_and_names_the_device(school, stick, command, tmp_path):
    def hands_and_device(path):
        row = dict(zip(*rows_of(path)[:2]))
        return row["Hands since last export"], row["Device"]

    go(school, "solo pupil0")
    win(school)
    go_home(school)
    unlock(school, "stick device_name")
    type_text(school, "Hall")
    for button, hands, words in [("report_so_far", "1", "go on"), ("report_so_far", "1", "go on"),
                                 ("report", "1", "start again"), ("report_so_far", "0", "go on")]:
        go(school, button)
        assert words in school["notice"]["text"]
        report = saved(school, stick, "xlsx").with_suffix(".csv")
        assert "Hall" in report.name and hands_and_device(report) == (hands, "Hall")

    go_home(school)
    go(school, "solo pupil0")
    win(school)
    school.close()
    for number, (options, hands) in enumerate([(["--keep-counts"], "1"), ([], "1"), ([], "0")]):
        command("report", f"{number}.csv", *options)
        assert hands_and_device(tmp_path / f"{number}.csv") == (hands, "Hall")


def test_the_stick_takes_a_paper_round_of_a_chapter(school, stick):
    unlock(school, "stick worksheets")
    school.press("round hands chapter chapter chapter")
    go(school, "rename")
    type_text(school, "Cup")
    go(school, "save")
    *sheet, key = pages_of(saved(school, stick))
    assert all(words in sheet[0] for words in ["Cup", "Chapter 3", "Score / 20"])
    assert len(check_key("".join(sheet), key)) == 20
