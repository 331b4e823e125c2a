"""Runs tests/check_includes.py on small made-up trees."""
import subprocess
import sys

import pytest
from builds import ROOT


@pytest.fixture
def check(tmp_path):
    """Takes {file: the headers that it includes}, and returns the lines of complaint."""
    def run(tree):
        for name, headers in tree.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            lines = [f"#include {header}\n" if header[0] == "<" else f'#include "{header}"\n'
                     for header in headers.split()]
            (tmp_path / name).write_text("/* Line 1. */\n" + "".join(lines))
        result = subprocess.run([sys.executable, ROOT / "tests/check_includes.py", tmp_path],
                                text=True, capture_output=True)
        assert result.returncode == (1 if result.stderr else 0)
        return result.stderr.splitlines()
    return run


def test_a_tree_that_keeps_the_rules_passes(check):
    assert check({"src/main.c": "cli/play.h",
                  "src/cli/play.c": "cli/play.h platform/display.h screens/app.h",
                  "src/screens/app.c": "screens/app.h ui/board/view.h jobs/worker.h game/board.h",
                  "src/ui/board/view.c": "ui/board/view.h modes/play.h gfx/scene.h game/board.h",
                  "src/records/db/db.c": "<sqlite3.h> <sys/stat.h> game/board.h",
                  "src/game/board.c": "game/board.h base/util.h <stdlib.h>",
                  "src/base/faces.c": "text_faces.inc"}) == []


@pytest.mark.parametrize("file, header, rule", [
    ("src/screens/solo/practice.c", "platform/display.h", "screens may include only base, export"),
    ("include/ui/page.h", "screens/context.h", "ui may include only base, game, gfx, modes, ui"),
    ("src/modes/play.c", "ui/page.h", "modes may include only base, game, modes"),
    ("src/modes/play.c", "<ui/page.h>", "modes may include only base, game, modes"),
    ("src/base/settings.c", "game/rules.h", "base may include only base"),
    ("src/game/board.c", "<sqlite3.h>", "game may use no library but libc"),
    ("src/game/board.c", "cards.h", "a header of the project must be named as PART/NAME.h"),
    ("src/game/board.c", "game/../ui/page.h", "a header of the project must be named as")])
def test_a_forbidden_include_is_named_with_its_line_and_the_rule(check, file, header, rule):
    [fault] = check({file: f"<stdio.h> {header}"})
    assert fault.startswith(f"{file}:3: includes {header.strip('<>')}, but {rule}")


def test_two_sources_may_not_include_each_others_headers(check):
    assert check({"src/game/a.c": "game/a.h game/b.h", "src/game/b.c": "game/a.h"}) == [
        "src/game/a.c:3: modules may not include each other in a circle:",
        "    src/game/a.c:3 includes game/b.h",
        "    src/game/b.c:2 includes game/a.h"]


def test_a_longer_circle_is_shown_once_and_without_the_modules_that_only_use_it(check):
    assert check({"src/ui/a.c": "ui/b.h", "include/ui/b.h": "ui/board/c.h",
                  "src/ui/board/c.c": "ui/d.h", "include/ui/d.h": "ui/b.h"})[1:] == [
        "    include/ui/b.h:2 includes ui/board/c.h",
        "    src/ui/board/c.c:2 includes ui/d.h",
        "    include/ui/d.h:2 includes ui/b.h"]


def test_a_folder_may_hold_25_source_files_besides_its_subfolders(check):
    assert check({f"src/ui/{i}.c": "" for i in range(25)} | {"src/ui/board/view.c": ""}) == []
    assert check({"src/ui/more.c": ""}) == [
        "src/ui: a folder may hold at most 25 source files, and this one has 26"]


def test_a_new_part_must_be_added_to_the_table(check):
    [fault] = check({"src/network/chat.c": ""})
    assert fault.startswith("src/network/chat.c:1: a file must lie in one of the parts")


def test_a_folder_without_sources_does_not_pass(check):
    [fault] = check({})
    assert "there is no C file" in fault
