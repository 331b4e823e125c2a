"""What is in the files that `make image` writes, and what is not."""
import hashlib
import json
import re
import socket
import subprocess
import zipfile
from urllib.parse import urlsplit

from image import ROOT, host_mirror, run
from sd_card import built


def sha256(path):
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def test_the_checksum_and_the_manifest_describe_the_image(flashed):
    image = built(".img.xz")
    print(f"the image has {image.stat().st_size / 1e6:.0f} MB")
    assert image.stat().st_size <= 250e6
    run("sha256sum", "--check", built(".sha256"), cwd=image.parent)
    (entry,) = json.loads(built(".rpi-imager-manifest").read_text())["os_list"]
    assert entry["url"].endswith(f"/{image.name}") and entry["init_format"] == "none"
    assert (entry["image_download_size"], entry["extract_size"], entry["extract_sha256"]) == (
        image.stat().st_size, flashed.path.stat().st_size, sha256(flashed.path))


def test_an_update_has_every_file_but_those_that_a_school_edits(boot_files):
    on_card = {str(path.relative_to(boot_files)): path.read_bytes()
               for path in boot_files.rglob("*") if path.is_file()}
    with zipfile.ZipFile(built("-update.zip")) as update:
        in_update = {name: update.read(name) for name in update.namelist() if name[-1] != "/"}
    assert set(on_card) - set(in_update) == {"make24.conf", "config.txt", "cmdline.txt"}
    assert all(on_card[name] == data for name, data in in_update.items())


def test_the_files_that_config_txt_names_are_there(boot_files):
    config = (boot_files / "config.txt").read_text()
    names = re.findall(r"^(?:kernel=|initramfs )(\S+)", config, re.M)
    assert len(names) == 2 and all((boot_files / name).stat().st_size for name in names)


def test_the_settings_file_has_every_setting_with_its_comment(boot_files):
    def settings(file):
        return re.findall(r"^# .*\n#?(\w+) =", file.read_text(), re.M)

    assert settings(boot_files / "make24.conf") == settings(ROOT / "systemd/make24.conf") != []


def test_nobody_can_log_in(system):
    for line in (system / "etc/passwd").read_text().splitlines():
        assert line.split(":")[1] in ("*", "x")
    assert not (system / "etc/shadow").exists()
    names = {path.name for path in system.rglob("*") if "doc" not in path.parts}
    assert not names & {"login", "agetty", "sulogin", "su", "sudo", "sshd", "getty@.service"}


def test_there_is_nothing_to_join_a_network_with(system):
    modules = {path.name.split(".")[0] for path in system.glob("usr/lib/modules/**/*.ko*")}
    assert "vc4" in modules
    assert not modules & {"brcmfmac", "smsc95xx", "genet", "cfg80211", "bluetooth"}
    names = {path.name for path in system.rglob("*") if "doc" not in path.parts}
    assert not names & {"systemd-networkd", "NetworkManager", "dhcpcd", "wpa_supplicant"}


def test_nothing_of_the_build_machine_is_inside(system, boot_files):
    assert (system / "etc/hostname").read_text() == "make24\n"
    assert (system / "etc/machine-id").read_text() == ""
    assert not (system / "etc/resolv.conf").exists()
    # A name as common as "debian" is in the packages' own files too. The
    # build's folder is always long enough, so grep never gets the empty word that matches all.
    traces = [str(ROOT), f"{ROOT}/build/", socket.gethostname(), urlsplit(host_mirror()).netloc]
    words = "\n".join(trace for trace in traces if len(trace) > 8 and "debian" not in trace)
    found = subprocess.run(["grep", "-rlF", words, system, boot_files], capture_output=True,
                           text=True)
    assert found.stdout == ""


def test_the_card_comes_without_records_or_an_id(flashed, tmp_path):
    files = flashed.copy_records_out(tmp_path / "records").iterdir()
    assert {path.name for path in files} == {"lost+found", "partition"}
