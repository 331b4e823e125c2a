"""The desktop window, played with a mouse under Xvfb."""
import os
import subprocess
import time

import pytest
from PIL import ImageGrab

pytestmark = pytest.mark.plain_too


@pytest.fixture
def desktop():
    reader, writer = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x1024x24", "-nolisten", "tcp",
         "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    with open(reader) as announcement:
        yield f":{announcement.readline().strip()}"
    server.terminate()
    server.wait()


class Window:
    def __init__(self, desktop):
        self.desktop = desktop
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Make 24").strip()

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], check=True, text=True, timeout=60,
                              env={**os.environ, "DISPLAY": self.desktop},
                              stdout=subprocess.PIPE).stdout

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, x, y, "click", 1)

    def picture(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        place = {key: int(value) for key, value in (line.split("=") for line in lines)}
        box = (place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"])
        return ImageGrab.grab(box, xdisplay=self.desktop).convert("RGB")

    def comes_to_show(self, expected):
        deadline = time.monotonic() + 30
        while self.picture().tobytes() != expected.tobytes():
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
        return True


@pytest.fixture
def window(program, desktop):
    # X11's and D-Bus's libraries keep memory to the end, which is no leak of ours.
    environment = {"DISPLAY": desktop, "ASAN_OPTIONS": "detect_leaks=0"}
    game = subprocess.Popen([program, "--window", "--seed=3", "--config=/dev/null",
                             "--set=start=solo"], env=environment)
    try:
        yield Window(desktop)
    finally:
        game.terminate()
        assert game.wait(30) == 0


def test_a_hand_won_in_the_window_ends_in_the_replay_s_picture(window, start):
    twin = start("--seed=3", start="solo")
    assert window.comes_to_show(twin.picture())

    def tap(name):
        window.click(*twin.centre(name))
        twin.press(name)

    while twin.taps_to_win() is None:
        tap("new")
    for name in twin.taps_to_win():
        tap(name)
    twin.wait(2500)
    assert twin.value("score") == "10"
    assert window.comes_to_show(twin.picture())


def test_the_layout_follows_a_resized_window(window, start):
    window.xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, 500, 900)
    twin = start("--seed=3", "--size=500x900", start="solo", rotate=0)
    assert window.comes_to_show(twin.picture())
