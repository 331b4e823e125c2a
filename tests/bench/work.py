"""Counts instructions with callgrind, as a table for docs/development/performance.md."""
import argparse
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MILLION = 1_000_000
START_TARGET = 200 * MILLION
TAP_TARGET = 5 * MILLION
OPENING_TARGET = 20 * MILLION


def count(command: list[str], function: str, script: str = "",
          from_exec: bool = False) -> tuple[list[int], str]:
    """The instructions of each call of a function, and what was printed. With from_exec, those of
    all threads until the first call returns, and so on from call to call."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "profile")
        only = [] if from_exec else [f"--toggle-collect={function}"]
        run = subprocess.run(
            ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={profile}",
             "--combine-dumps=yes", f"--dump-after={function}", *only, *command],
            input=script, stdout=subprocess.PIPE, text=True)
        if run.returncode != 0:
            sys.exit(f"{' '.join(command)} failed under callgrind")
        totals = [int(n) for n in re.findall(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)]
    calls = totals[:-1]  # the last part is what came after the last call
    if not calls or 0 in calls:
        sys.exit(f"callgrind saw nothing of {function}")
    return calls, run.stdout


def game(build: Path, state: str, *settings: str) -> list[str]:
    return [str(build / "make24"), "replay", "-", "--size", "1280x720", "--state", state,
            *(word for setting in settings for word in ("--set", setting))]


def start_up(build: Path, hands: int) -> int:
    """A replay's first frame waits for the pupils and the PIN to be read, unlike the device's."""
    with tempfile.TemporaryDirectory() as state:
        if hands:
            subprocess.run([build / "bench/fill_records", state, str(hands)], check=True)
        command = game(build, state, "start=solo", "pin=1234")
        return count(command, "simulator_init", from_exec=True)[0][0]


def replay(build: Path, start: str, function: str, script: str) -> int:
    """The dearest call of a function while the game itself plays a script."""
    with tempfile.TemporaryDirectory() as state:
        command = game(build, state, f"start={start}", "fractions=on")
        return max(count(command, function, script.replace("; ", "\n") + "\n")[0])


def dearest_hand(build: Path, function: str) -> str:
    calls, hands = count([str(build / "bench/every_hand"), function], function)
    return max(zip(calls, hands.splitlines(), strict=True))[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with make24 and bench/")
    build = parser.parse_args().build
    with ThreadPoolExecutor() as pool:
        for_hint, for_ways = pool.map(lambda function: dearest_hand(build, function),
                                      ["hint_for_board", "ways_find"])

    # After a move that cannot win, a hint searches what is left and then the whole hand.
    dead_end = "press card0; press sub; press card1; press sub; press card2; press hint"
    chapters = "; ".join(f"press chapter{number}; wait 400; press next; press back; wait 400"
                         for number in range(1, 13))
    rows = [
        ("From exec to the first frame of solo, with a PIN and no records yet", START_TARGET,
         start_up(build, 0)),
        ("The same, with 5,000 pupils and 100,000 hands recorded", START_TARGET,
         start_up(build, 100_000)),
        (f"A tap on Hint, for the dearest of all hands ({for_hint})", TAP_TARGET,
         replay(build, "solo", "app_input", f"deal {for_hint}; press hint; {dead_end}")),
        ("A tap on New cards, the dearest of 20", TAP_TARGET,
         replay(build, "solo", "app_input", "; ".join(["press new"] * 20))),
        (f"A deal in class, which finds every way, for the dearest hand ({for_ways})", TAP_TARGET,
         replay(build, "class", "dealer_deal", "")
         + replay(build, "class", "app_deal", f"deal {for_ways}")),
        ("Opening the Journey's map: the tap, and describing it", OPENING_TARGET,
         sum(replay(build, "home", function, "press journey; wait 400")
             for function in ("app_input", "app_describe"))),
        ("Opening the dearest chapter, likewise", OPENING_TARGET,
         sum(replay(build, "journey", function, chapters)
             for function in ("app_input", "app_describe"))),
    ]
    print("\nAt 1280×720, in millions of instructions:\n")
    print("| Job | Instructions | Target |\n|---|---|---|")
    for name, target, instructions in rows:
        verdict = "met" if instructions <= target else "MISSED"
        print(f"| {name} | {instructions / MILLION:.2f} | {target // MILLION}: {verdict} |")


if __name__ == "__main__":
    main()
