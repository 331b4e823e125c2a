"""The installed game in a guest, played in step with its twin."""
import contextlib
import math
import re
import shutil
import time

from PIL import ImageChops

from devices import Touchscreen
from guest import wait_for, wait_until_steady
from twin import STATE, Twin

SEED = 24
PIN = "2468"
# The size is given, since QEMU reports one of its own and a replay does not.
SETTINGS = {"start": "solo", "diagonal": 7}
PROGRAM = "/usr/local/bin/make24"
SETTINGS_FILE = "/etc/make24.conf"
# Files for a guest whose tests call Kiosk.fault().
WITH_FAULTS = {"/etc/systemd/system/make24.service.d/faults.conf":
               "[Service]\nEnvironment=LD_PRELOAD=/opt/test/faults.so\n"}
VERBOSE = {"/etc/systemd/system/make24.service.d/verbose.conf":
           f"[Service]\nExecStart=\nExecStart={PROGRAM} --seed {SEED} --verbose\n"}
FAULTS = "/dev/shm/faults"
FREEZER = "/sys/fs/cgroup/system.slice/make24.service/cgroup.freeze"
# A tap this soon after one that changed the screen, and this near to it, is ignored.
ECHO_MILLISECONDS, ECHO_PIXELS = 350, 50
# The game answers a hot-plug after a tenth of a second, and tries a screen again every two.
HOT_PLUG_SECONDS, RETRY_SECONDS = 0.1, 2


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
        self.replaced_a_game = False
        self.pressed = []  # what has been tapped in this game
        self.last_tap = (math.inf, math.inf)
        self.new_twin()

    # ---- The unit

    def property(self, name, unit="make24"):
        return self.guest.run(f"systemctl show -P {name} {unit}")

    def pid(self):
        return int(self.property("MainPID"))

    def log(self):
        """The unit's journal since the last start()."""
        since = f"--after-cursor='{self.cursor}'" if self.cursor else "-b"
        text = self.guest.run(f"journalctl -q -o cat -u make24 {since}")
        # The game before this one may still have been writing when the cursor was taken.
        return text.split("Starting make24.service", 1)[-1] if self.replaced_a_game else text

    def wait_for_log(self, text, count=1):
        wait_for(lambda: self.log().count(text) >= count, f"'{text}' in the journal")

    def wait_for_status(self, text):
        wait_for(lambda: text in self.property("StatusText"), f"the status '{text}'")

    def start(self, touch=True, wait=True, **settings):
        """A new game with nothing remembered, no faults, and no device but a touchscreen."""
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
                                f"rm -rf /var/lib/make24 {FAULTS}\n"
                                "systemctl show -p SubState make24\n"
                                "systemctl restart make24")
        self.replaced_a_game = "SubState=running" in answer
        self.cursor = re.search(r"cursor: (\S+)", answer)[1]
        self.new_twin(remembers=False)
        if touch:
            self.wait_for_log(f"added: {self.touch.name}")
        if wait:
            # The last game may have left the very same picture.
            self.wait_for_status("playing on")
        if wait and touch:  # without one the screen has a notice, which a replay never does
            self.expect()

    def after_boot(self):
        """Catches up with a guest that has booted again, and so has lost its input devices."""
        self.devices, self.touch, self.cursor = [], None, None
        self.replaced_a_game = False
        self.new_twin()

    def new_twin(self, remembers=True):
        """For a game that has begun again, with or without what the last one kept."""
        folder = self.guest.folder / "twin"
        if self.twin:
            self.twin.close()
        if not remembers:
            shutil.rmtree(folder / STATE)
        self.twin = Twin(folder, self.size, SEED, self.settings)
        self.pressed = []

    def plug(self, device):
        """Takes a new device, and returns it once the game has it too."""
        self.devices.append(device)
        self.wait_for_log(f"added: {device.name}")
        return device

    def plug_touchscreen(self):
        self.touch = self.plug(Touchscreen(self.guest, self.size))

    def wait_until_idle(self):
        """Waits until the game has dealt with all that has happened, and the journal has it."""
        tasks = f"/proc/{self.pid()}/task/*"

        def work_done():
            text = self.guest.run(f"grep -h ^State: {tasks}/status; cat {tasks}/schedstat")
            return set(re.findall(r"State:\s(\w)", text)) == {"S"} and text

        self.guest.run("udevadm settle")
        wait_until_steady(work_done, "every thread of the game to sleep", 2 * HOT_PLUG_SECONDS)
        self.guest.run("journalctl --sync")

    def check_it_rests(self):
        """Checks that over two retries the game logs nothing and uses under a tenth of the CPU."""
        pid = self.pid()

        def seconds_used():
            return int(self.guest.run(f"cat /proc/{pid}/schedstat").split()[0]) / 1e9

        self.wait_until_idle()
        log, used, began = self.log(), seconds_used(), time.monotonic()
        time.sleep(2 * RETRY_SECONDS)
        assert seconds_used() - used < (time.monotonic() - began) / 10
        assert self.log() == log

    # ---- Faults

    def fault(self, **faults):
        """Turns on faults of inside/faults.c, each with a value, or off with None."""
        lines = [f"rm {FAULTS}/{name}" if value is None else f"echo {value} >{FAULTS}/{name}"
                 for name, value in faults.items()]
        self.guest.run("\n".join([f"mkdir -p -m 777 {FAULTS}", *lines]))

    @contextlib.contextmanager
    def frozen(self):
        """Holds the game still, so that it meets several things at once."""
        self.guest.run(f"echo 1 >{FREEZER}")
        try:
            yield
        finally:
            self.guest.run(f"echo 0 >{FREEZER}")

    def set_connector(self, pattern, status):
        """Forces the connectors that match "off" or "on", or lets them "detect"."""
        self.guest.run(f"echo {status} | tee /sys/class/drm/{pattern}/status\n"
                       "echo change | tee /sys/class/drm/card?/uevent")

    # ---- The screen

    def move_to(self, screen, size):
        """Expects the game on this QEMU device and at this size, with the taps since start()."""
        self.screen, self.size, pressed = screen, size, self.pressed
        if self.touch:
            self.touch.size = size
        self.new_twin(remembers=False)
        for name in pressed:
            self.press_on_twin(name)
            self.twin.settle()

    def power(self):
        return self.guest.run("cat /sys/class/drm/card0-*/dpms")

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
            self.tap_in_guest(name, device)
            self.press_on_twin(name)
            self.expect()

    def tap_in_guest(self, name, device=None):
        at = self.twin.centre(name)
        if math.dist(at, self.last_tap) < ECHO_PIXELS:
            self.guest.pause(ECHO_MILLISECONDS)
        self.last_tap = at
        (device or self.touch).tap(at)

    def press_on_twin(self, name):
        self.twin.send(f"press {name}")
        self.pressed.append(name)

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

    def unlock(self):
        """From the home screen to the teacher's, in a game that was given the PIN."""
        self.tap("teacher", *(f"key{digit}" for digit in PIN), "enter")

    def score(self):
        """Returns the twin's score, which expect() has shown to be the one on the screen."""
        return int(self.twin.value("score"))

    def check_it_plays(self, device=None):
        before = self.picture()
        self.tap("new", device=device)
        assert self.picture() != before
