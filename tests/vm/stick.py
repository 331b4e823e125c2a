"""A USB stick: an image on the host that is plugged into a guest, pulled, and read back."""
import base64
import itertools
import os
import re
import subprocess

from guest import PATIENCE, wait_for
from image import run

MEGABYTE = 1 << 20
SECTOR = 512
# Each as sfdisk's script, and the megabyte at which the files' volume begins.
LAYOUTS = {
    "whole": (None, 0),
    "mbr": ("label: dos\nstart=1MiB, size={size}MiB, type={type}", 1),
    # As a Mac makes it. The EFI partition is FAT too, and here it is even the larger.
    "gpt": ("label: gpt\nstart=1MiB, size=200MiB, type=uefi\n"
            "start=201MiB, size={size}MiB, type=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7", 201)}
FORMATTERS = {"fat": ["mkfs.vfat", "-F", "32", "-s", "1"], "exfat": ["mkfs.exfat"],
              "ntfs": ["mkntfs", "--quick", "--force"], "ext4": ["mkfs.ext4", "-q"]}
IN_UTF8 = {**os.environ, "LC_ALL": "C.UTF-8"}
numbers = itertools.count()


def write_tree(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


class Stick:
    """`files` is {path: bytes}. It starts out pulled, and keeps its contents between plugs."""

    def __init__(self, guest, files=None, format="fat", layout="mbr", megabytes=40):
        self.guest = guest
        self.name = f"stick{next(numbers)}"
        self.image = guest.folder / f"{self.name}.img"
        self.link = f"/dev/disk/by-id/usb-QEMU_QEMU_HARDDISK_{self.name}-0:0"
        self.volume = self.link + {"whole": "", "mbr": "-part1", "gpt": "-part2"}[layout]
        self.plugged = False
        table, start = LAYOUTS[layout]
        self.offset = start * MEGABYTE

        volume = self.image.with_suffix(".volume")
        run("truncate", "-s", f"{megabytes}M", volume)
        run(*FORMATTERS[format], volume)
        run("dd", f"if={volume}", f"of={self.image}", "bs=1M", f"seek={start}", "conv=sparse")
        volume.unlink()
        run("truncate", "-s", f"{start + megabytes + bool(table)}M", self.image)
        if table:
            run("sfdisk", self.image,
                input=table.format(size=megabytes, type="c" if format == "fat" else "7"))
        if layout == "gpt":
            run("mkfs.vfat", "--offset", MEGABYTE // SECTOR, self.image, 200 * 1024)
        if files:
            (self._fill_with_mtools if format == "fat" else self._fill_in_guest)(files)

    def _fill_with_mtools(self, files):
        tree = self.image.with_suffix(".d")
        write_tree(tree, files)
        run("mcopy", "-s", "-i", f"{self.image}@@{self.offset}", *tree.iterdir(), "::", env=IN_UTF8)

    def _fill_in_guest(self, files):
        """For small files: writing these formats takes a mount, which a host may forbid."""
        self.plug()
        self.guest.run("\n".join([f"mount {self.volume} /mnt", *(
            f"base64 -d <<<'{base64.b64encode(data).decode()}' | "
            f"install -D /dev/stdin '/mnt/{path}'"
            for path, data in files.items()), "umount /mnt"]))
        self.pull()

    def plug(self, wait=True, protected=False, bytes_per_second=0, worn_out=False):
        """Waits until the guest sees the stick. A worn-out stick silently fails every write."""
        file = {"driver": "file", "filename": str(self.image)}
        if worn_out:
            file = {"driver": "blkdebug", "image": file,
                    "inject-error": [{"event": "write_aio", "iotype": "write", "errno": 5}]}
        self.guest.qmp("blockdev-add", driver="raw", file=file,
                       **{"node-name": self.name, "read-only": protected})
        self.guest.qmp("device_add", driver="usb-storage", bus="xhci.0", id=self.name,
                       drive=self.name, serial=self.name, removable=True, werror="report")
        self.plugged = True
        if bytes_per_second:
            self.guest.qmp("block_set_io_throttle", id=self._disk(), bps_wr=bytes_per_second,
                           bps=0, bps_rd=0, iops=0, iops_rd=0, iops_wr=0)
        if wait:
            self.guest.run(f"udevadm wait --timeout={PATIENCE} --settle {self.volume}")
        return self

    def pull(self):
        """Pulls the stick whatever the guest is doing, and returns when the guest has noticed."""
        self.guest.qmp("device_del", id=self.name)
        self.plugged = False
        wait_for(lambda: not self.guest.run(f"[ ! -L {self.link} ] || echo there"), "it to go")
        self.guest.qmp("blockdev-del", **{"node-name": self.name})

    def pull_after(self, size):
        """Pulls once so many bytes have arrived. Plug with bytes_per_second to catch a write."""
        wait_for(lambda: self.bytes_written() >= size, "a write to the stick")
        self.pull()

    def _statistics(self):
        (own,) = (disk for disk in self.guest.qmp("query-blockstats")
                  if disk.get("node-name") == self.name)
        return own

    def _disk(self):
        return self._statistics()["qdev"]

    def bytes_read(self):
        return self._statistics()["stats"]["rd_bytes"]

    def bytes_written(self):
        """The count starts when the stick is plugged in."""
        return self._statistics()["stats"]["wr_bytes"]

    def files(self, leaving_out="\0"):
        """{path: bytes} as a PC would find them now, read on the host by The Sleuth Kit."""
        place = ["-o", str(self.offset // SECTOR), self.image]
        listing = run("fls", "-r", "-p", "-F", "-u", *place, env=IN_UTF8)
        return {path: subprocess.check_output(["icat", *place, number])
                for number, path in re.findall(r"^r/r ([\d-]+):\t([^$].*)", listing, re.M)
                if "Volume Label Entry" not in path and leaving_out not in path}
