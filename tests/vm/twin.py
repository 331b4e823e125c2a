"""The same game in `make24 replay`, which knows where the controls are and what must be on show."""
import contextlib

from image import ROOT
from player import Player

# The twin's folder holds its own records, and what stands in for the stick.
STATE, STICK = "state", "stick"


class Twin(Player):
    def __init__(self, folder, size, seed, settings):
        folder.mkdir(exist_ok=True)
        super().__init__(ROOT / "build/tests/vm/twin", folder, f"--size={size[0]}x{size[1]}",
                         f"--seed={seed}", f"--state={STATE}", f"--stick={STICK}", **settings)
        self.settle()

    def close(self):
        if self.process.returncode is None:
            super().close()

    def send(self, *lines):
        """Runs lines of script, and returns the dump that follows them."""
        self.do(*lines)
        return self.dump()

    def settle(self):
        """Lets time pass until nothing has been drawn for longer than a message lasts."""
        for _ in range(10):
            if self.send()["frames"] == self.send("wait 2000")["frames"]:
                return
        raise AssertionError("the replay does not come to rest")

    def picture(self):
        picture = super().picture()
        picture.info = {}  # == would compare the file's metadata too
        return picture

    def winning_taps(self, seat=None):
        """Returns the full names of the taps, for the board as it stands."""
        taps = self.taps_to_win(seat)
        return taps if seat is None else taps and [f"seat{seat}.{name}" for name in taps]

    @contextlib.contextmanager
    def mishap(self, name):
        """The name is one of the mishaps in twin.c."""
        (self.folder / name).touch()
        try:
            yield
        finally:
            (self.folder / name).unlink()
