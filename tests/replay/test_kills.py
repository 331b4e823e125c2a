"""SIGKILL at random moments of play. KILLS=300 in the environment asks for that many."""
import itertools
import os
import random
import re
import signal
import subprocess
import time
from collections import Counter

import pytest
from builds import SLOWNESS
from classroom import PIN
from state_files import copy_of, files_that_hold, hands_of, import_class, signs_of_repair

pytestmark = pytest.mark.plain_too

KILLS = int(os.environ.get("KILLS", 8))
KILLS_A_FOLDER = 100
PATIENCE = 60 * SLOWNESS
PLAYER = "Ann Test"
LEAVERS = [f"Leaver {first}{second}x" for first in "ABCDEF" for second in "abcdef"]
# The files whose presence shows that a backup, or a deletion from one, is under way.
DRAFTS = {"backup": "backup.draft", "deletion": "records.draft"}
MOMENTS = ["start", "play", *DRAFTS]


def taps(names):
    return [line for name in names.split() for line in (f"press {name}", "wait 400")]


def lesson(hands, deletes):
    """With a slow disk the script runs ahead of the records, so that they are always busy."""
    keys = " ".join(f"key{digit}" for digit in PIN)
    playing = [line for hand in hands for line in (f"deal {hand}", "press new")]
    script = taps("solo class0 pupil0") + ["disk slow", *playing, "disk fast"]
    if deletes:
        script += taps(f"home teacher {keys} enter classes class1 pupil0 delete yes")
    return "".join(f"{line}\n" for line in script)


class Game:
    """A running game. Its input stays open, so nothing but the kill ends it."""

    def __init__(self, program, state, script):
        self.began = time.time_ns()
        self.state = state
        self.log = state.parent / "log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [program, "replay", "-", "--state", state, "--verbose", "--size=480x320",
                 f"--set=pin={PIN}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
        self.process.stdin.write(f"{script}dump\n".encode())
        self.process.stdin.flush()
        os.set_blocking(self.process.stdout.fileno(), False)

    def saved(self):
        return len(re.findall(r"saved the hand .*\n", self.log.read_text()))

    def has_drafted(self, name):
        """The file must be from this run, since an earlier kill may have left one."""
        try:
            return (self.state / name).stat().st_ctime_ns >= self.began
        except FileNotFoundError:
            return False

    def wait_until(self, condition):
        """The wait also ends with the script, on a machine so busy that the moment passed
        unseen."""
        deadline = time.monotonic() + PATIENCE
        while not condition() and self.process.stdout.read(1) is None:
            assert time.monotonic() < deadline
            time.sleep(0.0001)

    def kill_after(self, delay):
        time.sleep(delay)
        self.process.kill()
        self.process.communicate()
        assert self.process.returncode == -signal.SIGKILL, self.log.read_text()
        assert self.saved() == self.log.read_text().count("\n"), "it has complained"


def kill_at(moment, game, hands, chance):
    if moment == "play":
        count = chance.randrange(1, len(hands))
        game.wait_until(lambda: game.saved() >= count)
    elif moment in DRAFTS:
        game.wait_until(lambda: game.has_drafted(DRAFTS[moment]))
    game.kill_after(chance.uniform(0, 0.04 if moment == "start" else 0.003))


def leavers_in(state):
    """Checks that the totals agree with the hands, and that each backup is whole."""
    for backup in state.glob("backup-*.db"):
        with copy_of(backup):
            pass
    with copy_of(state / "records.db") as records:
        assert (records.execute("SELECT pupil, hands FROM tallies").fetchall() ==
                records.execute("SELECT pupil, count(*) FROM hands GROUP BY pupil").fetchall())
        return [name for name, in records.execute(
            "SELECT name FROM pupils WHERE name LIKE 'Leaver%' ORDER BY place")]


@pytest.mark.parametrize("first", range(0, KILLS, KILLS_A_FOLDER))
def test_no_hand_that_was_saved_is_lost(program, run, tmp_path, first):
    chance = random.Random(first)
    state = tmp_path / "state"
    import_class(run, state, "Players", [PLAYER, "Bo Test"])
    import_class(run, state, "Going", LEAVERS)
    kept, leavers, totals = [], LEAVERS, Counter()
    for moment in itertools.islice(itertools.cycle(MOMENTS), min(KILLS_A_FOLDER, KILLS - first)):
        hands = [" ".join(str(chance.randint(1, 13)) for _ in range(4))
                 for _ in range(3 if moment == "deletion" else 45)]
        game = Game(program, state, lesson(hands, deletes=moment == "deletion"))
        kill_at(moment, game, hands, chance)

        # One more hand may have been committed and not yet logged.
        expected = kept + [(PLAYER, hand) for hand in hands]
        saved = len(kept) + game.saved()
        kept = hands_of(state)
        assert kept in (expected[:saved], expected[:saved + 1]), moment
        assert signs_of_repair(state) == []
        before, leavers = leavers, leavers_in(state)
        assert leavers == before or (moment == "deletion" and leavers == before[1:])
        totals.update({"kills": 1, "hands saved": game.saved(),
                      **{f"in a {work}": game.has_drafted(name) for work, name in DRAFTS.items()}})

    ending = run("replay", "-", "--state", state, f"--set=pin={PIN}",
                 stdin=lesson(["1 2 3 4"], deletes=True))
    assert (ending.returncode, ending.stderr) == (0, "")
    assert hands_of(state) == kept + [(PLAYER, "1 2 3 4")] and kept
    assert signs_of_repair(state) == [] and not list(state.glob("*.draft"))
    assert [name for name in LEAVERS if files_that_hold(state, name)] == leavers[1:]
    print(dict(totals))


def test_a_kill_during_the_very_first_start_is_not_taken_for_damage(program, run, tmp_path):
    chance = random.Random(1)
    for number in range(max(2, KILLS // 10)):
        state = tmp_path / f"state{number}"
        game = Game(program, state, "")
        game.wait_until(state.exists)
        game.kill_after(chance.uniform(0, 0.005))
        again = run("replay", "-", "--state", state, "--set=start=solo",
                    stdin="deal 1 2 3 4\npress new\n")
        assert (again.returncode, again.stderr) == (0, "")
        assert hands_of(state) == [(None, "1 2 3 4")] and signs_of_repair(state) == []
