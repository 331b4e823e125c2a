"""A disk for the game's records, which forgets at a power cut what it was not told to flush.

Killing QEMU loses the guest's cache, but every write that reached the host would survive. So QEMU
logs each write and flush, and the disk is rebuilt from that log.
"""
import shutil
import struct
import subprocess

from image import run

SECTOR = 512
LOG_ENTRY = struct.Struct("<4Q")  # sector, sectors, flags, unused; as in Linux's dm-log-writes
FLUSH = 1
VOLUME_MEGABYTES = 32


def logged_requests(path):
    """Lists what came since power-on: (offset, bytes) for a write, and None for a flush."""
    requests = []
    with open(path, "rb") as log:
        log.seek(SECTOR)
        while len(entry := log.read(SECTOR)) == SECTOR and any(entry):
            sector, sectors, flags, _ = LOG_ENTRY.unpack_from(entry)
            assert flags in (0, FLUSH)
            requests.append(None if flags else (sector * SECTOR, log.read(sectors * SECTOR)))
    return requests


class Card:
    DEVICE = "/dev/disk/by-label/card"
    SPARE_SECTOR = (VOLUME_MEGABYTES << 20) // SECTOR  # past the file system
    # This device is for boot(). Its address keeps it behind the root disk.
    QEMU_DEVICE = "virtio-blk-pci,drive=card,addr=0x10,discard=off,write-zeroes=off"
    FILES = {"/etc/fstab": f"{DEVICE} /var/lib ext4 noatime 0 0\n"}

    def __init__(self, folder):
        self.folder = folder
        self.image, self.log = folder / "card.img", folder / "card.log"
        self.at_power_on = bytes((self.SPARE_SECTOR + 8) * SECTOR)
        self.image.write_bytes(self.at_power_on)
        run("mke2fs", "-q", "-t", "ext4", "-b", 4096, "-L", "card", "-E",
            "lazy_itable_init=0,lazy_journal_init=0", self.image, f"{VOLUME_MEGABYTES}M")
        self._begin_with(self.image.read_bytes())
        self.qemu_options = [
            "-drive", f"if=none,id=card,driver=blklogwrites,file.filename={self.image},"
            f"log.filename={self.log}"]

    def slow_down(self, guest, writes_per_second):
        """The setting lasts until the guest is next switched on."""
        guest.qmp("block_set_io_throttle", device="card", iops_wr=writes_per_second,
                  iops=0, iops_rd=0, bps=0, bps_rd=0, bps_wr=0)

    def _begin_with(self, contents):
        self.at_power_on = contents
        self.image.write_bytes(contents)
        self.log.write_bytes(b"")

    def requests(self):
        return logged_requests(self.log)

    def after_a_cut(self, survives):
        """Returns the disk as a cut now would leave it. survives() judges each unflushed write."""
        contents, requests = bytearray(self.at_power_on), self.requests()
        for place, write in enumerate(requests):
            if write and (None in requests[place:] or survives()):
                offset, data = write
                contents[offset:offset + len(data)] = data
        return bytes(contents)

    def lose_power(self, survives):
        """Call it once the guest is off."""
        self._begin_with(self.after_a_cut(survives))

    def copy_out(self, name, folder):
        """Makes `folder` a copy of that one on the card, leaving the card's journal unreplayed."""
        copy = self.folder / "copy.img"
        shutil.copy(self.image, copy)
        check = subprocess.run(["e2fsck", "-f", "-p", copy], capture_output=True, text=True)
        assert check.returncode in (0, 1), check.stdout + check.stderr
        run("debugfs", "-R", f"rdump {name} {self.folder}", copy)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(self.folder / name, folder)
