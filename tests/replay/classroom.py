"""What a teacher and her pupils do on the screens, as steps for a Player."""
PIN = "2468"
EASY = "6 6 6 6"


def go(player, names):
    """Presses controls that change the screen, slowly enough not to be taken for double taps."""
    for name in names.split():
        player.do(f"press {name}", "wait 400")
    player.dump()  # so that whatever they wrote is there


def enter_pin(player, pin=PIN):
    player.press(" ".join(f"key{digit}" for digit in pin))
    go(player, "enter")


def unlock(player, then="", pin=PIN):
    go(player, "teacher")
    enter_pin(player, pin)
    go(player, then)


def go_home(player):
    for _ in range(8):
        if player.screen == "home":
            return
        go(player, "home" if "home" in player else "back")
    raise AssertionError(f"there is no way home from {player.screen}")


def type_text(player, text):
    """Replaces what is in the field, and accepts it."""
    for _ in player.value("typed") or "":
        player.press("erase")
    for letter in text:
        key = "space" if letter == " " else f"key{letter.lower()}"
        if letter.isalpha() and player[key]["text"] != letter:
            player.press("shift")
        player.press(key)
    go(player, "enter")


def make_class(player):
    """A class of 30, from the home screen and back."""
    unlock(player, "classes add make")
    go_home(player)


def win(player, hand=EASY):
    player.do(f"deal {hand}")
    player.win()


def miss(player, hand, times=1):
    player.do(*[f"deal {hand}", "press new"] * times)


def texts(player, prefix):
    return [item["text"] for name, item in player.items().items()
            if name.startswith(prefix) and name[len(prefix):].isdigit()]
