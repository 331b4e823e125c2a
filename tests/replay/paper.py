"""Reads the game's PDFs with poppler, and checks their answers without the game's solver."""
import ast
import io
import re
import subprocess
from fractions import Fraction

from PIL import Image


def poppler(*command):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert result.stderr == ""
    return result.stdout


def pages_of(pdf):
    return poppler("pdftotext", "-raw", pdf, "-").split("\f")[:-1]


def picture_of(pdf, page):
    pixels = subprocess.check_output(["pdftoppm", "-gray", "-r", "60", "-f", str(page),
                                      "-l", str(page), pdf])
    return Image.open(io.BytesIO(pixels))


def steps_of(node):
    """Every value on the way, the result last."""
    if isinstance(node, ast.Constant):
        return [Fraction(node.value)]
    left, right = steps_of(node.left), steps_of(node.right)
    method = {ast.Add: "__add__", ast.Sub: "__sub__", ast.Mult: "__mul__", ast.Div: "__truediv__"}
    return [*left, *right, getattr(left[-1], method[type(node.op)])(right[-1])]


def puzzles_on(text):
    """Each hand that is set, as its sorted ranks and its target."""
    return [(sorted(map(int, re.findall(r"\d+", cards))), int(target)) for cards, target
            in re.findall(r"((?:[♠♡♣♢]\s*\d+\s*[♠♡♣♢]\s*)+)= (\d+)", text)]


def ways_in(text):
    """Each way that is written out, without its result."""
    return re.findall(r"(\(*\d+(?: ?[+−×÷] ?\(*\d+\)*)+) ?= ?\d", " ".join(text.split()))


def check_way(way, ranks, target, signs="+−×÷", fractions=False):
    plain = way.translate(str.maketrans("−×÷", "-*/"))
    steps = steps_of(ast.parse(plain, mode="eval").body)
    assert steps[-1] == target and min(steps) >= 0
    assert sorted(map(int, re.findall(r"\d+", way))) == ranks
    assert set(re.findall("[+−×÷]", way)) <= set(signs)
    assert fractions or all(step.denominator == 1 for step in steps)


def check_key(sheet, key):
    """Holds each answer to the rules that the sheet itself states. Returns the puzzles."""
    task = re.search(r"Make .* with ([+−×÷ ]+)\. Use each card once.*", sheet)
    puzzles = puzzles_on(sheet)
    assert puzzles
    for (ranks, target), way in zip(puzzles, ways_in(key), strict=True):
        check_way(way, ranks, target, task[1], "Fractions are allowed" in task[0])
    return puzzles
