"""Builds the guest: a cached Debian root, and a start-up archive that adds the files under test."""
import fcntl
import hashlib
import lzma
import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

import foreign

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CACHE = ROOT / "build" / "vm"
HOST_RELEASE = platform.freedesktop_os_release()["VERSION_CODENAME"]
RELEASE = os.environ.get("VM_RELEASE") or HOST_RELEASE
ARCH = os.environ.get("VM_ARCH", "amd64")
IS_FOREIGN = ARCH != "amd64"
# The host's own build will not do for another release either, where some sonames differ.
IS_CROSS = IS_FOREIGN or RELEASE != HOST_RELEASE

SYSTEM_PACKAGES = ["systemd", "systemd-sysv", "udev", "dbus", "kmod", "login", "passwd", "procps",
                   f"linux-image-{ARCH}", "tiny-initramfs", "busybox-static", "apt"]
GAME_PACKAGES = ["libdrm2", "libinput10", "libfreetype6", "libpixman-1-0", "libinih1",
                 "libpng16-16", "libsqlite3-0", "libcrypt1", "libcsv3", "libexpat1",
                 "libhpdf-2.3.0", "mount", "ntfs-3g",
                 *{"bookworm": ["libzip4", "libxlsxwriter4", "libutf8proc2", "libasound2"],
                   "trixie": ["libzip5", "libxlsxwriter8", "libutf8proc3",
                              "libasound2t64"]}[RELEASE]]
BOOT_MODULES = ["crc32c_generic", "ext4", "virtio_pci", "virtio_blk", "virtio_console", "uinput"]
# These units are slow under emulation, or might wake up in the middle of a test.
MASKED_UNITS = ["ldconfig.service", "systemd-journal-catalog-update.service", "timers.target",
                "e2scrub_reap.service", "serial-getty@ttyS0.service",
                "serial-getty@ttyAMA0.service"]


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == 0, f"{command[0]} failed:\n{done.stdout[-4000:]}"
    return done.stdout


def host_mirror():
    """Where the host gets Debian from."""
    targets = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian",
                  "Component: main").split()
    assert targets, "apt knows no Debian mirror; run apt-get update"
    return targets[0]


def font_packages():
    faces = (ROOT / "fonts" / "faces.txt").read_text().splitlines()
    return [line.split()[1] for line in faces if line and not line.startswith("#")]


def packages():
    return SYSTEM_PACKAGES + GAME_PACKAGES + font_packages()


def copy_boot_modules(root, folder):
    """Numbers the modules in loading order. A module that is built into the kernel has no file."""
    (modules,) = (root / "usr/lib/modules").iterdir()
    order = []
    for name in BOOT_MODULES:
        line = re.search(rf"^(\S*/{name}\.ko\S*):(.*)", (modules / "modules.dep").read_text(), re.M)
        if line:
            order += [*reversed(line[2].split()), line[1]]
    folder.mkdir(parents=True)
    for number, path in enumerate(dict.fromkeys(order)):
        data = (modules / path).read_bytes()
        plain = lzma.decompress(data) if path.endswith(".xz") else data
        (folder / f"{number:02}.ko").write_bytes(plain)


def build_base(folder):
    assert os.geteuid() == 0, "building the guest needs root"
    root = folder / "root"
    variant = foreign.OPTIONS if IS_FOREIGN else ["--variant=essential"]
    run("unshare", "-m", "mmdebstrap", "--mode=root", f"--arch={ARCH}", *variant,
        "--dpkgopt=force-unsafe-io", "--include=" + ",".join(packages()),
        RELEASE, root, f"deb {host_mirror()} {RELEASE} main")
    if IS_FOREIGN:
        foreign.finish(root, run)
    run("systemctl", "--root", root, "mask", *MASKED_UNITS)
    (root / "etc/hostname").write_text("guest\n")
    (root / "etc/machine-id").write_text("24" * 16 + "\n")

    (kernel,) = root.glob("boot/vmlinuz-*")
    shutil.copy(kernel, folder / "vmlinuz")
    copy_boot_modules(root, folder / "initrd/modules")
    shutil.copy(next(root.glob("usr/bin/busybox")), folder / "initrd/busybox")
    shutil.copytree(root / "usr/share/fonts/truetype", folder / "fonts")
    run("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "root.img", "1500M")
    shutil.rmtree(root)


def cached(name, recipe, build):
    """Returns a folder that build(folder) has filled. A change to the recipe rebuilds it."""
    folder = CACHE / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            for outdated in CACHE.glob(f"{name}-*"):
                shutil.rmtree(outdated)
            unfinished = CACHE / f"{name}-unfinished"
            unfinished.mkdir()
            build(unfinished)
            unfinished.rename(folder)
    return folder


def base():
    """Returns the folder of vmlinuz, initrd/, root.img and fonts/. An edit here rebuilds it."""
    recipe = Path(__file__).read_text() + " ".join(packages())
    recipe += Path(foreign.__file__).read_text() if IS_FOREIGN else ""
    return cached(f"{ARCH}-{RELEASE}", recipe, build_base)
