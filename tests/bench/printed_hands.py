"""Runs print_hands, so that the scripts beside it judge the game's own code and not a copy."""
import argparse
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Hand:
    hand: str
    difficulty: float
    level: int
    ways: list[str]
    plays: list[list[int]]  # the features of each play that the grade rests on


@dataclass
class Printed:
    feature_names: list[str]
    hands: dict[str, Hand]


def parse_arguments(description: str | None, data_name: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help=f"the path of {data_name}")
    parser.add_argument("--printer", type=Path, default=Path("build/bench/print_hands"),
                        help="the program built from print_hands.c (default: %(default)s)")
    arguments = parser.parse_args()
    for path in arguments.data, arguments.printer:
        if not path.is_file():
            parser.error(f"{path} is not a file")
    return arguments


def run_printer(printer: Path) -> Printed:
    output = subprocess.run([printer.resolve()], check=True, stdout=subprocess.PIPE, text=True)
    names, *lines = map(json.loads, output.stdout.splitlines())
    return Printed(names, {line["hand"]: Hand(**line) for line in lines})
