"""The ways and levels of every target, against a solver that shares nothing with the game's.

The game tells ways apart by a hash. This solver writes each one out in a normal form instead.
EVERY_HAND=1 checks all hands of four cards, and not only a sample."""
import os
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

TARGETS = (24, 10, 12, 18, 20, 30, 36, 48, 60)
ACE = ("card", 1)
# These hands have the most ways, or three cards that come to 0 or 1 beside a fourth.
AWKWARD = [(2, 3, 6, 12), (2, 2, 4, 10), (2, 3, 5, 12), (6, 6, 12, 12), (1, 2, 3, 11), (1, 5, 5, 9),
           (3, 4, 12, 12), (1, 1, 1, 10), (5, 5, 7, 10), (1, 1, 2, 13), (12, 12, 12, 12)]


def joined(kind, left, right, direction):
    """Returns a run as a count of its parts, in which equal parts cancel."""
    parts = Counter()
    for form, factor in ((left, 1), (right, direction)):
        for part, count in form[1] if form[0] == kind else [(form, 1)]:
            if part[1]:
                parts[part] += factor * count
    kept = frozenset((part, count) for part, count in parts.items() if count)
    return next(iter(kept))[0] if [count for _, count in kept] == [1] else (kind, kept)


def steps(left, right):
    """A term is its value, its form, and whether it would do nothing as a factor."""
    (a, form_a, a_is_idle), (b, form_b, b_is_idle) = left, right
    for direction in (1, -1):
        if (total := a + direction * b) >= 0:
            yield total, joined("sum", form_a, form_b, direction), total == 1
        if direction == -1 and b == 0:
            continue
        product = a * b ** direction
        if product == 0:
            form = ("sum", frozenset())
        elif b_is_idle:
            form = form_b if form_a == ACE else form_a
        else:
            form = joined("product", ("product", ()) if a_is_idle else form_a, form_b, direction)
        yield product, form, a_is_idle and b_is_idle


@cache
def terms(ranks):
    if len(ranks) == 1:
        return {(Fraction(ranks[0]), ("card", ranks[0]), ranks[0] == 1)}
    splits = {(part, tuple(sorted((Counter(ranks) - Counter(part)).elements())))
              for size in range(1, len(ranks)) for part in combinations(ranks, size)}
    return {term for part, rest in splits for left in terms(part) for right in terms(rest)
            for term in steps(left, right) if len(ranks) < 4 or term[0] in TARGETS}


@pytest.mark.parametrize("cards", [2, 3, 4])
def test_every_target_has_the_ways_of_an_independent_solver_and_a_level_for_each(run, cards):
    hands = list(combinations_with_replacement(range(1, 14), cards))
    if cards == 4 and not os.environ.get("EVERY_HAND"):
        hands = AWKWARD + random.Random(1).sample(hands, 60)
    for target in TARGETS:
        solved = run("solve", "--tsv", f"--set=cards={cards}", f"--set=target={target}",
                     stdin="".join(" ".join(map(str, hand)) + "\n" for hand in hands))
        for hand, line in zip(hands, solved.stdout.splitlines(), strict=True):
            _, count, difficulty, level, _ = line.split("\t")
            ways = {form for value, form, _ in terms(hand) if value == target}
            assert int(count) == len(ways), (target, line)
            assert not ways or (float(difficulty) > 0 and 1 <= int(level) <= 5), (target, line)


def test_solve_names_the_target(run):
    assert run("solve", "--set=target=10", "--set=cards=2", "3", "K").stdout.endswith(
        "\n13 − 3 = 10\n")
    assert run("solve", "--set=target=60", "1", "2", "3", "4").stdout == (
        "1 2 3 4: no way to make 60\n")
    assert "--set cards=2" in run("solve", "4", "6").stderr
