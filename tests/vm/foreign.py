"""Makes a root for another architecture. Its packages are only unpacked, since their own scripts
could not run here, so this does the part of their work that a boot needs."""
import shutil

PACKAGES = ["base-files", "base-passwd", "bash", "dash", "coreutils", "grep", "sed", "findutils",
            "util-linux", "mount", "libc-bin", "ncurses-base"]
OPTIONS = ["--variant=extract", "--skip=check/qemu", "--include=" + ",".join(PACKAGES)]


def finish(root, run):
    for name in "bin", "sbin", "lib":
        if not (root / name).exists():
            (root / name).symlink_to(f"usr/{name}")
    # systemd adds its own users and the game's at the first boot.
    for name in "passwd", "group":
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    (modules,) = (root / "usr/lib/modules").iterdir()
    run("depmod", "--basedir", root, modules.name)
    run("systemctl", "--root", root, "enable", "getty@tty1.service")
