"""The same game in `make24 replay`, which knows where the controls are and what must be on show."""
import itertools
import json
import subprocess

from PIL import Image

from image import ROOT

OPERATORS = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: a // b if b and a % b == 0 else None,
}


def winning_taps(cards):
    """The controls that make 24 from {name: value} in whole numbers, or None."""
    if len(cards) == 1:
        return [] if 24 in cards.values() else None
    for (first, second), operator in itertools.product(itertools.permutations(cards, 2), OPERATORS):
        result = OPERATORS[operator](cards[first], cards[second])
        left = {name: value for name, value in cards.items() if name != second}
        if result is not None and (rest := winning_taps({**left, first: result})) is not None:
            return [first, operator, second, *rest]
    return None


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
        slots = [f"card{slot}" for slot in range(4) if f"{seat}card{slot}" in items]
        taps = winning_taps({slot: int(items[seat + slot]["value"]) for slot in slots})
        return taps and [seat + name for name in taps]
