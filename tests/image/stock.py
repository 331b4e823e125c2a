"""The image's packages as Debian installs and boots them, to measure the start-up against."""
import ctypes
import os
import re
import shutil
import sys
from pathlib import Path

from image import ROOT, cached, host_mirror, run

RELEASE = "trixie"
CLONE_NEWNS, CLONE_NEWUSER = 0x20000, 0x10000000
HANDLERS = Path("/proc/sys/fs/binfmt_misc")


def emulate_privately(emulator, rule):
    """Returns in a child that can run arm64 programs. No other process sees its binfmt handler."""
    (unshared, tell_unshared), (mapped, tell_mapped) = os.pipe(), os.pipe()
    if child := os.fork():
        os.close(tell_unshared)
        os.read(unshared, 1)
        for name in "uid_map", "gid_map":
            Path(f"/proc/{child}/{name}").write_text("0 0 65536")
        os.write(tell_mapped, b".")
        sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    os.close(tell_mapped)
    assert ctypes.CDLL(None).unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0
    os.write(tell_unshared, b".")
    assert os.read(mapped, 1)
    # Before Linux 6.7 a user namespace may not mount this, so the build stops here.
    run("mount", "--make-rprivate", "/")
    run("mount", "-t", "binfmt_misc", "none", HANDLERS)
    (HANDLERS / "register").write_text(re.sub(r":[^:]*:\w*$", f":{emulator}:PF", rule.strip()))


def install(folder, packages):
    """Runs as a program of its own, since it enters namespaces."""
    tools = folder / "tools"
    # Installing this package would register handlers for the whole machine.
    run("apt-get", "download", "qemu-user-static", cwd=folder)
    run("dpkg-deb", "--extract", *folder.glob("qemu-user-static*.deb"), tools)
    mirror = host_mirror()
    emulate_privately(tools / "usr/bin/qemu-aarch64-static",
                      (tools / "usr/lib/binfmt.d/qemu-aarch64.conf").read_text())
    run("mmdebstrap", "--mode=unshare", "--skip=check/qemu", "--arch=arm64", "--variant=essential",
        "--dpkgopt=force-unsafe-io", "--include=linux-image-arm64," + ",".join(packages),
        RELEASE, folder / "root", f"deb {mirror} {RELEASE} main",
        env={**os.environ, "QEMU_CPU": "cortex-a53"})


def system(game):
    """Returns a folder whose root/ has every package of the image but the game."""
    listed = re.sub(r"#.*", "", (ROOT / "debian/image/packages").read_text()).split()
    needed = re.sub(r"\(.*?\)|,", "", run("dpkg-deb", "--field", game, "Depends")).split()
    packages = sorted({*listed, *needed})
    return cached("stock", " ".join(packages),
                  lambda folder: run(sys.executable, __file__, folder, *packages,
                                     env={**os.environ, "PYTHONPATH": ROOT / "tests/vm"}))


def write_disk(game, folder):
    """Writes kernel8.img, initrd and disk.img, with the kiosk on."""
    root = folder / "root"
    run("cp", "-a", system(game) / "root", root)
    run("dpkg-deb", "--extract", game, root)
    run("systemd-sysusers", "--root", root, "make24.conf")
    run("systemctl", "--root", root, "enable", "make24.service")
    run("systemctl", "--root", root, "set-default", "multi-user.target")
    # Debian would make these at its first boot, and the boot that is measured must be a usual one.
    (root / "etc/machine-id").write_text("24" * 16 + "\n")
    for name in "etc", "var":
        (root / name / ".updated").touch()
    shutil.copy(*root.glob("boot/vmlinuz-*"), folder / "kernel8.img")
    shutil.copy(*root.glob("boot/initrd.img-*"), folder / "initrd")
    run("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk.img", "2G")
    shutil.rmtree(root)


if __name__ == "__main__":
    install(Path(sys.argv[1]), sys.argv[2:])
