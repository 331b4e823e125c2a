"""A changed list comes into a class that has played. All the names are invented."""
import csv

import pytest
from classroom import go, go_home, texts, unlock, win


@pytest.fixture
def bring_in(run, stick, tmp_path):
    def import_rows(*rows):
        (stick / "4B.csv").write_text("\n".join(["No,Name", *rows]), encoding="utf-8")
        result = run("roster", "import", stick / "4B.csv", f"--state={tmp_path}/kept",
                     "--config=/dev/null")
        assert result.returncode == 0, result.stderr
        return result.stderr
    return import_rows


def test_a_namesake_keeps_his_own_play_and_a_newcomer_has_none(bring_in, start, run, tmp_path):
    bring_in("2024001,Ann Test", "2024002,Wei Wang", "2024005,Wei Wang")
    device = start(f"--state={tmp_path}/kept")
    for pupil in "pupil1", "pupil2", "pupil2":
        go(device, f"solo {pupil}")
        win(device)
        go_home(device)
    device.close()
    assert "same child" not in bring_in("2024001,Ann Test", "2024005,Wei Wang", "2024007,Wei Wang")
    assert run("report", "out.csv", "--state=kept", "--config=/dev/null").returncode == 0
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    hands = {row[1]: row[header.index("Hands in all")] for row in rows}
    assert hands == {"2024001": "0", "2024005": "2", "2024007": "0", "2024002": "1"}


def test_the_command_and_the_preview_name_the_same_doubts(bring_in, start, stick, tmp_path):
    before = ["1,Jose Test", "2,Ann Test", "3,Jon Test", "4,Bo O'Test", "5,Cy Test", "6,Di Test",
              "7,Ed Test", "8,Flo Test"]
    after = ["1,José Test", "2,Ann Marie Test", "3,John Test", "4,Bo O’Test", "5,Cy Test",
             "66,Di Test", "7,Ed Test", "8,Flo Test"]
    doubts = {0: ("Jose Test", "José Test"), 1: ("Ann Test", "Ann Marie Test"),
              2: ("Jon Test", "John Test"), 5: ("6 Di Test", "66")}
    bring_in(*before)
    (stick / "4B.csv").write_text("\n".join(["No,Name", *after]), encoding="utf-8")
    device = start(f"--state={tmp_path}/kept", f"--stick={stick}", pin=1234)
    unlock(device, "stick import file0", pin="1234")
    marked = {name: item["text"] for name, item in device.items().items() if name.startswith("was")}
    assert marked == {f"was{row}": was for row, (was, _) in doubts.items()}
    device.close()
    assert bring_in(*after).splitlines() == [f"make24: Taken for the same child: {was} → {now}."
                                             for was, now in doubts.values()]


def test_a_leaver_s_namesake_with_a_new_id_is_named_as_new(bring_in):
    bring_in("2024002,Wei Wang", "2024003,Bo Li", "2024004,Al Ro")
    assert "2024007 is taken for a new child" in bring_in("2024003,Bo Li", "2024004,Al Ro",
                                                          "2024007,Wei Wang")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_preview_shows_every_remark_of_the_command(bring_in, start, run, stick, tmp_path,
                                                       language):
    names = [f"{first} Test" for first in "Al Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu".split()]
    bring_in(*(f"{i},{name}" for i, name in enumerate(names, 1)))
    rows = [f"{i},{name.replace(' ', ' Marie ')}" for i, name in enumerate(names, 1)]
    rows += ["20,", ",Mo Test", "21,Ned Test,x-ray", "21,Ned Fox", "22,Mo Test", "Mrs Park"]
    (stick / "4B.csv").write_text("\n".join(["No,Name", *rows]))
    device = start(f"--state={tmp_path}/kept", f"--stick={stick}", pin=1234, language=language)
    unlock(device, "stick import file0", pin="1234")
    shown = texts(device, "remark")
    while device.value("more") != "0":
        go(device, "more")
        shown += texts(device, "remark")
    device.close()
    remarks = run("roster", "import", stick / "4B.csv", "--state=kept", "--config=/dev/null",
                  "--set", f"language={language}").stderr.splitlines()
    assert len(remarks) > len(names) + 4
    assert [line for line in remarks if line.removeprefix("make24: ") not in shown] == []
