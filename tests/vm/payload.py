"""What a guest gets on top of Debian: the game as `make install` leaves it, and test tools."""
import os
import shutil

import image
from image import HERE, ROOT, run

INSIDE = HERE / "inside"
UNITS = "etc/systemd/system"
BUILD = ROOT / (f"build/cross/{image.RELEASE}-{image.ARCH}" if image.IS_CROSS else "build")


def write(root, path, text, mode=0o644):
    file = root / path.lstrip("/")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    file.chmod(mode)


def package():
    """What `make deb` has built for the guest."""
    (file,) = ROOT.glob(f"build/deb/{image.RELEASE}/make24_*_{image.ARCH}.deb")
    return file


def build(root):
    if image.IS_CROSS:
        run("dpkg-deb", "--extract", package(), root)
        (root / "usr/local/bin").mkdir(parents=True)
        (root / "usr/local/bin/make24").symlink_to("/usr/bin/make24")
    else:
        install(root)
    run("systemctl", "--root", root, "enable", "make24.service")
    add_tools(root)


def install(root):
    # The jobserver of the make that runs the tests does not reach this far.
    plain = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    run("make", "-C", ROOT, "-o", "all", "install", f"DESTDIR={root}", env=plain)


def add_tools(root):
    write(root, "opt/test/shell", (INSIDE / "shell.sh").read_text(), 0o755)
    for tool in "uinput", "rig", "requests", "faults.so":
        shutil.copy(BUILD / "tests/vm/inside" / tool, root / "opt/test")
    write(root, f"{UNITS}/test-port@.service", (INSIDE / "test-port@.service").read_text())
    run("systemctl", "--root", root, "enable", "test-port@shell.service",
        "test-port@uinput.service")


def write_initrd(payload, files, initrd):
    """Packs a built payload, and `files` as {path: text}, for the kernel to start from."""
    stage = initrd.with_suffix(".d")
    shutil.copytree(image.base() / "initrd", stage)
    shutil.copytree(payload, stage / "payload", symlinks=True)
    (stage / "payload").chmod(0o755)
    write(stage, "init", (INSIDE / "init.sh").read_text(), 0o755)
    for path, text in files.items():
        write(stage / "payload", path, text)
    names = "\n".join(str(path.relative_to(stage)) for path in sorted(stage.rglob("*")))
    run("cpio", "-o", "-H", "newc", "-R", "0:0", "-O", initrd, input=names, cwd=stage)
    shutil.rmtree(stage)
