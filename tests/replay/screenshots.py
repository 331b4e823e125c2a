"""Draws each stop of the tour into build/screenshots, and refreshes the pictures in the docs.

TOUR=class draws one file of the tour, and PANELS="800x480 720x1280" draws those panels alone.
"""
import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
OUTPUT = ROOT / "build" / "screenshots"
# Each panel has a folder, a size as the player sees it, and a diagonal in inches.
PANELS = {
    "480x320": ("480x320", 7),
    "800x480": ("800x480", 7),
    "1280x720": ("1280x720", 7),
    "1280x720-5in": ("1280x720", 5),
    "720x1280": ("720x1280", 5),
    "720x1280-7in": ("720x1280", 7),
    "1920x1200": ("1920x1200", 10),
    "1200x1920": ("1200x1920", 10),
    "1920x1080-65in": ("1920x1080", 65),
}
# The docs' pictures are those named in this folder, as STOP-LANGUAGE.png.
PUBLISHED = ROOT / "images" / "screenshots"


def legs_of_tour() -> list[tuple[list[str], list[list[str]]]]:
    """Each run of the game: its settings, and its (stop, commands) in order."""
    legs: list[tuple[list[str], list[list[str]]]] = []
    parts = sorted(ROOT.glob(f"tests/unit/tour/{os.environ.get('TOUR', '*')}.txt"))
    for line in "".join(part.read_text(encoding="utf-8") for part in parts).splitlines():
        if line.startswith("with "):
            legs.append((line.split()[1:], []))
        elif line and not line.startswith("#"):
            legs[-1][1].append(line.split(":", 1))
    return legs


def draw(panel: str, language: str) -> None:
    size, inches = PANELS[panel]
    folder = OUTPUT / panel
    folder.mkdir(parents=True, exist_ok=True)
    for settings, stops in legs_of_tour():
        script = "".join(f"{commands};shot {stop}-{language}.png;" for stop, commands in stops)
        settings = [f"language={language}", f"diagonal={inches}", "rotate=0", *settings]
        command = [ROOT / "build" / "make24", "replay", "-", "--size", size,
                   *(f"--set={setting}" for setting in settings if "=" in setting)]
        if "stick" in settings:
            shutil.rmtree(OUTPUT / "stick", ignore_errors=True)
            shutil.copytree(ROOT / "tests" / "unit" / "stick", OUTPUT / "stick")
            command.append(f"--stick={OUTPUT / 'stick'}")
        if "state" in settings or "ruined" in settings:
            shutil.rmtree(OUTPUT / "state", ignore_errors=True)
            (OUTPUT / "state").mkdir()
            command.append(f"--state={OUTPUT / 'state'}")
        if "ruined" in settings:
            (OUTPUT / "state" / "ruined").touch()
        result = subprocess.run(command, input=script.replace(";", "\n"), text=True, cwd=folder,
                                stderr=subprocess.PIPE)
        if result.returncode != 0:
            raise SystemExit(result.stderr)


def main() -> None:
    panels = os.environ.get("PANELS", "").split() or list(PANELS)
    if not set(panels) <= set(PANELS):
        raise SystemExit(f"PANELS takes some of these: {' '.join(PANELS)}")
    for panel in panels:
        for language in ("en", "zh"):
            draw(panel, language)
    is_whole = "TOUR" not in os.environ and "1280x720" in panels
    for published in PUBLISHED.glob("*.png") if is_whole else []:
        with Image.open(OUTPUT / "1280x720" / published.name) as picture:
            picture.save(published, optimize=True)
    print(f"The pictures are in {OUTPUT}")


if __name__ == "__main__":
    main()
