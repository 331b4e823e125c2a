"""What a teacher and her pupils do in a contest, as steps for a Player."""
from classroom import go, go_home, unlock


def open_contest(device, choices=""):
    unlock(device, "contest")
    device.press(choices)
    go(device, "open")
    go_home(device)


def enter(device, pupil, school_class=None):
    go(device, "contest")
    if school_class is not None:
        go(device, f"{'classes' if 'classes' in device else ''} class{school_class}")
    go(device, f"pupil{pupil}")


def hand_of(device, seat=None):
    return tuple(sorted(int(card) for card in device.cards(seat) if card))


def play(device, moves, thinking=0):
    """Starts, and wins (w) or passes (p) the hands that are dealt, which it returns."""
    device.press("start")
    hands = []
    for move in moves:
        hands.append(hand_of(device))
        device.wait(thinking)
        if move == "w":
            device.win()
            device.wait(2500)
        else:
            device.press("new")
    return hands


def attempt(device, pupil, solved, thinking=0, school_class=None):
    """A whole attempt at ten hands, from the home screen and back."""
    enter(device, pupil, school_class)
    hands = play(device, "w" * solved + "p" * (10 - solved), thinking)
    assert device.screen == "contest_done" and device.value("solved") == str(solved)
    device.wait(400)
    go(device, "home")
    return hands


def standings(device):
    """Each line of the page as its name, and the words of its value."""
    return [(item["text"], *item["value"].split()) for name, item in device.items().items()
            if name.startswith("pupil")]
