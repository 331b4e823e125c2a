import pytest

from image import run
from sd_card import SdCard


@pytest.fixture(scope="session")
def flashed(tmp_path_factory):
    """No test changes this card; each boots a copy."""
    return SdCard.flashed(tmp_path_factory.mktemp("flashed") / "card.img")


@pytest.fixture(scope="session")
def boot_files(flashed):
    return flashed.copy_out(flashed.path.parent / "boot")


@pytest.fixture(scope="session")
def system(boot_files):
    root = boot_files.parent / "root"
    run("unsquashfs", "-d", root, boot_files / "root.squashfs")
    return root


@pytest.fixture(scope="session", autouse=True)
def same_fonts(system):
    """The twin must draw with the image's fonts, and the host's may be older."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAKE24_FONT_DIR", str(system / "usr/share/fonts/truetype"))
        yield
