"""make24 solve"""
import re
import select
import subprocess
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest


def value_of(expression):
    assert re.fullmatch(r"[\d+\-*/()]+", expression)
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", expression), {"Fraction": Fraction})


@pytest.mark.parametrize("ranks", [
    ["3", "3", "8", "8"], ["8,3,8,3"], ["3, 3", "8,", "8"], ["３，３、８\u3000８"]])
def test_ranks_may_be_separated_by_spaces_or_commas(run, ranks):
    result = run("solve", *ranks)
    assert result.returncode == 0
    assert result.stdout == "3 3 8 8: 1 way, level 5 of 5\n8 ÷ (3 − 8 ÷ 3) = 24\n"


def test_letters_are_ranks_in_either_case(run):
    assert run("solve", "a", "J", "q", "K").stdout.startswith("1 11 12 13: ")


@pytest.mark.parametrize("arguments", ["1 1 1 1", "--whole 3 3 8 8",
                                       "--set operators=add-sub 1 2 3 4"])
def test_no_way_is_status_1(run, arguments):
    result = run("solve", *arguments.split())
    assert result.returncode == 1 and "no way" in result.stdout


def test_three_cards_when_asked_for(run):
    assert "2 3 4: 1 way" in run("solve", "2", "3", "4", "--set", "cards=3").stdout


@pytest.mark.parametrize("arguments, cause", [
    ("1 2 3 14", "'14'"), ("1 2 3 -4", "'-4'"), ("1 2 3 x", "'x'"), ("0 1 2 3", "'0'"),
    ("1 2 3", "not 3"), ("1 2 3 4 5", "not 5"), ("", "not 0"), ("--tsv 1 2 3 4", "standard input")])
def test_a_wrong_rank_or_count(run, arguments, cause):
    result = run("solve", *arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1


def test_a_bad_line_is_reported_and_the_rest_are_answered(run):
    lines = ["\ufeff8 3 8 3\r", "1 2 3", "", "1,1,1,1", "7" * 5000, "1 2\0 3 4", "Q，2，a，A"]
    result = run("solve", "--tsv", stdin="\n".join(lines))
    assert result.returncode == 1
    assert re.findall(r"line (\d+):", result.stderr) == ["2", "5", "6"]
    rows = [line.split("\t") for line in result.stdout.splitlines()]
    assert [row[0] for row in rows] == ["3 3 8 8", "1 1 1 1", "1 1 2 12"]
    assert rows[0][4] == "8/(3-8/3)" and rows[1] == ["1 1 1 1", "0", "", "", ""]


@pytest.mark.parametrize("ending", ["\r", "\r\n"], ids=["CR", "CRLF"])
def test_any_ending_counts_as_one_line(run, ending):
    lines = ["8 3 8 3", "", "7" * 5000, "1 2 3", "1 1 1 1", ""]
    result = run("solve", "--tsv", stdin=ending.join(lines))
    assert re.findall(r"line (\d+):", result.stderr) == ["3", "4"]
    assert re.findall(r"(?m)^[\d ]+", result.stdout) == ["3 3 8 8", "1 1 1 1"]


def test_a_line_is_answered_before_anything_follows_its_cr(program):
    with subprocess.Popen([program, "solve", "--tsv"], bufsize=0, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as solver:
        solver.stdin.write(b"1 1 1 1\r")
        assert select.select([solver.stdout], [], [], 60)[0]
        assert solver.stdout.readline() == b"1 1 1 1\t0\t\t\t\n"


def test_the_table_of_all_hands(run):
    hands = [" ".join(map(str, ranks)) for ranks in combinations_with_replacement(range(1, 14), 4)]
    result = run("solve", "--tsv", stdin="\n".join(hands))
    rows = [line.split("\t") for line in result.stdout.splitlines()]
    assert result.returncode == 0 and [row[0] for row in rows] == hands
    solvable = [row for row in rows if row[1] != "0"]
    assert (len(solvable), sum(int(row[1]) for row in rows)) == (1362, 3017)
    for hand, count, _, _, solutions in solvable:
        assert len(set(solutions.split(";"))) == int(count)
        for solution in solutions.split(";"):
            assert value_of(solution) == 24
            assert sorted(re.findall(r"\d+", solution)) == sorted(hand.split())
    levels = [level for _, level in sorted((float(row[2]), row[3]) for row in solvable)]
    assert levels == sorted(levels) and set(levels) == set("12345")
