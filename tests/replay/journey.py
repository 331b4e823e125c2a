"""What a child does on the Journey, as steps for a Player."""
from fractions import Fraction

from player import OPERATORS, winning_taps


def winning_moves(player):
    """Returns the three taps of each move, under the rules of the chapter."""
    items = player.items()
    cards = {slot: Fraction(value) for slot, value in enumerate(player.cards()) if value}
    rules = int(items["target"]["value"]), len(OPERATORS.keys() & items), False
    taps = winning_taps(cards, False, *rules) or winning_taps(cards, True, *rules)
    return [taps[first:first + 3] for first in range(0, len(taps), 3)]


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
