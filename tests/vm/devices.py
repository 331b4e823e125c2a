"""Input devices for a guest. Positions are the panel's native pixels, as in a replay script."""
import itertools

from guest import wait_for

EV_SYN, EV_KEY, EV_REL, EV_ABS = range(4)
REL_X, REL_Y = ABS_X, ABS_Y = 0, 1
ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_TRACKING_ID = 0x2f, 0x35, 0x36, 0x39
BTN_LEFT, BTN_RIGHT, BTN_TOUCH = 0x110, 0x111, 0x14a
INPUT_PROP_DIRECT = 1
TAP_MILLISECONDS = 40

# From linux/input-event-codes.h. Enter is "\n".
KEYS = {"esc": 1, "backspace": 14, "ctrl": 29, "shift": 42, "alt": 56, " ": 57, "f2": 60,
        "delete": 111, "right shift": 54, "up": 103, "page up": 104, "left": 105, "right": 106,
        "down": 108, "page down": 109, "pad 1": 79, "pad 2": 80, "pad 3": 81, "pad 4": 75,
        "pad +": 78, "pad -": 74, "pad *": 55, "pad /": 98, "pad enter": 96,
        **dict(zip("1234567890-=", range(2, 14))),
        **dict(zip("qwertyuiop[]\n", range(16, 29))), **dict(zip("asdfghjkl", range(30, 39))),
        **dict(zip("zxcvbnm,./", range(44, 54)))}

serial_numbers = itertools.count(1)


def axis_value(pixel, pixels, most):
    """Returns the value of an axis from 0 to `most` that falls in the middle of a pixel."""
    return int((pixel + 0.5) * (most + 1) // pixels)


class Device:
    """A uinput device. Its name is unique, so that the game's log tells when it has been seen."""

    def __init__(self, guest, kind, bits=(), axes=(), properties=()):
        serial = next(serial_numbers)
        self.guest = guest
        self.number = serial % 32
        self.name = f"test {kind} {serial:03}"
        self.plugged = True
        self.send(f"open {self.number}",
                  *(f"bit {self.number} {kind} {code}" for kind, code in bits),
                  *(f"axis {self.number} {code} {most}" for code, most in axes),
                  *(f"property {self.number} {code}" for code in properties),
                  f"create {self.number} {self.name}")

    def send(self, *lines):
        self.guest.ask("uinput", "\n".join(lines))

    def line(self, *frames):
        """The request that emits these lists of (type, code, value), each as one report."""
        numbers = [number for frame in frames for event in [*frame, (EV_SYN, 0, 0)]
                   for number in event]
        return f"emit {self.number} " + " ".join(map(str, numbers))

    def unplug(self):
        if self.plugged:
            self.send(f"close {self.number}")
        self.plugged = False


class Panel(Device):
    """The base of devices that are pressed at a place. Subclasses give landing() and lifting()."""
    MOST = 16383

    def position(self, at, codes=(ABS_X, ABS_Y)):
        return [(EV_ABS, code, axis_value(pixel, pixels, self.MOST))
                for code, pixel, pixels in zip(codes, at, self.size)]

    def down(self, finger, at):
        self.send(self.line(self.landing(finger, at)))

    def up(self, finger):
        self.send(f"sleep {TAP_MILLISECONDS}", self.line(self.lifting(finger)))

    def tap(self, at, finger=0):
        self.send(self.line(self.landing(finger, at)), f"sleep {TAP_MILLISECONDS}",
                  self.line(self.lifting(finger)), f"sleep {TAP_MILLISECONDS}")


class Touchscreen(Panel):
    """Ten fingers, numbered from 0."""

    def __init__(self, guest, size, kind="touchscreen"):
        self.size = size
        self.fingers = set()
        axes = [(code, self.MOST) for code in (ABS_X, ABS_Y, ABS_MT_X, ABS_MT_Y)]
        super().__init__(guest, kind, [(EV_KEY, BTN_TOUCH)],
                         [*axes, (ABS_MT_SLOT, 9), (ABS_MT_TRACKING_ID, 65535)],
                         [INPUT_PROP_DIRECT])

    def landing(self, finger, at):
        self.fingers.add(finger)
        return [(EV_ABS, ABS_MT_SLOT, finger), (EV_ABS, ABS_MT_TRACKING_ID, finger),
                *self.position(at, (ABS_MT_X, ABS_MT_Y)), *self.position(at),
                (EV_KEY, BTN_TOUCH, 1)]

    def lifting(self, finger):
        self.fingers.remove(finger)
        return [(EV_ABS, ABS_MT_SLOT, finger), (EV_ABS, ABS_MT_TRACKING_ID, -1),
                (EV_KEY, BTN_TOUCH, int(bool(self.fingers)))]

    def move(self, finger, at):
        self.send(self.line([(EV_ABS, ABS_MT_SLOT, finger),
                             *self.position(at, (ABS_MT_X, ABS_MT_Y))]))

    def flicker(self, at):
        """Lands and lifts in one write. Returns the microseconds between the two by the kernel's
        times, which a busy host can stretch."""
        # The device is opened before cat starts, so that no event can be missed.
        self.guest.run(f"name=$(grep -lx '{self.name}' /sys/class/input/event*/device/name)\n"
                       "exec 3</dev/input/$(echo $name | cut -d/ -f5)\n"
                       "setsid cat <&3 >/run/heard 2>/dev/null & echo $! >/run/hearer")
        self.send(self.line(self.landing(0, at), self.lifting(0)))

        def report_times():
            # An event is three 64-bit numbers. The last is its type, code and value, and is zero
            # only in the event that ends a report.
            events = self.guest.run("od -An -v -td8 -w24 /run/heard").splitlines()
            times = [int(seconds) * 1_000_000 + int(micro)
                     for seconds, micro, event in map(str.split, events) if int(event) == EV_SYN]
            return len(times) == 2 and times

        landed, lifted = wait_for(report_times, "the kernel's two reports")
        self.guest.run("kill $(cat /run/hearer)")
        return lifted - landed


class SingleTouchscreen(Panel):
    """Has no slots, like a resistive panel."""
    BUTTON, KIND, PROPERTIES = BTN_TOUCH, "single-touch panel", [INPUT_PROP_DIRECT]

    def __init__(self, guest, size):
        self.size = size
        super().__init__(guest, self.KIND, [(EV_KEY, self.BUTTON)],
                         [(ABS_X, self.MOST), (ABS_Y, self.MOST)], self.PROPERTIES)

    def landing(self, finger, at):
        return [*self.position(at), (EV_KEY, self.BUTTON, 1)]

    def lifting(self, finger):
        return [(EV_KEY, self.BUTTON, 0)]


class AbsolutePointer(SingleTouchscreen):
    """A panel that calls itself a mouse."""
    BUTTON, KIND, PROPERTIES = BTN_LEFT, "absolute pointer", []


class Mouse(Device):
    def __init__(self, guest):
        super().__init__(guest, "mouse", [(EV_REL, REL_X), (EV_REL, REL_Y), (EV_KEY, BTN_LEFT),
                                          (EV_KEY, BTN_RIGHT)])

    def move(self, right, down):
        self.send(self.line([(EV_REL, REL_X, right), (EV_REL, REL_Y, down)]))

    def click(self):
        """Press and release in one write, which is as quick as a click can be."""
        self.send(self.line([(EV_KEY, BTN_LEFT, 1)], [(EV_KEY, BTN_LEFT, 0)]),
                  f"sleep {TAP_MILLISECONDS}")


class Keyboard(Device):
    """The kernel gives its keys to the console too, as it does a real one's."""

    def __init__(self, guest):
        super().__init__(guest, "keyboard", [(EV_KEY, code) for code in range(1, 128)])

    def press(self, *keys):
        """Holds down these names from KEYS or evdev codes together, then lets go."""
        codes = [KEYS.get(key, key) for key in keys]
        self.send(self.line(*([(EV_KEY, code, 1)] for code in codes),
                            *([(EV_KEY, code, 0)] for code in reversed(codes))), "sleep 10")

    def type(self, text):
        for character in text:
            self.press(character)


class UsbTablet:
    """QEMU's own absolute pointer, which goes through USB and HID."""
    name = "QEMU QEMU USB Tablet"

    def __init__(self, guest, size):
        self.guest = guest
        self.size = size
        self.id = f"tablet{next(serial_numbers)}"
        guest.qmp("device_add", driver="usb-tablet", id=self.id)

    def report(self, at, down):
        place = [{"type": "abs", "data": {"axis": axis, "value": axis_value(pixel, pixels, 32767)}}
                 for axis, pixel, pixels in zip("xy", at, self.size)]
        button = {"type": "btn", "data": {"button": "left", "down": down}}
        self.guest.qmp("input-send-event", events=[*place, button])
        self.guest.pause(2 * TAP_MILLISECONDS)

    def tap(self, at):
        self.report(at, down=True)
        self.report(at, down=False)

    def unplug(self):
        self.guest.qmp("device_del", id=self.id)
