"""What each release promised, as record_release.py froze it in tests/fixtures/release-N.

Pixels, seeded deals and wording on screen may change. Controls, labels, dump keys, settings, lines
of help and of the doctor, and a report's last columns may be added. Edit the frozen data only to
correct a result that was wrong.
"""
import json
import re
import subprocess

import pytest
from builds import ROOT
from released import call, furnish, legs_of, lines_of, observe, walk
from state_files import FIXTURES, signs_of_repair

pytestmark = pytest.mark.plain_too

RELEASES = sorted(FIXTURES.glob("release-*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
LEGS = [pytest.param(release, leg, id=f"{release.name}-{next(iter(leg[1]))}")
        for release in RELEASES for leg in legs_of(release / "tour.txt")]
CASES = [pytest.param(release, steps, id=f"{release.name}-{name}") for release in RELEASES
         for name, steps in json.loads((release / "commands.json").read_bytes()).items()]


@pytest.fixture(autouse=True)
def copy_of_release(release, tmp_path):
    furnish(release, tmp_path)


def expect_stops(release, reached):
    frozen = dict(line.split(": ", 1) for line in lines_of(release / "stops.txt"))
    for stop, facts in reached.items():
        # A label, or a control that was disabled, may come into use.
        lost = [fact for fact in frozen[stop].split()
                if not {fact, fact.strip("():")} & set(facts)]
        assert not lost, f"the stop {stop} has lost {lost}, and has {facts}"


def expect_in_order(old, new):
    rest = iter(new)
    for line in old:
        assert line in rest, f"{line!r} is gone or out of order"


def terms_of(help_lines):
    """The commands and options, without the explanations, which may name new choices."""
    return [re.split(r"\s{2,}", line.strip())[0] for line in help_lines
            if re.match(r"Usage|  \S", line)]


def expect_output(command, old, new):
    if "--help" in command:
        expect_in_order(terms_of(old), terms_of(new))
    elif command == "--version":
        assert re.fullmatch(r"make24 \d+\.\d+\.\d+\n", "".join(new))
    elif command.startswith("doctor"):
        # A refusal lists the choices, of which there may be more.
        old, new = ([re.sub("must be .*, not", "", line) for line in each] for each in (old, new))
        expect_in_order(old, new)
    elif command.startswith("replay"):
        for old_dump, new_dump in zip(old, new, strict=True):
            assert set(old_dump.split()) <= set(new_dump.split())
    else:
        assert new == old, command


def expect_file(name, old, new):
    if name.endswith((".csv", ".xlsx")):
        # Columns may be added after the released ones.
        new = [row[:len(was)] if row.startswith(f"{was},") else row
               for was, row in zip(old, new, strict=True)]
    assert new == old, name


@pytest.mark.parametrize("release, leg", LEGS)
def test_the_tour_reaches_the_same_screens_with_at_least_the_same_items(program, tmp_path,
                                                                        release, leg):
    expect_stops(release, walk(program, tmp_path, leg))


@pytest.mark.parametrize("release, steps", CASES)
def test_a_command_gives_the_same_status_and_output(program, tmp_path, release, steps):
    for old in steps:
        command = old["command"]
        new = observe(program, tmp_path, command, old["stdin"])
        assert new["status"] == old["status"], (command, new["stderr"])
        expect_output(command, old["stdout"], new["stdout"])
        # A complaint may be reworded, but it must still be made, in the program's name.
        if old["status"] and old["stderr"]:
            assert "".join(new["stderr"]).startswith("make24: "), command
        assert new["files"].keys() == old["files"].keys(), command
        for name, content in old["files"].items():
            expect_file(name, content, new["files"][name])
    assert not signs_of_repair(tmp_path / "state")


@each_release
def test_every_setting_takes_every_released_value(program, tmp_path, release):
    settings = [f"{key}={value}" for key, *values in
                map(str.split, lines_of(release / "settings.txt")) for value in values]
    (tmp_path / "every.conf").write_text("\n".join(settings))
    result = call(program, tmp_path, ["replay", "-", "--config=every.conf"])
    assert result.returncode == 0 and b"every.conf" not in result.stderr, result.stderr
    for first in range(0, len(settings), 64):
        options = [f"--set={setting}" for setting in settings[first:first + 64]]
        result = call(program, tmp_path, ["replay", "-", *options])
        assert result.returncode == 0, result.stderr


@each_release
def test_the_units_are_installed_under_the_same_names(tmp_path, release):
    subprocess.run(["make", "-C", ROOT, "--old-file=all", "install", f"DESTDIR={tmp_path}/root"],
                   check=True, stdout=subprocess.DEVNULL)
    installed = {path.name for path in (tmp_path / "root").glob("**/systemd/system/*")}
    assert set(lines_of(release / "units.txt")) <= installed


@pytest.fixture(params=["cut", "restored"])
def kept(request, program, tmp_path, copy_of_release):
    """The state folder as the power cut left it, or as the release's backup brings it back."""
    if request.param == "restored":
        (tmp_path / "state").rename(tmp_path / "unused")
        result = call(program, tmp_path, ["restore", "inputs/backup.make24", "--state=state",
                                          "--config=/dev/null"])
        assert result.returncode == 0, result.stderr
    return tmp_path / "state"


@each_release
def test_the_pin_the_teacher_s_settings_and_the_pupils_are_kept(program, tmp_path, release, kept):
    (leg,) = legs_of(release / "state-tour.txt")
    expect_stops(release, walk(program, tmp_path, leg))
    assert not signs_of_repair(kept)


@each_release
def test_the_screen_is_still_upside_down_and_its_touch_mirrored(start, release, kept):
    game = start(f"--state={kept}")
    assert game.picture() == start(f"--state={kept}", rotate=0).picture().rotate(180)
    x, y = game.centre("teacher")
    game.do(f"down 0 {799 - x} {y}", "wait 60", "up 0", "wait 400")
    assert game.screen == "pin"
