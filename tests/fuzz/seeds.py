"""Writes each fuzzer's first inputs, from the tests' own files, into the folder that is named."""
import io
import re
import sys
import zipfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/replay"))

from list_layouts import LAYOUTS  # noqa: E402
from xls_files import SOUND  # noqa: E402

# The first bytes of an input are the choices of encoding, sheet and columns.
ALL_GUESSED = bytes(5)


def lists() -> Iterator[bytes]:
    for content, _ in LAYOUTS.values():
        if not content.startswith((b"PK", b"\xd0\xcf")):
            yield ALL_GUESSED + content


def workbook() -> Iterator[bytes]:
    """An xls as it is, and an xlsx as the names and texts of its parts, between zeros."""
    yield from SOUND.values()
    for content, _ in LAYOUTS.values():
        if content.startswith(b"\xd0\xcf"):
            yield content
        elif content.startswith(b"PK"):
            package = zipfile.ZipFile(io.BytesIO(content))
            names = [name for name in package.namelist() if not re.search("theme|docProps", name)]
            yield b"\0".join(name.encode() + b"\0" + package.read(name) for name in names)


def settings() -> Iterator[bytes]:
    text = (ROOT / "systemd/make24.conf").read_text()
    lines = re.findall(r"^#? ?(\w+ = .*)$", text, re.MULTILINE)
    yield from (line.encode() for line in lines)
    for encoding in "utf-8-sig", "utf-16", "utf-16-be", "gb18030":
        yield "\r\n".join([*lines, "language ＝ “zh” # 中文"]).encode(encoding)


def script() -> Iterator[bytes]:
    yield b"press solo\n" + (ROOT / "tests/replay/one_hand.script").read_bytes()
    yield b"down 1 99 200\nmove 1 5 -5\nup 1\ndown 2 240 160\ncancel 2\ntouchscreen off\ndump\n"
    yield b"key down\nkey enter\nkey 1\nkey +\nkey 2\nkey backspace\nkey escape\nwait 90000\n"
    tour = "".join("\n" + part.read_text() for part in sorted(ROOT.glob("tests/unit/tour/*.txt")))
    for walk in tour.split("\nwith")[1:]:
        commands = ["#" + walk.partition("\n")[0]]
        for stop in re.findall(r"^[\w-]+: (.*)$", walk, re.MULTILINE):
            commands += stop.split("; ")
        yield "\n".join([*commands, "dump"]).encode()


def main() -> None:
    fuzzers = {"list": lists, "workbook": workbook, "settings": settings, "script": script}
    for name, seeds in fuzzers.items():
        folder = Path(sys.argv[1]) / name
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds()):
            (folder / f"seed-{number}").write_bytes(seed)


if __name__ == "__main__":
    main()
