"""What a teacher with no shell can find out and mend."""
import pytest
from builds import SLOWNESS
from classroom import PIN, go, unlock


def findings(device):
    lines = []
    while True:
        items = device.items()
        lines += [(item["value"], item["text"]) for name, item in items.items()
                  if name.startswith("finding")]
        if not items.get("next", {}).get("enabled"):
            return lines
        go(device, "next")


@pytest.mark.skipif(SLOWNESS > 1, reason="an emulated program cannot start itself")
def test_the_page_and_the_file_have_what_the_doctor_finds(switch_on, run, stick, tmp_path):
    (tmp_path / "my.conf").write_text("rotate = 45")
    device = switch_on("--config=my.conf")
    unlock(device, "checkup")
    shown = findings(device)
    assert shown[0][0] == "fault" and "my.conf:1: rotate" in shown[0][1] and shown[1][0] == "cure"
    doctor = run("doctor", "--config=my.conf", "--state=state").stdout
    assert [kind for kind, _ in shown].count("fault") == doctor.count("FAULT")
    version = run("--version").stdout
    assert device["title"]["text"] == f"Check-up · version {version.split()[1]}"

    go(device, "save")
    assert device.value("notice") == "done"
    (file,) = stick.iterdir()
    text = file.read_text()
    assert text.startswith(version) and all(words in text for kind, words in shown if kind != "ok")
    assert PIN not in text


def test_a_ruined_partition_is_told_and_made_anew_after_a_yes(switch_on, run, stick, tmp_path):
    marker = tmp_path / "state" / "ruined"
    marker.parent.mkdir()
    marker.touch()
    device = switch_on()
    assert device.value("notice") == "ruined"
    doctor = run("doctor", "--state=state").stdout
    assert "partition is ruined" in doctor and "are whole" not in doctor
    unlock(device, "stick backup")
    assert device.value("notice") == "warning" and not list(stick.iterdir())
    go(device, "back back renew back")
    assert device.value("not_saving") == "ruined" and marker.exists()
    go(device, "renew yes")
    assert device.value("notice") == "done" and not marker.exists()
    go(device, "back")
    assert "not_saving" not in device and "renew" not in device
