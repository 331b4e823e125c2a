"""Where `make test` puts its two builds, or `make test-arm` its one."""
import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = {"plain": ROOT / "build", "sanitized": ROOT / "build" / "sanitized"}
# What a time limit is multiplied by.
SLOWNESS = 1
if "EMULATED_BUILD" in os.environ:
    BUILDS = {"emulated": ROOT / os.environ["EMULATED_BUILD"]}
    SLOWNESS = 5
