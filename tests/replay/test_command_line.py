"""Options, scripts and fonts: each fault gets one line that names its cause."""
import os
import re
import subprocess

import pytest


def expect_one_line(result, status, *words):
    assert result.returncode == status
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert all(word in result.stderr for word in words), result.stderr


def test_help_and_version(run):
    assert re.fullmatch(r"make24 \d+\.\d+\.\d+\n", run("--version").stdout)
    result = run("replay", "--help")
    assert result.returncode == 0 and "--config FILE" in result.stdout


@pytest.mark.parametrize("arguments, words", [
    ("--colour", ["--colour"]),
    ("juggle", ["juggle"]),
    ("--seed", ["--seed", "number"]),
    ("--seed 18446744073709551616", ["--seed", "18446744073709551616"]),
    ("--seed -1", ["--seed"]),
    ("replay - --size 800", ["--size", "800"]),
    ("replay - --size 99999x480", ["--size", "4096"]),
    ("--size 800x480", ["--size", "--window"]),
    ("--window=yes", ["--window"]),
    ("--set language", ["KEY=VALUE"]),
    ("--set language=fr", ["language", "fr", "en or zh"]),
    ("--set rotate=45", ["rotate", "45"]),
    ("--set diagonal=nan", ["diagonal"]),
    ("--set colour=3", ["colour"]),
    ("--set volume=4", ["volume", "0 to 3"]),
    ("--state /dev/null", ["--state", "/dev/null"]),
    ("replay", ["script"]),
    ("replay - --window", ["--window"]),
    ("play now", ["now"]),
])
def test_a_wrong_call(run, arguments, words):
    expect_one_line(run(*arguments.split()), 2, *words)


def test_text_from_a_user_cannot_forge_a_line(run):
    expect_one_line(run("--set", "language=x\nmake24: \x1b[2J"), 2, "x?make24: ?[2J")


@pytest.mark.parametrize("line, words", [
    ("jump", ["jump"]),
    ("press card9", ["card9"]),
    ("press score", ["score"]),
    ("press", ["press takes NAME"]),
    ("deal 1 2 3", ["4 cards"]),
    ("deal 1 2 3 4 5", ["deal"]),
    ("deal 1 2 3 14", ["14"]),
    ("down 0 1", ["ID X Y"]),
    ("down 0 1 far", ["Y", "far"]),
    ("wait -5", ["-5"]),
    ("wait 99999999999", ["86400000"]),
    ("shot no/such/folder.png", ["no/such/folder.png", "No such file"]),
    ("shot /dev/full", ["No space"]),
    ("dump all", ["dump"]),
    pytest.param("#" * 5000, ["4096"], id="long"),
    pytest.param("d\0u\0m\0p\0", ["UTF-8"], id="utf16"),
])
def test_a_wrong_script_line_ends_the_run(run, line, words):
    result = run("replay", "-", "--set", "start=solo", stdin=f"dump\n\n{line}\ndump\n")
    expect_one_line(result, 1, "line 3", *words)
    assert len(result.stdout.splitlines()) == 1


def test_a_script_saved_on_windows(run, tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\xef\xbb\xbfwait 5 # rest\r\n\tshot my picture.png \r\ndump")
    result = run("replay", "a.txt")
    assert result.returncode == 0 and result.stdout.startswith('{"screen": ')
    assert (tmp_path / "my picture.png").exists()


@pytest.mark.parametrize("arguments", ["replay absent", "replay - --config absent"])
def test_a_missing_file(run, arguments):
    expect_one_line(run(*arguments.split()), 1, "absent", "No such file")


def test_a_missing_or_damaged_font(run, tmp_path):
    environment = {**os.environ, "MAKE24_FONT_DIR": str(tmp_path)}
    expect_one_line(run("replay", "-", env=environment), 1, "Quicksand-Bold.ttf", "No such file",
                    "fonts-quicksand")
    (tmp_path / "quicksand").symlink_to("/usr/share/fonts/truetype/quicksand")
    (tmp_path / "wqy").mkdir()
    (tmp_path / "wqy" / "wqy-microhei.ttc").write_text("not a font")
    expect_one_line(run("replay", "-", env=environment), 1, "damaged", "fonts-wqy-microhei")


def test_a_window_without_a_desktop(run):
    expect_one_line(run("--window", env={}), 1, "DISPLAY")


def test_output_that_cannot_be_written(program):
    with open("/dev/full", "w") as full:
        result = subprocess.run([program, "replay", "-"], input="dump\n", stdout=full,
                                stderr=subprocess.PIPE, text=True)
    expect_one_line(result, 1, "No space")
