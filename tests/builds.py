"""Where `make test` puts its two builds."""
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = {"plain": ROOT / "build", "sanitized": ROOT / "build" / "sanitized"}
