"""The Debian package, from `apt install` to `apt purge`. Each test goes on from the one before."""
import re
import shutil

import pytest

import image
import payload
from guest import Guest, gpu, wait_for
from image import ROOT, run
from kiosk import SETTINGS_FILE, Kiosk, settings_text
from test_unit import check_login_prompt

SIZE = (800, 480)
# The home screen needs no seed, so the unit runs just as it is packaged.
SETTINGS = {"language": "zh", "diagonal": 7}
RECORD = "/var/lib/make24/record"
APT = "apt-get -y -o Dpkg::Use-Pty=0 -o Dir::Etc::SourceList=/dev/null"
# As a desktop does, it is the first to open the card, and so holds the display. Like gdm, it cannot
# run beside the login prompt.
DISPLAY_MANAGER = """[Unit]
Conflicts=getty@tty1.service
After=getty@tty1.service
[Service]
ExecStart=/bin/sh -c 'exec sleep infinity <>/dev/dri/card0'
Restart=always
[Install]
Alias=display-manager.service"""


def field(name):
    return run("dpkg-deb", "--field", payload.package(), name).strip()


def write_next_version(file):
    """The new package's settings file differs too, so dpkg has to choose it or the owner's."""
    tree = file.with_suffix(".d")
    run("dpkg-deb", "--raw-extract", payload.package(), tree)
    run("sed", "-i", "/^Version:/s/$/.1/", tree / "DEBIAN/control")
    run("sed", "-i", "$a# A new setting.", tree / "etc/make24.conf")
    run("dpkg-deb", "--root-owner-group", "--build", tree, file)
    shutil.rmtree(tree)


@pytest.fixture(scope="module")
def kiosk(tmp_path_factory):
    root = tmp_path_factory.mktemp("payload")
    payload.add_tools(root)
    shutil.copy(payload.package(), root / "opt/first.deb")
    write_next_version(root / "opt/next.deb")
    guest = Guest(tmp_path_factory.mktemp("guest"), root, [gpu(SIZE)])
    kiosk = Kiosk(guest, SIZE, SETTINGS)
    try:
        guest.power_on()
        yield kiosk
    finally:
        guest.power_off()
        kiosk.twin.close()
        (guest.folder / "disk.qcow2").unlink()


def check_it_is_on(kiosk):
    kiosk.new_twin()
    kiosk.wait_for_status("playing on")
    if not kiosk.touch:
        kiosk.plug_touchscreen()
    kiosk.expect()
    assert kiosk.property("UnitFileState") == "enabled"
    kiosk.guest.run("test -S /run/make24/stick.socket -a -S /run/make24/power.socket")


def check_it_is_off(kiosk):
    assert kiosk.property("ActiveState") == "inactive"
    assert kiosk.property("UnitFileState") == "disabled"


def desktop_runs(kiosk):
    return kiosk.property("ActiveState", "display-manager") == "active"


def test_lintian_finds_no_fault():
    run("lintian", "--fail-on", "error,warning,override", payload.package())


def test_it_pulls_in_no_desktop_library(tmp_path):
    """Asks apt what an empty system of the guest's release would get, with all that is
    recommended."""
    (tmp_path / "sources.list").write_text(f"deb {image.host_mirror()} {image.RELEASE} main\n")
    (tmp_path / "lists").mkdir()
    apt = ["apt-get", f"-oDir::Etc::sourcelist={tmp_path}/sources.list",
           "-oDir::Etc::sourceparts=-", f"-oDir::State::lists={tmp_path}/lists",
           f"-oDir::Cache={tmp_path}", "-oDir::State::status=/dev/null"]
    run(*apt, "update")
    plan = run(*apt, "install", "--simulate", "--install-recommends", payload.package())
    names = re.findall(r"^Inst (\S+)", plan, re.M)
    assert {"libinput10", "systemd", "ntfs-3g", *image.font_packages()} < {*names}
    assert not [name for name in names if re.search("x11|xcb|mesa|libe?gl[0-9xv]|sdl", name)]


def test_its_build_dependencies_are_the_makefile_s():
    listed = re.search(r"^BUILD_PACKAGES :=(.*?)\$\(", (ROOT / "Makefile").read_text(), re.M | re.S)
    libraries = re.compile(r"lib\S+-dev")
    assert ({*libraries.findall((ROOT / "debian/control").read_text())}
            == {*libraries.findall(listed[1])} - {"libc6-dev"})


def test_installing_leaves_the_screen_alone(kiosk):
    kiosk.guest.run(f"{APT} install /opt/first.deb")
    assert kiosk.guest.run("make24 --version") == f"make24 {field('Version')}"
    check_it_is_off(kiosk)
    check_login_prompt(kiosk)


def test_a_wrong_call_of_the_switch_changes_nothing(kiosk):
    assert "Usage" in kiosk.guest.run("make24-kiosk sideways || [ $? = 2 ]")
    assert "needs root" in kiosk.guest.run(
        "setpriv --reuid=nobody make24-kiosk on || [ $? = 1 ]")
    check_it_is_off(kiosk)


def test_it_is_turned_on_and_off_at_a_console(kiosk):
    kiosk.guest.write(SETTINGS_FILE, settings_text(SETTINGS))
    kiosk.guest.run("systemctl set-default multi-user.target\nmake24-kiosk on")
    check_it_is_on(kiosk)
    kiosk.guest.run("make24-kiosk off")
    check_it_is_off(kiosk)
    check_login_prompt(kiosk)
    assert kiosk.guest.run("systemctl get-default") == "multi-user.target"


def test_installing_again_leaves_it_off(kiosk):
    kiosk.guest.run(f"{APT} install --reinstall /opt/first.deb")
    check_it_is_off(kiosk)


def test_it_is_turned_on_from_within_a_desktop(kiosk):
    guest = kiosk.guest
    guest.write("/etc/systemd/system/desktop.service", DISPLAY_MANAGER)
    guest.run("systemctl set-default graphical.target\nsystemctl enable --now desktop")
    assert desktop_runs(kiosk)
    # The command dies with the desktop, as it does in one of its terminals.
    guest.run("sh -c 'echo $$ >/sys/fs/cgroup/system.slice/desktop.service/cgroup.procs\n"
              "exec make24-kiosk on' || [ $? = 143 ]")
    check_it_is_on(kiosk)
    assert not desktop_runs(kiosk)
    guest.run("make24-kiosk on")  # twice must not make it forget the desktop


def test_it_boots_into_the_game(kiosk):
    kiosk.guest.reboot()
    kiosk.after_boot()
    check_it_is_on(kiosk)
    assert not desktop_runs(kiosk)
    before = kiosk.picture()
    kiosk.tap("language")
    assert kiosk.picture() != before
    kiosk.tap("language")


def test_an_upgrade_keeps_the_settings_the_records_and_the_kiosk(kiosk):
    guest, pid = kiosk.guest, kiosk.pid()
    guest.write(RECORD, "kept")
    # Enter takes the default answer to dpkg's question about the settings file.
    guest.run(f"echo | {APT} install /opt/next.deb")
    assert guest.run("dpkg-query -W -f '${Version}' make24") == field("Version") + ".1"
    assert guest.run(f"cat {SETTINGS_FILE} {RECORD}") == settings_text(SETTINGS) + "\nkept"
    assert kiosk.pid() != pid
    check_it_is_on(kiosk)


def test_turning_it_off_brings_the_desktop_back(kiosk):
    kiosk.guest.run("make24-kiosk off")
    wait_for(lambda: not kiosk.guest.run("systemctl list-jobs --no-legend"), "systemd to settle")
    assert desktop_runs(kiosk)
    assert kiosk.guest.run("systemctl get-default") == "graphical.target"
    check_it_is_off(kiosk)


def test_removing_it_while_it_plays_leaves_a_working_console(kiosk):
    guest = kiosk.guest
    guest.run("systemctl disable --now desktop\nmake24-kiosk on")
    check_it_is_on(kiosk)
    guest.run(f"{APT} remove make24")
    check_login_prompt(kiosk)
    assert guest.run("systemctl get-default") == "graphical.target"
    assert not guest.run("find /etc/systemd /usr/*bin /usr/lib/systemd -name 'make24*'")
    assert not guest.run("find /usr/libexec -name 'make24*'\nfind /run/make24 -type s")
    assert guest.run(f"cat {SETTINGS_FILE} {RECORD}") == settings_text(SETTINGS) + "\nkept"


def test_purging_deletes_the_settings_and_the_records(kiosk):
    kiosk.guest.run(f"{APT} purge make24")
    assert not kiosk.guest.run("find /etc /var/lib -maxdepth 1 -name 'make24*'")
