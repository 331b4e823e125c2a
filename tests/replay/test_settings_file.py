"""A settings file may come from any PC's editor."""
import json
import re

import pytest
from builds import ROOT


@pytest.fixture
def load(run, tmp_path):
    """The language that a file leads to, and what is said about the file."""
    def load_bytes(content, *options):
        (tmp_path / "my.conf").write_bytes(content)
        result = run("replay", "-", "--set", "start=solo", *options, "--config", "my.conf",
                     stdin="dump\n")
        if result.returncode != 0:
            return None, result.stderr
        labels = {item["name"]: item["text"] for item in json.loads(result.stdout)["items"]}
        return {"Reset": "en", "重置": "zh"}[labels["reset"]], result.stderr
    return load_bytes


@pytest.mark.parametrize("text, encoding", [
    ("language=zh", "utf-8"),
    ("language = zh\r\nrotate = 0\r\n", "utf-8-sig"),
    ("rotate = 0\rlanguage = zh\r", "utf-8"),
    ("\ufeff# 语言\r\nlanguage = zh\r\n", "utf-16-le"),
    ("\ufefflanguage = zh\n", "utf-16-be"),
    ("language = zh\n", "utf-16-le"),
    ("# 语言\nlanguage = zh # 中文\n", "gb18030"),
    ("  LANGUAGE\t=\t\"ZH\"  ; why not\n", "utf-8"),
    ("[make24]\nrotate = 0\n    Language: 'zh'\n", "utf-8"),
    ("language\u3000＝\u00a0“ｚｈ”\ndiagonal＝１０，１\n", "utf-8"),
    ("language＝zh\n", "gb18030"),
    ("# café\nlanguage = zh\n", "cp1252"),
    ("language = en\nlanguage = zh\n", "utf-8"),
    pytest.param(f"# {'long ' * 200}\nlanguage = zh\n", "utf-8", id="long-comment"),
])
def test_ordinary_files(load, text, encoding):
    assert load(text.encode(encoding)) == ("zh", "")


def test_a_bad_line_is_named_and_only_it_is_ignored(load):
    language, said = load(b"rotate = 45\nlanguage = zh\nlanguage = fr\nwhat\ncolour = red\n")
    assert language == "zh"
    assert re.findall(r"my\.conf:(\d+):", said) == ["1", "3", "4", "5"]


@pytest.mark.parametrize("size", ["1024x600", "1024 X 600", "1024×600", "１０２４＊６００", "Auto"])
def test_a_mode_as_people_write_it(load, size):
    assert load(f"mode = {size}".encode()) == ("en", "")


@pytest.mark.parametrize("size", ["1024", "1024x", "1024x600@60", "1024,600", "9999x600", "1080p"])
def test_a_bad_mode_is_named(load, size):
    assert "my.conf:1: mode must be auto, or like 1920x1080" in load(f"mode = {size}".encode())[1]


def test_set_wins_over_a_file_wherever_it_stands(load):
    assert load(b"language = zh", "--set", "language = en") == ("en", "")


def test_damage_to_a_utf16_file_spoils_only_its_line(load):
    content = "\ufeffrotate = \ud800\nlanguage = zh\n".encode("utf-16-le", "surrogatepass") + b"x"
    language, said = load(content)
    assert language == "zh" and re.findall(r"my\.conf:(\d+):", said) == ["1"]


def test_a_file_over_64_kb_is_refused_with_the_limit(load):
    at_limit = b"language = zh\n".ljust(64 * 1024, b"\n")
    assert load(at_limit) == ("zh", "")
    language, said = load(at_limit + b"\n")
    assert language == "en" and "64 KB" in said


def test_a_file_of_rubbish_does_not_flood_the_log(load):
    language, said = load(bytes(range(1, 256)) * 200)
    assert language == "en" and len(said.splitlines()) == 21


def test_the_shipped_file_shows_the_defaults(load, start, tmp_path):
    shipped = (ROOT / "systemd" / "make24.conf").read_text()
    uncommented, count = re.subn(r"^#(\w)", r"\1", shipped, flags=re.MULTILINE)
    assert count >= 3 and load(uncommented.encode()) == ("en", "")
    assert start("--config", "my.conf").picture() == start().picture()
