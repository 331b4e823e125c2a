"""A school's contest from the lists to the certificates: two classes, on two devices."""
import csv
import itertools
import subprocess

import pytest
from classroom import PIN, go, go_home, type_text, unlock
from heats import attempt, open_contest

# Each pupil's name, the hands that they solve, and their milliseconds of thought on each.
CLASSES = {
    "三(1)班": [("林小禾", 7, 3000), ("欧阳子轩", 10, 9000), ("周雨桐", 3, 1000), ("何安琪", 0, 0)],
    "三(2)班": [("王思远", 7, 2000), ("陈果", 9, 4000), ("赵天乐", 5, 1000), ("孙可欣", 1, 1000)],
}
HEATS = ["欧阳子轩", "陈果", "王思远", "林小禾", "赵天乐", "周雨桐", "孙可欣", "何安琪"]


@pytest.fixture
def command(run):
    def succeed(*arguments, **options):
        result = run(*arguments, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout
    return succeed


def table_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pages_of(path):
    text = subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
    return ["".join(page.split()) for page in text.split("\f")[:-1]]


def test_two_classes_on_two_devices_have_one_final_and_certificates(start, command, stick,
                                                                    tmp_path):
    def switch_on(state, seed):
        return start(f"--state={state}", f"--stick={stick}", f"--seed={seed}", pin=PIN,
                     language="zh", clock="untrusted")

    (tmp_path / "list.csv").write_text("学号,姓名,班级\n" + "".join(
        f"{number},{pupil[0]},{name}\n" for name, pupils in CLASSES.items()
        for number, pupil in enumerate(pupils, 1)), encoding="utf-8")
    dealt = []
    for place, (state, pupils) in enumerate(zip("ab", CLASSES.values())):
        command("roster", "import", "list.csv", "--split", f"--state={state}")
        device = switch_on(state, 11 + place)
        if state == "a":  # The teacher tries it out first, as a pupil of the other class.
            open_contest(device)
            attempt(device, 3, 10, school_class=1)
            unlock(device, "contest close")
            go_home(device)
        open_contest(device)
        hands = [attempt(device, number, solved, thinking, place)
                 for number, (_, solved, thinking) in enumerate(pupils)]
        assert len(set(itertools.chain(*hands))) == 10 * len(pupils)
        dealt += hands
        unlock(device, "stick device_name")
        type_text(device, f"Room {state}")
        go(device, "backup")
        device.close()

    means = []
    for hands in dealt:
        lines = "".join(" ".join(map(str, hand)) + "\n" for hand in hands)
        graded = csv.reader(command("solve", "--tsv", stdin=lines).splitlines(), delimiter="\t")
        means.append(sum(float(row[2]) for row in graded) / 10)
    assert 0 < max(means) - min(means) < 0.15

    for state, other in ["ab", "ba"]:
        device = switch_on(state, 12)
        unlock(device, "stick merge")
        (file,) = [name for name in ("file0", "file1") if device.value(name) == f"Room {other}"]
        go(device, f"{file} merge")
        assert device.value("notice") == "done"
        device.close()
        command("standings", f"{state}.csv", f"--state={state}")
    table = table_in(tmp_path / "a.csv")
    assert table == table_in(tmp_path / "b.csv")
    assert [(row["Place"], row["Name"], row["Solved"]) for row in table] == list(
        zip("12345678", HEATS, ["10", "9", "7", "7", "5", "3", "1", "0"]))

    device = switch_on("a", 13)
    unlock(device, "contest close standings final start")
    assert [device[f"seat{seat}.player"]["text"] for seat in range(4)] == HEATS[:4]
    device.do("wait 1000", "press seat0.start", "wait 3100")
    for winner in [3, 0, 3, 2, 3, 0, 2, 3, 0, 1]:
        assert len({tuple(device.cards(seat)) for seat in range(4)}) == 1
        device.win(winner)
        device.wait(3300)
    assert device.value("result", 3) == "win"
    device.close()

    device = switch_on("a", 14)
    unlock(device, "contest standings export back certificates")
    assert [device.value(f"prize{n}") for n in (1, 2, 3, 4)] == ["1", "2", "2", "3"]
    go(device, "more3 save")
    assert device.value("notice") == "done"
    (exported,) = stick.glob("*.csv")
    assert [row["姓名"] for row in table_in(exported)] == HEATS
    (certificates,) = stick.glob("*.pdf")
    order = ["林小禾", "欧阳子轩", "王思远", "陈果", *HEATS[4:]]
    prizes = ["一等奖", *["二等奖"] * 2, *["三等奖"] * 3, *["参与奖"] * 2]
    for page, name, prize in zip(pages_of(certificates), order, prizes, strict=True):
        assert [other for other in order if other in page] == [name] and prize in page
