"""make24 doctor, as far as it can be tried with no devices."""
import os
import re


def faults(result):
    """Each fault, with its cure."""
    found = re.findall(r"FAULT (.*)\n +To do: (.+)", result.stdout)
    assert len(found) == result.stdout.count("FAULT")
    assert re.search(rf"^{len(found)} faults? found", result.stdout, re.MULTILINE)
    assert result.returncode == (1 if found else 0) and result.stderr == ""
    return "\n".join(fault for fault, _ in found)


def test_it_covers_each_part(run):
    headings = re.findall(r"^\w+$", run("doctor").stdout, re.MULTILINE)
    assert headings == ["Settings", "Screens", "Touch", "Permissions", "Storage", "Fonts"]


def test_it_names_bad_settings_by_file_and_line(run, tmp_path):
    (tmp_path / "my.conf").write_text("cards = 3\nrotate = \x1b45\noperators = add-sub\nranks = 9")
    found = faults(run("doctor", "--config=my.conf", "--config=absent.conf"))
    assert "my.conf:2: rotate" in found and "'?45'" in found
    assert "absent.conf" in found and "only 3 hands" in found


def test_it_reads_what_the_teacher_changed_on_screen(run, tmp_path):
    (tmp_path / "my.conf").write_text("cards = 3\noperators = add-sub\nranks = 9")
    (tmp_path / "teacher.conf").write_text("operators = all\nlevel = 9")
    found = faults(run("doctor", "--config=my.conf", "--state=."))
    assert "teacher.conf:2: level" in found and "hands" not in found


def test_it_finds_a_missing_font(run):
    assert "fonts-quicksand" in faults(run("doctor", env={**os.environ, "MAKE24_FONT_DIR": "/"}))
    assert "font" not in faults(run("doctor"))


def test_it_finds_storage_that_vanishes(run):
    result = run("doctor", "--state=/dev/shm")
    assert "vanish" in faults(result) and "overlayroot=tmpfs:recurse=0" in result.stdout
