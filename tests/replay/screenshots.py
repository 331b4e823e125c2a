"""Draws each stop of the tour into build/screenshots, and refreshes the pictures in the docs."""
import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
OUTPUT = ROOT / "build" / "screenshots"
PANELS = {"480x320": 7, "800x480": 7, "1280x720": 7, "720x1280": 5, "1920x1200": 10}
# The docs' pictures are those named in this folder, as STOP-LANGUAGE.png.
PUBLISHED = ROOT / "images" / "screenshots"


def legs_of_tour():
    """Each run of the game: its settings, and its (stop, commands) in order."""
    legs = []
    parts = sorted(ROOT.glob(f"tests/unit/tour/{os.environ.get('TOUR', '*')}.txt"))
    for line in "".join(part.read_text(encoding="utf-8") for part in parts).splitlines():
        if line.startswith("with "):
            legs.append((line.split()[1:], []))
        elif line and not line.startswith("#"):
            legs[-1][1].append(line.split(":", 1))
    return legs


def draw(size, inches, language):
    folder = OUTPUT / size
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


def main():
    for size, inches in PANELS.items():
        for language in ("en", "zh"):
            draw(size, inches, language)
    for published in [] if "TOUR" in os.environ else PUBLISHED.glob("*.png"):
        with Image.open(OUTPUT / "1280x720" / published.name) as picture:
            picture.save(published, optimize=True)
    print(f"The pictures are in {OUTPUT}")


if __name__ == "__main__":
    main()
