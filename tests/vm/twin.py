"""The same game in `make24 replay`, which knows where the controls are and what must be on show."""
import json
import subprocess

from PIL import Image

from image import ROOT
from player import winning_taps


class Twin:
    def __init__(self, folder, size, seed, settings):
        self.shot = folder / "twin.png"
        options = [f"--set={key}={value}" for key, value in settings.items()]
        self.process = subprocess.Popen(
            [ROOT / "build/make24", "replay", "-", f"--size={size[0]}x{size[1]}", f"--seed={seed}",
             *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.settle()

    def close(self):
        self.process.communicate()

    def send(self, *lines):
        """Runs lines of script, and returns the dump that follows them."""
        print(*lines, "dump", sep="\n", file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, f"the replay ended at {lines}"
        return json.loads(answer)

    def settle(self):
        """Lets time pass until nothing has been drawn for longer than a message lasts."""
        for _ in range(10):
            if self.send()["frames"] == self.send("wait 2000")["frames"]:
                return
        raise AssertionError("the replay does not come to rest")

    def items(self):
        return {item["name"]: item for item in self.send()["items"]}

    def centre(self, name):
        x, y, width, height = self.items()[name]["rect"]
        return x + width // 2, y + height // 2

    def picture(self):
        self.send(f"shot {self.shot}")
        with Image.open(self.shot) as picture:
            # Without the file's metadata, which == would compare too.
            return Image.frombytes("RGB", picture.size, picture.convert("RGB").tobytes())

    def winning_taps(self, seat=""):
        """For the board as it stands. `seat` is a prefix like "seat0."."""
        items = self.items()
        taps = winning_taps({slot: int(items[f"{seat}card{slot}"]["value"]) for slot in range(4)
                             if f"{seat}card{slot}" in items})
        return taps and [seat + name for name in taps]
