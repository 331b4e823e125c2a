import subprocess

import pytest
from builds import BUILDS
from classroom import PIN, make_class
from player import Player


def pytest_itemcollected(item):
    is_plain = hasattr(item, "callspec") and item.callspec.params.get("program") == "plain"
    if is_plain and not item.get_closest_marker("plain_too"):
        item.add_marker("repeat")


@pytest.fixture(params=BUILDS)
def program(request):
    return BUILDS[request.param] / "make24"


@pytest.fixture
def start(program, tmp_path):
    """Starts replays, and fails the test unless each ends cleanly."""
    players = []

    def start_one(*options, **settings):
        players.append(Player(program, tmp_path, *options, **settings))
        return players[-1]

    yield start_one
    for player in players:
        player.close()


@pytest.fixture
def solo(start):
    return start(start="solo")


@pytest.fixture
def run(program, tmp_path):
    def run_once(*arguments, stdin="", **options):
        return subprocess.run([program, *arguments], input=stdin, cwd=tmp_path, timeout=120,
                              capture_output=True, encoding="utf-8", **options)
    return run_once


@pytest.fixture
def sit(start):
    def sit_down(game="race", seats=2, seed=1):
        table = start(f"--seed={seed}", start="table", table_game=game, seats=seats)
        table.do("deal 3 5 8 9")
        return table
    return sit_down


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def switch_on(start, stick):
    """Starts the device with its PIN, its state and a stick, after ending its previous run."""
    runs = []

    def start_again(*options, **settings):
        if runs:
            runs[-1].close()
        runs.append(start("--state=state", f"--stick={stick}", *options,
                          **{"pin": PIN, "clock": "untrusted", **settings}))
        return runs[-1]
    return start_again


@pytest.fixture
def school(switch_on):
    """Gives a game at the home screen, with a class of 30."""
    device = switch_on()
    make_class(device)
    return device
