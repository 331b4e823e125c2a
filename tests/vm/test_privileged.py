"""The stick and switching off, asked for by inside/requests.c from within the game's sandbox."""
import pytest

from guest import PATIENCE, gpu, wait_for
from image import run
from stick import MEGABYTE, Stick

SIZE = (800, 480)
FOLDER = "/run/make24/stick"
PIPES = "/var/lib/make24"
# The program sleeps between requests, and so feeds no watchdog.
WITH_REQUESTS = {"/etc/systemd/system/make24.service.d/with-requests.conf":
                 "[Service]\nExecStart=\nExecStart=/opt/test/requests\nWatchdogSec=0\n"}
LISTS = {"三年级/二班名单.CSV": "王小明".encode(), "Class 3.xlsx": b"cells"}
KILOBYTE = bytes(range(256)) * 4


@pytest.fixture(scope="module")
def booted(boot, tmp_path_factory):
    """Boots a guest that always has an empty card reader, and a FAT disk that is not on USB."""
    built_in = tmp_path_factory.mktemp("disk") / "built-in.img"
    run("mkfs.vfat", "-C", built_in, 1024)
    kiosk = boot(SIZE, [gpu(SIZE), "virtio-scsi-pci", "scsi-hd,drive=built-in",
                        "usb-storage,drive=reader,removable=on"], WITH_REQUESTS,
                 qemu_options=["-drive", f"if=none,id=built-in,format=raw,file={built_in}",
                               "-drive", "if=none,id=reader"])
    wait_for(lambda: len(kiosk.guest.run("lsblk -adno NAME -I 8").split()) == 2, "both disks")
    return kiosk


@pytest.fixture
def guest(booted):
    """After each test, nothing may be left mounted or running."""
    yield booted.guest
    assert not mounts(booted.guest)
    wait_for(lambda: not booted.guest.run("ls -d /sys/fs/cgroup/*/*/make24-stick@* 2>&- || :"),
             "the stick's unit to end")


@pytest.fixture
def new_stick(guest):
    sticks = []

    def make(*arguments, **options):
        sticks.append(Stick(guest, *arguments, **options))
        return sticks[-1]

    yield make
    for stick in sticks:
        if stick.plugged:
            stick.pull()
        stick.image.unlink()


def request(guest, words):
    guest.run(f"echo '{words}' >{PIPES}/requests")


def answer(guest):
    return guest.run(f'read -r -t {PATIENCE} line <{PIPES}/answers; echo "$line"')


def ask(guest, words):
    request(guest, words)
    return answer(guest)


def do(guest, *requests):
    for words in requests:
        assert ask(guest, words) == "ok", words


def mounts(guest):
    """The options of each mount of a USB disk, as the game sees them."""
    table = guest.run("cat /proc/$(pgrep -x requests)/mounts")
    return [{*line.split()[3].split(",")} for line in table.splitlines() if "/dev/sd" in line]


@pytest.mark.parametrize("format, layout", [("fat", "mbr"), ("exfat", "gpt"), ("ntfs", "whole")])
def test_a_stick_is_read_pulled_in_mid_write_and_then_written(guest, new_stick, format, layout):
    stick = new_stick(LISTS, format, layout).plug(bytes_per_second=MEGABYTE)
    assert not mounts(guest)
    do(guest, "open ro")
    (options,) = mounts(guest)
    assert {"ro", "noexec", "nosuid", "nodev"} < options
    assert ask(guest, "lists") == "Class 3.xlsx=cells 三年级/二班名单.CSV=王小明 ok"
    assert "read-only" in ask(guest, "write 1 no.csv")
    do(guest, "close")
    assert stick.bytes_written() == 0

    do(guest, "open rw")
    (options,) = mounts(guest)
    assert {"rw", "noexec", "nosuid", "nodev"} < options
    request(guest, "write 8000 cut.make24")
    stick.pull_after(MEGABYTE // 2)
    assert "could not be saved" in answer(guest)
    assert "pulled out too early" in ask(guest, "close")

    # The teacher asks again the moment that the stick is back in.
    stick.plug(wait=False)
    do(guest, "open rw", "write 300 make24-二班.xlsx", "close")
    stick.pull()
    whole = stick.files(leaving_out=".part")  # A file that was cut short may be unreadable.
    assert whole == {**LISTS, "make24-二班.xlsx": 300 * KILOBYTE}


def test_a_disk_in_use_is_no_stick_and_two_sticks_are_too_many(guest, new_stick):
    system = new_stick({"settings.txt": b"private"}, layout="gpt").plug(wait=False)
    new_stick({"list.txt": b"1"}, layout="whole").plug()
    guest.run(f"udevadm wait --timeout={PATIENCE} {system.volume} {system.link}-part1")
    assert "More than one" in ask(guest, "open ro")
    guest.run(f"mount {system.link}-part1 /mnt")
    do(guest, "open ro")
    assert ask(guest, "lists") == "list.txt=1 ok"
    do(guest, "close")
    guest.run("umount /mnt")


@pytest.mark.parametrize("format", ["fat", "exfat"])
def test_a_saved_file_is_whole_on_the_stick_before_it_is_unmounted(guest, new_stick, format):
    stick = new_stick(format=format).plug()
    guest.run(f"mount {stick.volume} /mnt && make24 worksheet /mnt/sheet.pdf")
    found = stick.files()
    guest.run("umount /mnt")
    assert found["sheet.pdf"].rstrip().endswith(b"%%EOF")


def test_the_efi_partition_does_not_stand_in_for_an_unknown_format(guest, new_stick):
    new_stick(format="ext4", layout="gpt").plug()
    assert "format cannot be read" in ask(guest, "open ro")


def test_neither_an_empty_card_reader_nor_a_built_in_disk_is_a_stick(guest):
    assert "No USB stick" in ask(guest, "open ro")


def test_a_protected_stick_is_only_read(guest, new_stick):
    new_stick({"list.txt": b"1"}).plug(protected=True)
    assert "write-protected" in ask(guest, "open rw")
    do(guest, "open ro")
    assert ask(guest, "lists") == "list.txt=1 ok"
    do(guest, "close")


def test_ntfs_that_windows_left_asleep_is_only_read(guest, new_stick):
    new_stick({"hiberfil.sys": b"hibr".ljust(4096, b"\0")}, "ntfs").plug()
    assert "not ejected" in ask(guest, "open rw")
    assert not mounts(guest)
    do(guest, "open ro", "close")


def test_a_stick_that_loses_writes_is_not_called_safe(guest, new_stick):
    new_stick().plug(worn_out=True)
    do(guest, "open rw")
    assert "could not be saved" in ask(guest, "write 1 report.csv")
    assert "Not everything could be written" in ask(guest, "close")


def test_a_crash_on_either_side_leaves_nothing_mounted(guest, booted, new_stick):
    new_stick().plug()
    do(guest, "open rw")
    guest.run("systemctl kill -s KILL 'make24-stick@*'")
    assert "does not answer" in ask(guest, "close")
    do(guest, "open rw")
    assert len(mounts(guest)) == 1

    pid = booted.pid()
    guest.run(f"kill -KILL {pid}")
    wait_for(lambda: FOLDER not in guest.run("cat /proc/mounts"), "the stick to be unmounted")
    wait_for(lambda: booted.pid() not in (0, pid), "a restart")
    do(guest, "open ro", "close")


def test_the_sandbox_can_load_the_encodings_of_class_lists(guest):
    do(guest, "decode GB18030", "decode WINDOWS-1252", "decode UTF-16LE", "decode CP950",
       "decode CP932", "decode CP949", "decode CP1251", "decode MACINTOSH")


def test_only_the_game_may_ask_and_only_while_it_runs(guest):
    assert guest.run("stat -c '%U %a' /run/make24/*.socket") == "make24 600\nmake24 600"
    guest.run("systemctl stop make24")
    wait_for(lambda: not guest.run("find /run/make24 -type s"), "the sockets to go")
    guest.run("systemctl start make24\nsystemctl stop make24-stick.socket make24-power.socket")
    assert "installed kiosk" in ask(guest, "open ro")
    assert "installed kiosk" in ask(guest, "off")
    guest.run("systemctl start make24")
