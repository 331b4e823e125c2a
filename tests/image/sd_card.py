"""An SD card with the built image on it, as a PC sees it."""
import os
import shutil
import sqlite3
import struct
import subprocess
from contextlib import closing, suppress

from image import ROOT, run

BUILT = ROOT / "build" / "image"
SECTOR = 512


def built(ending):
    (file,) = BUILT.glob(f"make24-*{ending}")
    return file


def game_package():
    (file,) = ROOT.glob("build/deb/trixie/make24_*_arm64.deb")
    return file


class SdCard:
    def __init__(self, path):
        self.path = path

    @classmethod
    def flashed(cls, path, image=None):
        with open(path, "wb") as card:
            subprocess.run(["xz", "-dc", image or built(".img.xz")], stdout=card, check=True)
        return cls(path)

    def copy(self, path, size="32G"):
        """QEMU wants a size that is a power of two."""
        run("cp", "--sparse=always", self.path, path)
        run("truncate", "-s", size, path)
        return SdCard(path)

    def read(self, offset, size):
        with open(self.path, "rb") as card:
            card.seek(offset)
            return card.read(size)

    def write(self, offset, data):
        with open(self.path, "r+b") as card:
            card.seek(offset)
            card.write(data)

    def partition(self, number):
        """Returns its offset and size in bytes."""
        entry = self.read(438 + 16 * number, 8)
        return [sectors * SECTOR for sectors in struct.unpack("<2I", entry)]

    # ---- The first partition

    def _mtools(self, tool, *words):
        run(tool, "-i", f"{self.path}@@{self.partition(1)[0]}", *words)

    def copy_out(self, folder, *names):
        folder.mkdir(exist_ok=True)
        self._mtools("mcopy", "-s", "-n", *(f"::{name}" for name in names or ["*"]), folder)
        return folder

    def copy_in(self, *files):
        self._mtools("mcopy", "-s", "-o", *files, "::")

    def set(self, **settings):
        """Edits make24.conf as Notepad would."""
        file = self.copy_out(self.path.parent / "edited", "make24.conf") / "make24.conf"
        lines = file.read_text().splitlines()
        for key, value in settings.items():
            (place,) = (i for i, line in enumerate(lines)
                        if line.lstrip("#").startswith(f"{key} ="))
            lines[place] = f"{key} = {value}"
        file.write_text("\n".join(lines), encoding="utf-8-sig", newline="\r\n")
        self.copy_in(file)

    # ---- The second partition

    def records_size(self):
        """Returns the file system's size, as its superblock has it."""
        return struct.unpack("<I", self.read(self.partition(2)[0] + 1028, 4))[0] * 4096

    def is_grown(self):
        return self.partition(2)[0] + self.records_size() == self.path.stat().st_size

    def format_as_a_pc_would(self):
        offset, size = self.partition(2)
        run("mkfs.vfat", "-F", 32, "--offset", offset // SECTOR, self.path, size // 1024)

    def _extract_records(self, path):
        """Copies only what has been written, since the rest is gigabytes."""
        start, size = self.partition(2)
        with open(self.path, "rb", buffering=0) as card, open(path, "wb") as volume:
            end = start
            with suppress(OSError):  # Nothing more has been written.
                while True:
                    begin = card.seek(end, os.SEEK_DATA)
                    end = card.seek(begin, os.SEEK_HOLE)
                    volume.seek(begin - start)
                    volume.write(self.read(begin, end - begin))
            volume.truncate(size)

    def copy_records_out(self, folder):
        """Replays the journal on a copy, and fails if the file system needs a hand to repair it."""
        volume = self.path.with_suffix(".records")
        self._extract_records(volume)
        check = subprocess.run(["e2fsck", "-f", "-p", volume], capture_output=True, text=True)
        assert check.returncode in (0, 1), check.stdout + check.stderr
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        run("debugfs", "-R", f"rdump / {folder}", volume)
        volume.unlink()
        return folder

    def query(self, sql):
        folder = self.copy_records_out(self.path.parent / "examined")
        with closing(sqlite3.connect(folder / "records.db")) as database:
            database.row_factory = sqlite3.Row
            return database.execute(sql).fetchall()

    def hands(self):
        return self.query("SELECT * FROM hands")
