"""make24 worksheet, read and rendered by poppler."""
import ast
import html
import os
import re
from collections import namedtuple
from pathlib import Path

import pytest
from file_limit import files_of_at_most
from paper import check_key, pages_of, poppler, puzzles_on, steps_of
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

FONTS = Path(os.environ.get("MAKE24_FONT_DIR", "/usr/share/fonts/truetype"))
Answer = namedtuple("Answer", "number ranks expression ways")


def hands_on(page):
    cards = re.findall(r"([♠♡♣♢])\s*(\w+)\s*\1|(= 24)", page)
    dealt = " ".join(rank or "," for _, rank, _ in cards).split(",")[:-1]
    return [[int(rank) for rank in hand.split()] for hand in dealt]


def answers_on(pages, cards=4):
    rows = re.findall(rf"^(\d+) ((?:\w+ ){{{cards}}})(.+) = 24 (\d+) ", "".join(pages), re.M)
    return [Answer(int(number), [int(rank) for rank in ranks.split()], text, int(ways))
            for number, ranks, text, ways in rows]


def sets(settings):
    return [f"--set={setting}" for setting in settings.split()]


@pytest.fixture
def write(run, tmp_path):
    def write_one(*options, name="sheet.pdf"):
        result = run("worksheet", name, "--config=/dev/null", *options)
        assert (result.returncode, result.stdout) == (0, ""), result.stderr
        return tmp_path / name
    return write_one


@pytest.mark.parametrize("settings, signs, top_rank, levels", [
    ("level=auto", "+ − × ÷", 13, "12345"),
    ("level=5 fractions=on", "+ − × ÷", 13, "5"),
    ("level=3 ranks=10 operators=add-sub-mul", "+ − ×", 10, "3"),
    ("level=any ranks=9 cards=3", "+ − × ÷", 9, "12345"),
    ("level=1 operators=add-sub", "+ −", 13, "1")])
def test_every_answer_fits_its_hand_and_the_rules(write, run, settings, signs, top_rank, levels):
    fractions = "fractions=on" in settings
    pages = pages_of(write("--pages=5", "--seed=7", *sets(settings)))
    sheets, key = pages[:5], pages[5:]
    hands = [hand for sheet in sheets for hand in hands_on(sheet)]
    answers = answers_on(key, cards=3 if "cards=3" in settings else 4)
    assert len(key) == 2 and not any("Answer" in sheet for sheet in sheets)
    assert [answer.number for answer in answers] == [*range(1, 13)] * 5
    assert [answer.ranks for answer in answers] == hands
    assert f"Make 24 with {signs}. Use each card once." in sheets[0]
    assert ("Fractions are allowed" in sheets[0]) == fractions
    assert ("No remainders" in sheets[0]) == ("÷" in signs and not fractions)

    solved = run("solve", "--tsv", "--config=/dev/null", *sets(settings),
                 *([] if fractions else ["--whole"]),
                 stdin="".join(" ".join(map(str, hand)) + "\n" for hand in hands))
    rows = [line.split("\t") for line in solved.stdout.splitlines()]
    needed_fractions = False
    for answer, (_, ways, _, level, solutions) in zip(answers, rows, strict=True):
        plain = answer.expression.translate(str.maketrans("−×÷", "-*/", " "))
        steps = steps_of(ast.parse(plain, mode="eval").body)
        assert steps[-1] == 24 and min(steps) >= 0 and max(answer.ranks) <= top_rank
        assert sorted(map(int, re.findall(r"\d+", plain))) == sorted(answer.ranks)
        assert set(re.findall("[+−×÷]", answer.expression)) <= set(signs)
        assert (answer.ways, plain) == (int(ways), solutions.split(";")[0]) and level in levels
        needed_fractions |= any(step.denominator > 1 for step in steps)
    assert needed_fractions == fractions
    for first in range(0, 60, 12):
        difficulties = [float(row[2]) for row in rows[first:first + 12]]
        assert difficulties == sorted(difficulties)
        assert len({row[0] for row in rows[first:first + 12]}) == 12


def test_no_hand_comes_twice_in_the_largest_file_which_is_small(write):
    pdf = write("--pages=40", "--seed=1", "--set=language=zh")
    pages = pages_of(pdf)
    assert len(pages) == 50 and "第 40 份" in pages[39] and "第 40 份" in pages[49]
    assert len({tuple(sorted(hand)) for page in pages[:40] for hand in hands_on(page)}) == 480
    assert pdf.stat().st_size < 300_000


def test_rules_with_few_hands_are_widened_and_merged_as_in_the_game(run, tmp_path):
    result = run("worksheet", "few.pdf", "--config=/dev/null", "--pages=3", "--seed=1",
                 *sets("cards=3 operators=add-sub ranks=9 level=1"))
    assert result.returncode == 0 and "cards go up to K" in result.stderr
    for sheet in pages_of(tmp_path / "few.pdf")[:3]:
        hands = hands_on(sheet)
        assert max(map(max, hands_on(sheet))) > 10 and re.search(r"Level 1–\d", sheet)
        assert len(hands) == 12 and max(map(max, hands)) > 9
        assert len({tuple(sorted(hand)) for hand in hands}) == 10  # all that this level has


def test_a_sheet_and_its_key_follow_the_target(write):
    sheet, key = pages_of(write("--seed=1", *sets("target=10 cards=2 operators=add-sub")))
    assert "24" not in sheet + key and "Make 10 with + −." in sheet and "Make 10 ·" in key
    answers = re.findall(r"(\d+) ([+−]) (\d+) = 10", key)
    assert len(answers) == sheet.count("= 10") == 12
    assert {int(a) + int(b) * (1 if sign == "+" else -1) for a, sign, b in answers} == {10}


def words_on(pdf, page):
    boxes = poppler("pdftotext", "-bbox", "-f", str(page), "-l", str(page), pdf, "-")
    return [(html.unescape(word), *map(float, box)) for *box, word in re.findall(
        r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.+)</word>', boxes)]


def rendered(pdf, page, scale):
    """In the result, ink is 255."""
    poppler("pdftoppm", "-gray", "-singlefile", "-r", str(72 * scale), "-f", str(page), pdf,
            pdf.with_suffix(""))
    return ImageChops.invert(Image.open(pdf.with_suffix(".pgm")))


def shape_of(picture):
    ink = picture.point(lambda shade: 255 * (shade > 70))
    assert ink.getbbox(), "nothing is drawn"
    return ink.crop(ink.getbbox()).resize((32, 32))


def share_astray(shape, other):
    """Returns the share of either shape's ink that lies nowhere near the other's."""
    return max(sum(ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(3))).getdata())
               / sum(a.getdata()) for a, b in [(shape, other), (other, shape)])


def test_each_chinese_character_is_drawn_as_the_font_has_it(write):
    """Most of these are composite glyphs, which libharu's own embedding leaves blank."""
    pdf = write("--set=language=zh", "--seed=1")
    latin = ImageFont.truetype(str(FONTS / "quicksand/Quicksand-Bold.ttf"), 1000)
    chinese = ImageFont.truetype(str(FONTS / "wqy/wqy-microhei.ttc"), 44)
    seen = set()
    for page in (1, 2):
        picture = rendered(pdf, page, scale=4)
        for word, left, top, right, bottom in words_on(pdf, page):
            ems = [1 if letter > "\u3000" else latin.getlength(letter) / 1000 for letter in word]
            size = (right - left) / sum(ems)
            for place, letter in enumerate(word):
                if "一" <= letter <= "鿿" and letter not in seen:
                    x, y = left + sum(ems[:place]) * size, (top + bottom) / 2
                    box = [round(4 * side) for side in (x, y - size * .62, x + size, y + size * .5)]
                    model = Image.new("L", (60, 70))
                    ImageDraw.Draw(model).text((5, 5), letter, fill=255, font=chinese)
                    assert share_astray(shape_of(picture.crop(box)), shape_of(model)) < .1, letter
                    seen.add(letter)
    assert seen >= set("算点姓名班级日期每张牌都要用除法整参考答案种解混合难度")


@pytest.mark.parametrize("options, size", [
    (["--set=language=zh"], "595.276 x 841.89"),
    (["--paper=Letter", "--set=fractions=on"], "612 x 792")])
def test_ink_is_sparing_and_keeps_to_the_margins_of_the_paper(write, options, size):
    pdf = write("--pages=4", "--seed=1", *options)
    assert poppler("pdfinfo", "-l", "5", pdf).count(f"size:  {size} pts") == 5
    for page in (1, 5):
        picture = rendered(pdf, page, scale=1)
        left, top, right, bottom = picture.getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 36
        assert sum(picture.getdata()) / 255 < .07 * picture.width * picture.height


def test_a_seed_repeats_a_worksheet_and_none_gives_a_new_one(write):
    seeded = [write("--seed=5", name=f"{name}.pdf").read_bytes() for name in "ab"]
    fresh = [write(name=f"{name}.PDF").read_bytes() for name in "cd"]
    assert seeded[0] == seeded[1] and fresh[0] != fresh[1]


def test_it_writes_one_file_and_never_replaces_it(run, tmp_path):
    home = {**os.environ, "HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)}
    assert run("worksheet", "a.pdf", env=home).returncode == 0
    first = (tmp_path / "a.pdf").read_bytes()
    again = run("worksheet", "a.pdf", "--state=state", "--set=language=en")
    assert again.returncode == 1 and "a.pdf is there already" in again.stderr
    assert os.listdir(tmp_path) == ["a.pdf"] and (tmp_path / "a.pdf").read_bytes() == first


@pytest.mark.parametrize("arguments, options, status, cause", [
    ("", {}, 2, "ends in .pdf"), ("a.doc", {}, 2, "ends in .pdf"),
    ("a.pdf b.pdf", {}, 2, "one file"), ("a.pdf --paper=a3", {}, 2, "a4 or letter"),
    ("a.pdf --pages=0", {}, 2, "1 to 40"), ("a.pdf --pages=41", {}, 2, "1 to 40"),
    ("nowhere/a.pdf", {}, 1, "No such file"),
    ("a.pdf", files_of_at_most(8192), 1, "File too large"),
    ("a.pdf", {"env": {"MAKE24_FONT_DIR": "/nowhere"}}, 1, "fonts-quicksand")])
def test_a_failure_names_its_cause_and_leaves_nothing(run, tmp_path, arguments, options, status,
                                                      cause):
    result = run("worksheet", *arguments.split(), **options)
    assert result.returncode == status and cause in result.stderr
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("chapter", range(1, 13))
def test_a_chapter_has_its_own_rules_and_its_key_keeps_them(write, chapter):
    *sheet, key = pages_of(write(f"--chapter={chapter}", "--hands=24", "--seed=3",
                                 *sets("cards=2 target=36 operators=add-sub")))
    assert len(sheet) == 2 and f"Chapter {chapter} " in sheet[0]
    puzzles = check_key("".join(sheet), key)
    assert len(puzzles) == 24
    assert ("Fractions are allowed" in sheet[0]) == (chapter == 12)
    assert chapter == 1 or {target for _, target in puzzles} == {10 if chapter == 2 else 24}


@pytest.mark.parametrize("hands, pages", [(1, 1), (12, 1), (13, 2), (50, 5)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_paper_round_has_a_title_boxes_and_so_many_hands(write, hands, pages, paper):
    title = "=Year 3 (spring) \\ %s {0} 决赛"
    *sheet, key = pages_of(write("--round", f"--hands={hands}", f"--title={title}",
                                 f"--paper={paper}", "--seed=5"))
    assert len(sheet) == pages
    for page in sheet:
        assert all(words in page for words in [title, "Class", "Name", "Number"])
    assert [f"Score / {hands}" in page for page in sheet] == [True] + [False] * (pages - 1)
    assert len({tuple(ranks) for ranks, _ in check_key("".join(sheet), key)}) == hands


def test_the_sheets_of_a_round_differ_but_mix_the_levels_alike(write, run):
    sheets = pages_of(write("--round", "--hands=10", "--pages=4", "--seed=9"))[:4]
    hands = [" ".join(map(str, ranks)) for sheet in sheets for ranks, _ in puzzles_on(sheet)]
    solved = run("solve", "--tsv", "--whole", "--config=/dev/null", stdin="\n".join(hands) + "\n")
    assert len(set(hands)) == 40
    assert "".join(line.split("\t")[3] for line in solved.stdout.splitlines()) == "1122334455" * 4


@pytest.mark.parametrize("option", ["--hands=0", "--hands=51", "--chapter=0", "--chapter=13",
                                    "--title=" + "长" * 41])
def test_an_order_past_its_limit_is_refused(run, tmp_path, option):
    result = run("worksheet", "sheet.pdf", option)
    assert result.returncode == 2 and option.split("=")[0] + " takes" in result.stderr
    assert not (tmp_path / "sheet.pdf").exists()
