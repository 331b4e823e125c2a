"""KERNEL=rpi, against a stand-in for Raspberry Pi's archive that holds Debian's kernel."""
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from image import ROOT, run
from sd_card import BUILT, SdCard, game_package
from stock import RELEASE

PANELS = ["dsi-7inch", "dsi-ili9881-5inch", "dsi-ili9881-7inch", "dsi-ili79600-10-1inch"]
OVERLAYS = ["overlay_map.dtb",
            *(f"vc4-kms-{name}.dtbo" for name in ["v3d", "v3d-pi4", "v3d-pi5", *PANELS])]
TREES = ["bcm2710-rpi-3-b.dtb", "bcm2711-rpi-4-b.dtb", "bcm2712-rpi-5-b.dtb"]
DEBIAN = BUILT / "cache/kernel-debian"


class Archive:
    def __init__(self, folder):
        self.folder = folder
        self.gpg = ["gpg", "--homedir", folder / "keys", "--batch"]
        (folder / "keys").mkdir(mode=0o700)
        run(*self.gpg, "--passphrase=", "--quick-generate-key", "Stand-in archive", "ed25519")
        run(*self.gpg, "--output", folder / "key", "--export")
        self.fingerprint = re.search(r"fpr:+(\w+)", run(*self.gpg, "--with-colons", "-k"))[1]

    def add_package(self, name, fill):
        root = self.folder / "package"
        for folder in "DEBIAN", f"usr/share/doc/{name}":
            (root / folder).mkdir(parents=True)
        (root / "DEBIAN/control").write_text(
            f"Package: {name}\nVersion: 1:1\nArchitecture: arm64\n"
            "Maintainer: none\nDescription: stand-in\n")
        fill(root)
        run("dpkg-deb", "-Znone", "--build", root, self.folder / "public" / f"{name}.deb")
        shutil.rmtree(root)

    def publish(self, overlays=OVERLAYS, with_kernel=True):
        def kernel(root):
            (modules,) = DEBIAN.glob("usr/lib/modules/*")
            run("cp", "-a", "--parents", f"boot/vmlinuz-{modules.name}",
                modules.relative_to(DEBIAN), root, cwd=DEBIAN)
            trees = root / f"usr/lib/linux-image-{modules.name}"
            for name in [*TREES, *(f"overlays/{name}" for name in overlays)]:
                (trees / name).parent.mkdir(parents=True, exist_ok=True)
                (trees / name).write_text(name)

        public = self.folder / "public"
        shutil.rmtree(public, ignore_errors=True)
        dist = public / "dists" / RELEASE
        (dist / "main/binary-arm64").mkdir(parents=True)
        self.add_package("raspi-firmware", lambda root: run(
            "cp", "-a", "--parents", "usr/lib/raspi-firmware", root, cwd=DEBIAN))
        if with_kernel:
            self.add_package("linux-image-rpi-v8", kernel)
        for file, words, place in [(dist / "main/binary-arm64/Packages", ["packages"], public),
                                   (self.folder / "Release", ["release"], dist)]:
            file.write_bytes(subprocess.check_output(
                ["apt-ftparchive", "-o", f"APT::FTPArchive::Release::Codename={RELEASE}", *words,
                 "."], cwd=place))
        run(*self.gpg, "--output", dist / "InRelease", "--clearsign", self.folder / "Release")

    def build(self, out, **changes):
        """The system's packages are taken from the real build's cache."""
        (out / "cache").mkdir()
        for name in "system", "system.contents":
            (out / "cache" / name).symlink_to(BUILT / "cache" / name)
        return subprocess.run(
            [ROOT / "debian/image/build.sh", out, "1.2.3", RELEASE, "rpi", game_package()],
            capture_output=True, text=True,
            env={**os.environ, "RPI_ARCHIVE": (self.folder / "public").as_uri(),
                 "RPI_KEY": (self.folder / "key").as_uri(),
                 "RPI_FINGERPRINT": self.fingerprint, **changes})


@pytest.fixture(scope="module")
def archive():
    """apt reads it as a user of its own, who may not enter pytest's folders."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        archive = Archive(Path(folder))
        yield archive
        run("gpgconf", *archive.gpg[1:3], "--kill", "all")


def test_the_image_has_the_panels_and_the_three_boards(archive, tmp_path):
    archive.publish()
    done = archive.build(tmp_path)
    assert done.returncode == 0, done.stderr
    card = SdCard.flashed(tmp_path / "card.img", tmp_path / "make24-1.2.3.img.xz")
    boot = card.copy_out(tmp_path / "boot")
    assert all((boot / name).exists() for name in TREES + [f"overlays/{name}" for name in OVERLAYS])
    config = (boot / "config.txt").read_text().split()
    assert "dtoverlay=vc4-kms-v3d" in config and "display_auto_detect=1" in config
    assert "pi5-64bit" in (tmp_path / "make24-1.2.3.rpi-imager-manifest").read_text()


@pytest.mark.parametrize("published, changes, words", [
    ({"with_kernel": False}, {"RPI_ARCHIVE": "file:///nowhere"}, "reached at file:///nowhere"),
    ({"with_kernel": False}, {"RPI_FINGERPRINT": "24" * 20}, f"the key {'24' * 20} is not at"),
    ({"with_kernel": False}, {}, "did not give linux-image-rpi-v8"),
    ({"overlays": OVERLAYS[:-2] + OVERLAYS[-1:]}, {}, f"come without overlays/{OVERLAYS[-2]}"),
], ids=["archive", "key", "kernel", "overlay"])
def test_what_is_missing_is_named(archive, tmp_path, published, changes, words):
    archive.publish(**published)
    done = archive.build(tmp_path, **changes)
    assert done.returncode != 0 and words in done.stderr.splitlines()[-1]
    assert not list(tmp_path.glob("make24-*"))
