"""Freezes a release for test_released.py: record_release.py BINARY tests/fixtures/release-N

Run it in a checkout of that release, which gives the tour, the settings' keys and the units.
"""
import json
import re
import shutil
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from classroom import PIN, enter_pin, go, go_home, miss, unlock, win
from player import Player
from released import call, furnish, legs_of, observe, walk
from state_files import hands_of

ROOT = Path(__file__).resolve().parents[2]
# A fact is frozen only if it holds in all of these, so that no deal or wording is pinned.
VARIANTS = [[f"--seed={seed}", f"--set=language={'en' if seed % 2 else 'zh'}"]
            for seed in range(1, 9)]
INPUTS = {
    "Oak.csv": "Number,Name\n1,Ann Test\n2,Bob Sample\n007,测试甲\n4,Zoë Madeup\n".encode(),
    "Elm.csv": "学号,姓名\r\n1,测试乙\r\n2,测试丙\r\n".encode("gb18030"),
    "split.csv": "No.;First;Last\n1;Zoë;Madeup\n2;Dan;Dummy\n".encode("cp1252"),
    "wide.txt": "Number\tName\n1\t测试丁\n2\tEve Example\n".encode("utf-16"),
    "three.conf": 'CARDS ＝ "3"  ; as Notepad saves it\r\n'.encode("utf-16"),
    "bad.conf": b"seats = many\ncards = 3\n",
    "every.script": b"# Every command of a script.\ndeal 3 3 8 8\npress card0\ndown 0 5 5\n"
                    b"move 0 6 6\nup 0\ndown 1 5 5\ncancel 1\ntouchscreen off\ntouchscreen on\n"
                    b"disk slow\ndisk fast\nwait 100\nshot panel.png\ndump\n" + b"".join(
                        b"key %s\n" % key for key in b"1 2 3 4 + - * / backspace left right up "
                        b"down page_up page_down enter escape".split()),
}
KEYS = "; ".join(f"press key{digit}" for digit in PIN)
STATE_TOUR = f"""# A walk through what the state folder holds, in the form of tour.txt.
with state
kept-home: wait 400
kept-pin: press teacher; wait 400
kept-pin-wrong: press key1; press key2; press key3; press key4; press enter; wait 400
kept-teacher: {KEYS}; press enter; wait 400
kept-rules: press rules; wait 400
kept-games: press back; wait 400; press games; wait 400
kept-classes: press back; wait 400; press classes; wait 400
kept-glance: press class1; wait 400
kept-pupil: press pupil0; wait 400
kept-stuck-pupil: press back; wait 400; press pupil1; wait 400
kept-fixed-level: press back; wait 400; press pupil2; wait 400
kept-sign-in: {"press back; wait 400; " * 4}press solo; wait 400; press class1; wait 400
kept-playing: press pupil0; wait 400
kept-scoring: deal 6 6 6 6; press card0; press add; press card1; press add; press card2; \
press add; press card3; wait 2000
"""
KEPT = "--state state --config /dev/null"
FRESH = "--state fresh --config /dev/null"
HANDS = "3 3 8 8\n1 1 1 1\n\nK,Q,A,2\n6 6 6 6\n2 4 8 10\n1 5 5 5\n"
# The commands of a case share a folder. A pair is a command and its standard input.
CASES = {
    "help": ["--help", "replay --help"],
    "version": ["--version"],
    "solve": ["solve 3 3 8 8", "solve 2 4 8 10", "solve A 2 J Q", "solve k,q,a,2",
              "solve 3，5，8，9", "solve 1 1 1 1", "solve --whole 3 3 8 8", "solve --whole 3 5 8 9"],
    "solve-rules": ["solve --set cards=3 2 3 4", "solve --set operators=add-sub 6 6 6 6",
                    "solve --set=operators=add-sub-mul 2 4 8 10", "solve --set language=zh 6 6 6 6",
                    "solve --config inputs/three.conf 2 3 4",
                    "solve --config inputs/bad.conf 2 3 4",
                    "solve --config inputs/three.conf --set cards=4 6 6 6 6"],
    "solve-tsv": [("solve --tsv", HANDS), ("solve --tsv --whole", HANDS),
                  ("solve --tsv --set cards=3", "2 3 4\n1 1 1\n"),
                  ("solve --tsv", "6 6 6 6\nnonsense\n3 3 8 8\n")],
    "roster-show": [f"roster show {rest} --config /dev/null" for rest in (
        "inputs/Oak.csv", "inputs/Elm.csv", "inputs/Elm.csv --encoding gb18030",
        "inputs/Elm.csv --encoding gbk", "inputs/wide.txt --encoding utf-16",
        "inputs/split.csv --encoding windows-1252 --columns A,C,B",
        "inputs/Oak.csv --encoding utf-8 --columns A,B", "inputs/Oak.csv --columns -,B",
        "inputs/Oak.csv --columns A,-", "stick/workbook.xlsx --sheet 1", "absent.csv")],
    "roster-import": [f"roster import inputs/Oak.csv {FRESH}",
                      f"roster import inputs/Elm.csv --class =Ash {FRESH}",
                      f"report fresh.csv {FRESH}"],
    "roster-import-again": [f"roster import inputs/Oak.csv {KEPT}", f"report all.csv {KEPT}"],
    "report-after-the-cut": [f"report all.csv {KEPT}", f"report again.csv {KEPT}",
                             f"report all.csv {KEPT}"],
    "report-forms": [f"report all.xlsx {KEPT}", f"report oak.csv --class Oak {KEPT}",
                     f"report zh.csv --set language=zh {KEPT}", f"report empty.csv {FRESH}",
                     f"report none.csv --class Absent {KEPT}", f"report all.doc {KEPT}"],
    "backup": [f"backup new.make24 {KEPT}", f"restore new.make24 {FRESH}",
               f"report all.csv {FRESH}"],
    "restore": [f"restore inputs/backup.make24 {FRESH}", f"report all.csv {FRESH}"],
    "restore-refused": [f"restore inputs/Oak.csv {KEPT}", f"restore absent.make24 {KEPT}",
                        f"report all.csv {KEPT}"],
    "worksheet": [f"worksheet one.pdf {FRESH}", f"worksheet one.pdf {FRESH}",
                  f"worksheet two.pdf --paper a4 --set language=zh --set level=3 {FRESH}",
                  f"worksheet five.pdf --pages 5 --paper letter --seed 7 {FRESH}"],
    # The bad line makes the status 1 on a machine with a touchscreen too.
    "doctor": ["doctor --config inputs/bad.conf --state state"],
    "replay": ["replay inputs/every.script --set start=solo",
               ("replay - --set start=solo", "deal 3 5 8 9\npress hint\npress hint\ndump\n"),
               ("replay - --seed 7 --size 480x320 --verbose", "shot small.png\ndump\n"),
               ("replay -", "dump\nnonsense\ndump\n"), ("replay -", "press absent\n"),
               "replay absent.script", "replay - --config absent.conf"],
    "wrong-calls": ["nonsense", "--nonsense", "--seed", "--seed x", "--set language",
                    "--set nonsense=1", "--set seats=many", "play now", "replay",
                    "replay - --size 800", "replay - --window", "solve", "solve 1 2",
                    "solve 1 2 3 x", "roster", "roster show", "report", "backup", "restore",
                    "worksheet", "worksheet a.pdf --paper nonsense", "worksheet a.pdf --pages 0"],
}


def write(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def succeed(program, folder, command):
    result = call(program, folder, command.split())
    assert result.returncode == 0, result.stderr


@contextmanager
def scratch(release):
    with tempfile.TemporaryDirectory() as folder:
        furnish(release, Path(folder))
        yield Path(folder)


def teach(program, folder):
    """A first day, which ends cleanly, so that all of it is in the database itself."""
    for name in "Elm", "Oak":
        succeed(program, folder, f"roster import inputs/{name}.csv {KEPT}")
    game = Player(program, folder, "--state=state", "--stick=stick", clock="trusted")
    go(game, "teacher")
    enter_pin(game)
    enter_pin(game)
    go(game, "rules fractions ranks back games offer_class back")
    go(game, "classes class1 pupil2 level3")
    go_home(game)
    go(game, "solo class1 pupil0")
    for _ in range(3):
        win(game)
        game.wait(2000)
    go(game, "who pupil1")
    miss(game, "2 3 6 6", 3)
    go(game, "who pupil0 home sprint")
    if game.screen == "sign_in":
        go(game, "pupil0")
    game.wait(4000)
    win(game)
    game.wait(123000)
    go_home(game)
    unlock(game, "stick report all back back setup")
    # The targets are tapped as on a panel whose touch is mirrored.
    for name in "target target target turn turn keep".split():
        x, y = game.centre(name)
        game.do(f"down 0 {799 - x} {y}", "wait 60", "up 0", "wait 400")
    game.close()


def cut_the_power(program, folder):
    """A second day, whose hands are committed but still only in the log."""
    game = Player(program, folder, "--state=state", clock="trusted")
    go(game, "solo class1 pupil1")
    miss(game, "2 3 6 6", 2)
    go(game, "who pupil0")
    game.do("deal 6 6 6 6", "press hint")
    game.win()
    game.wait(2000)
    game.dump()
    game.process.kill()
    assert game.process.wait() == -signal.SIGKILL
    shutil.copyfile(folder / "state" / "records.db", folder / "without-log.db")
    with closing(sqlite3.connect(folder / "without-log.db")) as records:
        (settled,) = records.execute("SELECT count(*) FROM hands").fetchone()
    assert 0 < settled == len(hands_of(folder / "state")) - 3
    assert all((folder / "state" / name).exists()
               for name in ("pin", "teacher.conf", "screen.conf"))


def record_state(program, release):
    with scratch(release) as folder:
        teach(program, folder)
        cut_the_power(program, folder)
        shutil.copytree(folder / "state", release / "state", dirs_exist_ok=True)
        succeed(program, folder, f"backup backup.make24 {KEPT}")
        shutil.copyfile(folder / "backup.make24", release / "inputs" / "backup.make24")


def record_stops(program, release):
    yield "# stop: @screen control (disabled control) :label selected* name=value"
    for leg in legs_of(release / "tour.txt") + legs_of(release / "state-tour.txt"):
        walks = []
        for options in VARIANTS:
            with scratch(release) as folder:
                walks.append(walk(program, folder, leg, *options))
        for stop, facts in walks[0].items():
            assert len({other[stop][0] for other in walks}) == 1, f"{stop} depends on the deal"
            yield " ".join([f"{stop}:", *(fact for fact in dict.fromkeys(facts)
                                          if all(fact in other[stop] for other in walks))])


def record_commands(program, release):
    for name, commands in CASES.items():
        with scratch(release) as folder:
            yield name, [observe(program, folder, *([step] if isinstance(step, str) else step))
                         for step in commands]


def record_settings(program, release):
    """The binary names a key's values when it refuses one, and then each is tried."""
    def trial(key, value):
        return call(program, release, ["solve", "--tsv", f"--set={key}={value}"])

    yield "# Each key with its values. A range is given by its ends."
    for key in re.findall(r"^#(\w+) =", (ROOT / "systemd/make24.conf").read_text("utf-8"), re.M):
        words = re.findall(r"[\w.-]+", trial(key, "?").stderr.decode())
        words += ["on", "yes", "true", "1", "off", "no", "false", "0", "0123", "12345678"]
        values = [word for word in dict.fromkeys(words) if trial(key, word).returncode == 0]
        yield " ".join([key, *(value for value in values if key == "pin" or value != "0123")])


def main(program, release):
    # A folder that exists is refused, since a frozen release must never be recorded over.
    release.mkdir()
    (release / "state").mkdir()
    (release / "inputs").mkdir()
    for name, content in INPUTS.items():
        (release / "inputs" / name).write_bytes(content)
    shutil.copytree(ROOT / "tests/unit/stick", release / "stick")
    write(release / "tour.txt", [line for part in sorted(ROOT.glob("tests/unit/tour/*.txt"))
                                 for line in part.read_text().splitlines()])
    write(release / "state-tour.txt", STATE_TOUR.splitlines())
    write(release / ".gitattributes", ["# Git must not change a line end here.", "* -text"])
    write(release / "units.txt", sorted(path.name for path in (ROOT / "systemd").iterdir()
                                        if path.suffix in (".service", ".socket")))
    record_state(program, release)
    write(release / "settings.txt", record_settings(program, release))
    write(release / "commands.json", [
        json.dumps(dict(record_commands(program, release)), indent=1, ensure_ascii=False)])
    write(release / "stops.txt", record_stops(program, release))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
