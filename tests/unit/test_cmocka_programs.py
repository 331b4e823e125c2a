"""Runs each cmocka case of each test_*.c in a process of its own."""
import os
import re
import subprocess
from pathlib import Path

import pytest
from builds import BUILDS, SLOWNESS

CASES = [
    (source.stem, case, build)
    for source in sorted(Path(__file__).parent.glob("test_*.c"))
    for kind, case in re.findall(r"^(TEST|SWEEP)\((\w+)\)", source.read_text(), re.M)
    for build in BUILDS if (kind, build) != ("SWEEP", "sanitized")
]


def failure_in(output):
    """The game's log is mostly expected, so only its end is shown, ahead of the failure."""
    lines = output.splitlines()
    log = [line for line in lines if line.startswith("make24: ")]
    rest = "\n".join(line for line in lines if not line.startswith("make24: "))
    return "\n".join([*dict.fromkeys(log[-3:]), rest[-6000:]])


@pytest.mark.parametrize("program, case, build", CASES)
def test_cmocka(program, case, build, tmp_path):
    result = subprocess.run(
        [BUILDS[build] / "tests" / "unit" / program], cwd=tmp_path, timeout=280 * SLOWNESS,
        env={**os.environ, "ONLY_CASE": case}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        text=True, errors="replace")
    if result.returncode != 0 or f"[       OK ] {case}\n" not in result.stdout:
        pytest.fail(failure_in(result.stdout), pytrace=False)
