"""The installed game in a guest, played in step with its twin."""
import re

from PIL import ImageChops

from devices import Touchscreen
from guest import wait_for
from twin import Twin

SEED = 24
# The size is given, since QEMU reports one of its own and a replay does not.
SETTINGS = {"start": "solo", "diagonal": 7}
PROGRAM = "/usr/local/bin/make24"
SETTINGS_FILE = "/etc/make24.conf"


def settings_text(settings):
    return "\n".join(f"{key} = {value}" for key, value in settings.items())


def boot_files(settings):
    """The seed is all that the tests change about the unit's command."""
    return {SETTINGS_FILE: settings_text(settings),
            "/etc/systemd/system/make24.service.d/test.conf":
                f"[Service]\nExecStart=\nExecStart={PROGRAM} --seed {SEED}\n"}


class Kiosk:
    def __init__(self, guest, size, settings):
        self.guest = guest
        self.size = size
        self.settings = settings
        self.screen = "gpu"  # the QEMU device that should show the game
        self.devices = []
        self.touch = None
        self.twin = None
        self.cursor = None
        self.new_twin()

    # ---- The unit

    def property(self, name, unit="make24"):
        return self.guest.run(f"systemctl show -P {name} {unit}")

    def pid(self):
        return int(self.property("MainPID"))

    def log(self):
        """The unit's journal since the last start()."""
        since = f"--after-cursor='{self.cursor}'" if self.cursor else "-b"
        return self.guest.run(f"journalctl -q -o cat -u make24 {since}")

    def wait_for_log(self, text, count=1):
        wait_for(lambda: self.log().count(text) >= count, f"'{text}' in the journal")

    def wait_for_status(self, text):
        wait_for(lambda: text in self.property("StatusText"), f"the status '{text}'")

    def start(self, touch=True, wait=True, **settings):
        """A new game with nothing remembered, and with a touchscreen as its only device."""
        for device in self.devices:
            if not (touch and device is self.touch and not device.fingers):
                device.unplug()
        self.devices = [self.touch] if self.touch and self.touch.plugged else []
        if touch and not self.devices:
            self.touch = Touchscreen(self.guest, self.size)
            self.devices = [self.touch]

        self.settings = {**SETTINGS, **settings}
        self.guest.write(SETTINGS_FILE, settings_text(self.settings))
        answer = self.guest.run("journalctl -q -n 0 --show-cursor\n"
                                "rm -rf /var/lib/make24/*\n"
                                "systemctl restart make24")
        self.cursor = re.search(r"cursor: (\S+)", answer)[1]
        self.new_twin()
        if touch:
            self.wait_for_log(f"added: {self.touch.name}")
        if wait:
            # The last game may have left the very same picture.
            self.wait_for_status("playing on")
            self.expect()

    def new_twin(self):
        """For a game that has begun again."""
        if self.twin:
            self.twin.close()
        self.twin = Twin(self.guest.folder, self.size, SEED, self.settings)

    def plug(self, device):
        """Takes a new device, and returns it once the game has it too."""
        self.devices.append(device)
        self.wait_for_log(f"added: {device.name}")
        return device

    def plug_touchscreen(self):
        self.touch = self.plug(Touchscreen(self.guest, self.size))

    # ---- The screen

    def picture(self):
        return self.guest.screendump(self.screen)

    def expect(self):
        """Waits until the screen equals the twin's picture at rest, in every pixel."""
        self.twin.settle()
        expected = self.twin.picture()
        try:
            wait_for(lambda: self.picture() == expected, "the twin's picture")
        except AssertionError as error:
            seen = self.picture()
            name = self.guest.folder / f"failure{len(list(self.guest.folder.glob('*-seen.png')))}"
            seen.save(f"{name}-seen.png")
            expected.save(f"{name}-expected.png")
            box = ImageChops.difference(seen, expected).getbbox()
            raise AssertionError(f"{error}: they differ within {box}; see {name}-*.png") from None

    # ---- Play, on both

    def tap(self, *names, device=None):
        """Each tap waits for the last one's picture, so no tap is lost to a slow guest."""
        for name in names:
            at = self.twin.centre(name)
            (device or self.touch).tap(at)
            self.twin.send("down 0 %d %d" % at, "wait 60", "up 0")
            self.expect()

    def down(self, finger, name):
        at = self.twin.centre(name)
        self.touch.down(finger, at)
        self.twin.send(f"down {finger} %d %d" % at)

    def move(self, finger, at):
        self.touch.move(finger, at)
        self.twin.send(f"move {finger} %d %d" % at)

    def up(self, finger):
        self.touch.up(finger)
        self.twin.send("wait 60", f"up {finger}")

    def winning_taps(self, device=None):
        """Asks for new cards until they have a way."""
        while not (taps := self.twin.winning_taps()):
            self.tap("new", device=device)
        return taps

    def win(self, device=None):
        self.tap(*self.winning_taps(device), device=device)

    def score(self):
        """The twin's, which expect() has shown to be the one on the screen."""
        return int(self.twin.items()["score"]["value"])

    def check_it_plays(self, device=None):
        before = self.picture()
        self.tap("new", device=device)
        assert self.picture() != before
