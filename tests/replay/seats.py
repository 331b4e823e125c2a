"""Playing several seats of a table at once."""
from itertools import zip_longest

# Wins the hand that the `sit` fixture deals.
WIN = "card2 sub card1 mul card3 sub card0"


def tap_together(table, taps, stagger=5):
    """Plays {seat: taps} round by round, each round's fingers overlapping. The seat that is listed
    first lifts first."""
    rows = [[f"seat{seat}.{name}" for name in names] for seat, names in taps.items()]
    for names in zip_longest(*rows):
        fingers = [(finger, name) for finger, name in enumerate(names) if name]
        for finger, name in fingers:
            table.down(finger, name)
        table.wait(10)
        for finger, _ in fingers:
            table.up(finger)
            table.wait(stagger)


def scores(table, seats=2):
    return [int(table.value("score", seat)) for seat in range(seats)]


def results(table, seats=2):
    return [table.value("result", seat) for seat in range(seats)]
