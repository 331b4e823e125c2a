"""make24 backup and restore, and what the doctor says of the records."""
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURE = Path(__file__).parent.parent / "fixtures" / "backup-1.make24"
CONTENTS = "2 classes, 5 pupils and 12 hands\n"


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def rows_of(folder):
    with closing(sqlite3.connect(folder / "records.db")) as db:
        return [line for line in db.iterdump() if 'INTO "device"' not in line]


def test_a_device_moves_to_an_empty_one(run, tmp_path):
    old, new = tmp_path / "old", tmp_path / "new" / "card"
    assert run("restore", FIXTURE, "--state", old).stdout == "Restored " + CONTENTS
    assert run("backup", "all.make24", "--state", old).stdout == "Backed up " + CONTENTS
    assert run("restore", "all.make24", "--state", new).returncode == 0
    assert rows_of(new) == rows_of(old) and any("测试甲" in row for row in rows_of(new))
    assert sorted(files_of(new)) == ["pin", "records.db", "screen.conf", "teacher.conf"]
    assert {**files_of(new), "records.db": 0} == {**files_of(old), "records.db": 0}


def test_a_refusal_names_its_cause_and_makes_nothing(run, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    for arguments, status, cause in [
            (["backup"], 2, "takes one file"),
            (["backup", "new.make24"], 1, "nothing to back up"),
            (["restore", "notes.txt"], 1, "notes.txt is not a make24 backup"),
            (["restore", ".", "--set=language=zh"], 1, "不是 make24 的备份文件")]:
        result = run(*arguments, "--state=state")
        assert result.returncode == status and cause in result.stderr
    assert list(files_of(tmp_path)) == ["notes.txt"]


def test_the_doctor_examines_the_records_and_changes_nothing(run, tmp_path):
    state = tmp_path / "state"

    def verdict():
        before = files_of(state)
        output = run("doctor", "--state", state).stdout
        assert files_of(state) == before
        return output

    state.mkdir()
    assert "ok    the pupils' records have not been made yet" in verdict()
    shutil.copyfile(FIXTURE.with_name("records-1.db"), state / "records.db")
    assert "ok    the pupils' records are whole" in verdict()
    (state / "records.db").rename(state / "backup-1.db")
    assert "FAULT the pupils' records are damaged or missing" in verdict()
    result = run("backup", "all.make24", "--state", state)
    assert result.stdout == "Backed up " + CONTENTS and "last good backup" in result.stderr
    assert "FAULT The records were damaged" in verdict()
