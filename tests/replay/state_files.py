"""Looks into a state folder from outside, and changes nothing there."""
import fcntl
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"


@contextmanager
def held(folder):
    """Locks the folder as the commands do, so that a running game changes nothing meanwhile."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def files_of(folder):
    with held(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir()}


def files_that_hold(folder, text):
    return sorted(name for name, content in files_of(folder).items() if text.encode() in content)


def signs_of_repair(folder):
    return sorted(path.name for path in folder.iterdir()
                  if path.name.startswith(("damaged-", "repaired-")))


@contextmanager
def copy_of(database):
    """Opening the file itself would do the recovery that is the game's to do."""
    with tempfile.TemporaryDirectory() as folder:
        with held(database.parent):
            for path in database, Path(f"{database}-wal"):
                if path.exists():
                    shutil.copy(path, folder)
        with closing(sqlite3.connect(Path(folder, database.name))) as copy:
            assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            yield copy


def rows_of(folder):
    """Returns everything but the device's own counters."""
    with copy_of(folder / "records.db") as records:
        return [line for line in records.iterdump() if 'INTO "device"' not in line]


def hands_of(folder):
    """Each hand's player, by name or None, and its ranks, in the order of play."""
    with copy_of(folder / "records.db") as records:
        return [(name, " ".join(str(card & 15) for card in cards)) for name, cards in
                records.execute("SELECT name, cards FROM hands LEFT JOIN pupils ON id = pupil"
                                " AND id ORDER BY hands.counter")]


def import_class(run, folder, name, pupils):
    """Imports with `make24 roster`, with the pupils numbered from 1."""
    listing = folder.parent / "list.csv"
    listing.write_text("Number,Name\n" + "".join(
        f"{number},{pupil}\n" for number, pupil in enumerate(pupils, 1)), encoding="utf-8")
    result = run("roster", "import", listing, "--class", name, "--state", folder)
    assert result.returncode == 0, result.stderr
