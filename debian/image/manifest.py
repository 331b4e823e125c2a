"""Prints Raspberry Pi Imager's manifest for an image: manifest.py IMAGE.xz IMAGE VERSION KERNEL"""
import datetime
import hashlib
import json
import os
import sys
from pathlib import Path

BOARDS = {"rpi": [5, 4, 3], "debian": [4, 3]}
SCREENS = {"rpi": "the official panels and HDMI", "debian": "HDMI screens only"}


def sha256(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def main() -> None:
    packed, card = map(Path, sys.argv[1:3])
    version, kernel = sys.argv[3:]
    # Imager takes no relative address.
    folder = os.environ.get("IMAGE_URL") or packed.resolve().parent.as_uri()
    tags = {board: f"pi{board}-64bit" for board in BOARDS[kernel]}
    devices = [{"name": f"Raspberry Pi {board}", "description": "", "icon": "", "tags": [tag],
                "matching_type": "exclusive"} for board, tag in tags.items()]
    image = {
        "name": f"make24 {version}",
        "description": f"The 24 card game, for {SCREENS[kernel]}",
        "icon": "",
        "url": f"{folder.rstrip('/')}/{packed.name}",
        "extract_size": card.stat().st_size,
        "extract_sha256": sha256(card),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": sha256(packed),
        "release_date": datetime.date.today().isoformat(),
        "init_format": "none",
        "devices": list(tags.values()),
    }
    print(json.dumps({"imager": {"devices": devices}, "os_list": [image]}, indent=2))


if __name__ == "__main__":
    main()
