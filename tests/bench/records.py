"""Times the game on few records and on many, and prints tables for docs/development/records.md."""
import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

# The hands, and how many of the 5,000 pupils share them.
SIZES = {"1,000 hands": (1000, 5000), "1,000,000": (1_000_000, 5000),
         "1,000,000 in one class": (1_000_000, 100)}
STARTS = 21
START = "From exec to the first frame"
COMPARED = [START, "Signing in"]
MOST_RATIO = 2
MOST_HELD_MS = 1000 / 60
OPTIONS = ["--size=1280x720", "--set=pin=1234"]

Times = dict[str, list[float]]


def time_start(build: Path, state: Path) -> float:
    """Each run saves a hand and is killed, so the next finds a log, and a backup due."""
    began = time.perf_counter()
    with subprocess.Popen([build / "make24", "replay", "-", "--state", state, *OPTIONS],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin and game.stdout
        game.stdin.write(b"dump\n")
        first = game.stdout.read(1)
        elapsed = time.perf_counter() - began
        game.stdout.readline()
        game.stdin.write(b"press solo\nwait 400\npress guest\nwait 400\npress new\ndump\n")
        if not first or b'"solo"' not in game.stdout.readline():
            sys.exit("the game did not start and play")
        game.kill()
    return elapsed * 1000


def time_screens(build: Path, state: Path, shown: Times, held: Times) -> None:
    with tempfile.TemporaryDirectory(dir=state.parent) as stick:
        output = subprocess.check_output(
            [build / "bench/time_records", "--state", state, "--stick", stick, *OPTIONS], text=True)
    for line in output.splitlines():
        name, until_shown, longest_hold = line.split("\t")
        shown[name].append(int(until_shown) / 1000)
        held[name].append(int(longest_hold) / 1000)


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |")


def print_table(shown: list[Times], held: list[Times], megabytes: list[float]) -> None:
    print("\nWith 50 classes of 100, at 1280×720. Medians, in milliseconds, of the time until the"
          "\nresult is drawn and, in brackets, of the touch loop's longest hold meanwhile:\n")
    print_row("Step", *SIZES, "Target")
    print("|---" * (len(SIZES) + 2) + "|")
    for name in shown[0]:
        waits = [statistics.median(times[name]) for times in shown]
        holds = [statistics.median(times[name]) for times in held if name in times]
        cells = [f"{wait:,.1f}" + (f" ({holds[i]:.1f})" if holds else "")
                 for i, wait in enumerate(waits)]
        if name in COMPARED:
            ratio = max(waits[1:]) / waits[0]
            target, is_met = f"×{ratio:.2f}, of ×{MOST_RATIO}", ratio <= MOST_RATIO
        else:
            target, is_met = "held under a frame", max(holds) <= MOST_HELD_MS
        print_row(name, *cells, f"{target}: {'met' if is_met else 'MISSED'}")
    print_row("`records.db`, in MB", *(f"{size:.1f}" for size in megabytes), "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with make24 and bench/")
    build = parser.parse_args().build
    shown: list[Times] = [defaultdict(list) for _ in SIZES]
    held: list[Times] = [defaultdict(list) for _ in SIZES]
    # The folder lies beside the build, since /tmp may be in memory.
    with tempfile.TemporaryDirectory(dir=build / "bench") as folder:
        states = [Path(folder, str(number)) for number in range(len(SIZES))]
        for state, size in zip(states, SIZES.values()):
            subprocess.run([build / "bench/fill_records", state, *map(str, size)], check=True)
        megabytes = [(state / "records.db").stat().st_size / 1e6 for state in states]
        # The cases take turns, so that a busy spell of the machine falls on all alike.
        for _ in range(STARTS):
            for state, times in zip(states, shown):
                times[START].append(time_start(build, state))
        for state, waits, holds in zip(states, shown, held):
            time_screens(build, state, waits, holds)
    print_table(shown, held, megabytes)


if __name__ == "__main__":
    main()
