"""Runs each cmocka case of each test_*.c in a process of its own, in both builds."""
import os
import re
import subprocess
from pathlib import Path

import pytest
from builds import BUILDS, SLOWNESS

CASES = [
    (source.stem, case)
    for source in sorted(Path(__file__).parent.glob("test_*.c"))
    for case in re.findall(r"^TEST\((\w+)\)", source.read_text(), re.M)
]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("program, case", CASES)
def test_cmocka(program, case, build, tmp_path):
    result = subprocess.run(
        [BUILDS[build] / "tests" / "unit" / program], cwd=tmp_path, timeout=280 * SLOWNESS,
        env={**os.environ, "ONLY_CASE": case}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        text=True, errors="replace")
    if result.returncode != 0 or f"[       OK ] {case}\n" not in result.stdout:
        pytest.fail(result.stdout[-6000:], pytrace=False)
