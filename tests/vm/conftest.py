"""A file of tests shares one boot: a module-scoped fixture of its own calls `boot`."""
import pytest

import image
import payload
from guest import Guest, gpu
from kiosk import SETTINGS, Kiosk, boot_files


@pytest.fixture(scope="session", autouse=True)
def same_fonts():
    """The twin must draw with the guest's fonts, since each release has other pictures."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAKE24_FONT_DIR", str(image.base() / "fonts"))
        yield


@pytest.fixture(scope="session")
def built_payload(tmp_path_factory):
    root = tmp_path_factory.mktemp("payload")
    payload.build(root)
    return root


@pytest.fixture(scope="module")
def boot(built_payload, tmp_path_factory):
    """Gives a function that boots a guest, in which systemd starts the game, as a Kiosk."""
    kiosks = []

    def boot_kiosk(size, devices=None, files=None, kernel_options="", qemu_options=(), **settings):
        settings = {**SETTINGS, **settings}
        guest = Guest(tmp_path_factory.mktemp("guest"), built_payload, devices or [gpu(size)],
                      {**boot_files(settings), **(files or {})}, kernel_options, qemu_options)
        kiosks.append(Kiosk(guest, size, settings))
        guest.power_on()
        return kiosks[-1]

    yield boot_kiosk
    for kiosk in kiosks:
        kiosk.guest.power_off()
        kiosk.twin.close()
        (kiosk.guest.folder / "disk.qcow2").unlink()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    fixtures = getattr(item, "funcargs", {})
    kiosk = fixtures.get("kiosk") or fixtures.get("booted")
    if report.failed and kiosk and kiosk.guest.process:
        try:
            journal = kiosk.guest.run("journalctl -q -n 25 -o short-monotonic")
        except (AssertionError, OSError) as error:
            journal = f"the guest does not answer: {error}"
        report.sections.append(("the guest's journal", journal))
