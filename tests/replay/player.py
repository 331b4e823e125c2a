"""Plays `make24 replay` through a pipe."""
import json
import subprocess
from fractions import Fraction
from itertools import permutations

from PIL import Image

OPERATORS = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: a / b if b else None,
}


def winning_taps(cards, fractions=False, target=24, signs=4, negatives=True):
    """Returns the taps that make the target of {slot: value}, or None. It does not use the
    game's solver."""
    if len(cards) == 1:
        return [] if list(cards.values()) == [target] else None
    for first, second in permutations(cards, 2):
        for name, operate in list(OPERATORS.items())[:signs]:
            result = operate(Fraction(cards[first]), Fraction(cards[second]))
            if result is None or (result.denominator != 1 and not fractions):
                continue
            if result < 0 and not negatives:
                continue
            rest = {slot: value for slot, value in cards.items() if slot != second}
            taps = winning_taps({**rest, first: result}, fractions, target, signs, negatives)
            if taps is not None:
                return [f"card{first}", name, f"card{second}", *taps]
    return None


class Player:
    def __init__(self, program, folder, *options, **settings):
        sets = [f"--set={key}={value}" for key, value in settings.items()]
        self.folder = folder
        self.process = subprocess.Popen(
            [program, "replay", "-", *options, *sets], cwd=folder, text=True, encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def close(self):
        if self.process.returncode is None:
            self.process.communicate(timeout=60)
        assert self.process.returncode == 0

    def do(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))

    def press(self, names, seat=None):
        prefix = "" if seat is None else f"seat{seat}."
        self.do(*(f"press {prefix}{name}" for name in names.split()))

    def wait(self, milliseconds):
        self.do(f"wait {milliseconds}")

    def dump(self):
        self.do("dump")
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        assert line, "the replay has ended"
        return json.loads(line)

    @property
    def screen(self):
        return self.dump()["screen"]

    def items(self, seat=None):
        prefix = "" if seat is None else f"seat{seat}."
        return {item["name"][len(prefix):]: item for item in self.dump()["items"]
                if item["name"].startswith(prefix)}

    def __getitem__(self, name):
        return self.items()[name]

    def __contains__(self, name):
        return name in self.items()

    def value(self, name, seat=None):
        return self.items(seat).get(name, {}).get("value")

    def cards(self, seat=None):
        """Each slot's value as text, or None where it is empty."""
        items = self.items(seat)
        return [items.get(f"card{slot}", {}).get("value") for slot in range(4)]

    def selection(self, seat=None):
        return {name for name, item in self.items(seat).items() if item.get("selected")}

    def marked(self, seat=None):
        return {name for name, item in self.items(seat).items() if item.get("marked")}

    def taps_to_win(self, seat=None, fractions=False, **rules):
        cards = {slot: Fraction(value) for slot, value in enumerate(self.cards(seat)) if value}
        return winning_taps(cards, fractions, **rules)

    def win(self, seat=None, fractions=False, **rules):
        self.press(" ".join(self.taps_to_win(seat, fractions, **rules)), seat)

    def centre(self, name):
        x, y, width, height = self[name]["rect"]
        return x + width // 2, y + height // 2

    def down(self, finger, name):
        self.do("down {} {} {}".format(finger, *self.centre(name)))

    def up(self, finger):
        self.do(f"up {finger}")

    def picture(self):
        self.do("shot picture.png")
        self.dump()
        with Image.open(self.folder / "picture.png") as picture:
            return picture.convert("RGB")
