#!/usr/bin/python3
"""Compares the game's counts of distinct ways with the public ones. Status 1 if any differs."""
import sys

from printed_hands import parse_arguments, run_printer


def main() -> int:
    arguments = parse_arguments(__doc__, "distinct-ways.tsv")
    hands = run_printer(arguments.printer).hands
    rows = [line.split("\t") for line in arguments.data.read_text().splitlines()]

    equal = 0
    for name, count, public_ways in rows:
        ways = hands[name].ways if name in hands else []
        if len(ways) == int(count):
            equal += 1
        else:
            print(f"{name}: {';'.join(ways)} against {public_ways}")
    print(f"{equal} of {len(rows)} counts equal the public ones")
    print(f"{sum(len(hand.ways) for hand in hands.values())} ways in {len(hands)} hands")
    return 0 if equal == len(rows) else 1


if __name__ == "__main__":
    sys.exit(main())
