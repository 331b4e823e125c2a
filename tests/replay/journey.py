"""What a child does on the Journey, as steps for a Player."""
from fractions import Fraction
from itertools import permutations

from player import OPERATORS


def moves_to(target, cards, signs, fractions):
    """Returns moves that never go below 0, or None. It does not use the game's solver."""
    if len(cards) == 1:
        return [] if target in cards.values() else None
    for first, second in permutations(cards, 2):
        for sign in signs:
            result = OPERATORS[sign](cards[first], cards[second])
            if result is None or result < 0 or (result.denominator != 1 and not fractions):
                continue
            rest = {name: value for name, value in cards.items() if name != second}
            moves = moves_to(target, {**rest, first: result}, signs, fractions)
            if moves is not None:
                return [(first, sign, second), *moves]
    return None


def winning_moves(player):
    items = player.items()
    cards = {name: Fraction(item["value"]) for name, item in items.items()
             if name.startswith("card")}
    puzzle = int(items["target"]["value"]), cards, [sign for sign in OPERATORS if sign in items]
    return moves_to(*puzzle, False) or moves_to(*puzzle, True)


def solve(player, hands=1, hinted=False):
    for _ in range(hands):
        if hinted:
            player.press("hint")
        player.press(" ".join(name for move in winning_moves(player) for name in move))
        player.wait(2500)


def finish(player, hints=0):
    """Plays a whole visit, from its example on."""
    player.press("next")
    solve(player, 2)
    solve(player, hints, hinted=True)
    solve(player, 6 - hints)
    assert player.screen == "chapter_done"
    return int(player.value("stars"))
