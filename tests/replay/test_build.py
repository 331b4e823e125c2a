"""What the build and `make install` promise."""
import os
import re
import shutil
import subprocess

import pytest
from builds import BUILDS, ROOT
from player import Player


def output_of(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def make(*arguments):
    output_of("make", "-C", ROOT, "--old-file=all", *arguments)


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_an_installed_game_runs_from_anywhere_and_can_be_removed(tmp_path):
    places = [f"DESTDIR={tmp_path}", "PREFIX=/usr"]
    make("install", *places)
    assert {"usr/bin/make24", "etc/make24.conf"} <= files_in(tmp_path)
    unit = tmp_path / "usr/lib/systemd/system/make24.service"
    assert "\nExecStart=/usr/bin/make24" in unit.read_text()
    assert '"card0"' in output_of(tmp_path / "usr/bin/make24", "replay", "-", "--set=start=solo",
                                  input="dump\n", cwd="/")
    make("uninstall", *places)
    assert files_in(tmp_path) == set()


def test_changed_settings_outlive_installing_and_removing(tmp_path):
    make("install", f"DESTDIR={tmp_path}")
    (tmp_path / "etc/make24.conf").write_text("language = zh\n")
    make("install", f"DESTDIR={tmp_path}")
    make("uninstall", f"DESTDIR={tmp_path}")
    assert (tmp_path / "etc/make24.conf").read_text() == "language = zh\n"


def test_the_unit_s_exposure_is_1_2_or_less():
    report = output_of("systemd-analyze", "security", "--offline=true",
                       ROOT / "systemd" / "make24.service")
    assert float(re.search(r"exposure level for \S+ ([\d.]+)", report)[1]) <= 1.2


def test_the_program_links_no_desktop_library():
    libraries = output_of("ldd", BUILDS["plain"] / "make24")
    assert "libdrm" in libraries and not re.search("X11|xcb|SDL|GL|gbm|wayland", libraries)


@pytest.fixture
def languages(tmp_path):
    return shutil.copytree(ROOT / "fonts" / "languages", tmp_path / "languages")


def build_with(languages, target):
    build = languages.parent / "build"
    return subprocess.run(["make", "-s", f"-j{os.cpu_count()}", "-C", ROOT, f"BUILD={build}",
                           f"LANGUAGE_FOLDER={languages}", "CFLAGS=-O0", "WINDOW=0",
                           build / target], capture_output=True, encoding="utf-8")


def rewrite(source, target, *changes):
    text = source.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    target.write_text(text, encoding="utf-8")


def test_a_third_language_takes_one_file_and_one_line(languages, tmp_path):
    rewrite(languages / "en.po", languages / "xx.po", ("X-Name: English", "X-Name: Xish"),
            ('"Practice"', '"Ecitcarp"'), ("plural=n != 1", "plural=n < 3"),
            ('msgstr "Pupils imported into {0}: {1}."',
             'msgid_plural "{1}"\nmsgstr[0] "{0}: {1} lots"\nmsgstr[1] "{0}: {1} few"'))
    with open(languages / "LINGUAS", "a") as listing:
        print("xx", file=listing)
    result = build_with(languages, "make24")
    assert result.returncode == 0, result.stderr

    last_of_the_others = (languages / "LINGUAS").read_text().split()[-2]
    device = Player(tmp_path / "build" / "make24", tmp_path, language=last_of_the_others)
    assert device["language"]["text"] == "Xish"
    device.press("language")
    assert (device["solo"]["text"], device["language"]["text"]) == ("Ecitcarp", "English")
    device.close()

    for rows, words in ("1,Ann\n2,Ben\n", "2 few"), ("1,Ann\n2,Ben\n3,Cat\n", "3 lots"):
        (tmp_path / "3A.csv").write_text("Number,Name\n" + rows)
        assert f"3A: {words}" in output_of("build/make24", "roster", "import", "3A.csv",
                                           "--state=state", "--set=language=xx", cwd=tmp_path)


@pytest.mark.parametrize("code, old, new, complaint", [
    ("zh", 'msgid "SCORE"\nmsgstr "得分"', "", "zh.po: SCORE is missing"),
    ("zh", 'msgid "SCORE"', '#, fuzzy\nmsgid "SCORE"', "zh.po: SCORE is missing"),
    ("en", 'msgid "SCORE"\nmsgstr "Score"', "", "SCORE is not in en.po"),
    ("zh", '"得分"', '""', "SCORE is empty"),
    ("zh", '"得分"', '"得分', "a quoted text"),
    ("zh", 'msgid "RESET"', 'msgid "SCORE"', "SCORE is already defined"),
    ("zh", '"得分"', '"得分 {0}"', "SCORE has the wrong blanks: {0}, where English has none"),
    ("zh", '"答错啦"', '"答错啦{1}"', "WRONG_BRIEF has the wrong blanks: {1}"),
    ("zh", '"玩家{0}"', '"玩家"', "PLAYER has the wrong blanks: none, where English has {0}"),
    ("zh", '"玩家{0}"', '"玩家{1}"', "PLAYER has the wrong blanks: {1}, where English has {0}"),
    ("zh", '"玩家{0}"', '"玩家{0}{"', "PLAYER has a brace"),
    ("en", 'msgstr[1] "{0} hands"', "", "HAND_COUNT needs 2 form(s), and has 1"),
    ("en", 'msgid_plural "{0}"', 'msgid_plural "ways"', "must name the blank"),
    ("zh", "plural=0", "plural=n", "zh.po: Plural-Forms must give"),
    ("zh", "X-Name", "X-Other", 'needs a line like "X-Name'),
])
def test_a_faulty_language_fails_the_build(languages, code, old, new, complaint):
    rewrite(languages / f"{code}.po", languages / f"{code}.po", (old, new))
    result = build_with(languages, "make24")
    assert result.returncode != 0 and complaint in result.stderr
