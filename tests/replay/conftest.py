import subprocess

import pytest
from builds import BUILDS
from player import Player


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
