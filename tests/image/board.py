"""Boots a card in QEMU, where it has a screen and a touch panel but, as at school, no shell.

QEMU runs no Pi firmware, so the kernel, its command line and the initrd are taken from the card.
"""
import time

from devices import UsbTablet
from guest import BOOT_PATIENCE, Machine, gpu, wait_for, wait_until_steady
from image import run
from kiosk import SEED, Kiosk
from stick import Stick

SIZE = (800, 480)
FINGER_MILLISECONDS = 1000
VIRT = ["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-m", "1024",
        "-device", gpu(SIZE), "-device", "qemu-xhci,id=xhci", "-serial", "file:serial.log"]
# The twin must be dealt the same hands. This is all that is changed, and the card stays as it is.
SEEDED = {"run/systemd/system/make24.service.d/seed.conf":
          f"[Service]\nExecStart=\nExecStart=/usr/bin/make24 --seed {SEED}\n".encode()}
TRIAL_INIT = b"""#!/bin/busybox sh
/bin/busybox sed -i 's|^exec switch_root|cp -a /trial/. /root; . /trial.sh; &|' /init
exec /init
"""


def add_to_initrd(initrd, files):
    """The kernel unpacks each of several archives that follow one another."""
    stage = initrd.with_suffix(".d")
    for path, data in files.items():
        (stage / path).parent.mkdir(parents=True, exist_ok=True)
        (stage / path).write_bytes(data)
        (stage / path).chmod(0o755 if data.startswith(b"#!") else 0o644)
    names = "\n".join(str(path.relative_to(stage)) for path in sorted(stage.rglob("*")))
    run("cpio", "-o", "-H", "newc", "-R", "0:0", "-O", initrd.with_suffix(".more"), input=names,
        cwd=stage)
    initrd.write_bytes(initrd.read_bytes() + initrd.with_suffix(".more").read_bytes())


class Board(Machine):
    SCREEN = "gpu"
    kiosk = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.power_off()

    def power_off(self):
        super().power_off()
        if self.kiosk:
            self.kiosk.twin.close()

    def power_on(self, card, options="", seeded=True, log=None, worn_out=False):
        """With a `log`, QEMU notes there each write and flush that the card is given."""
        self.power_off()
        boot = card.copy_out(self.folder / "boot", "kernel8.img", "initrd", "cmdline.txt", "*.dtb")
        if seeded:
            add_to_initrd(boot / "initrd", {
                "trial-init": TRIAL_INIT, **self.trial_files(),
                **{f"trial/{path}": data for path, data in SEEDED.items()}})
            options += " rdinit=/trial-init"
        drive = f"driver=raw,file.filename={card.path},readonly={'on' if worn_out else 'off'}"
        if log:
            log.write_bytes(b"")
            drive = f"driver=blklogwrites,file.filename={card.path},log.filename={log}"
        self.start(boot, f"{(boot / 'cmdline.txt').read_text().strip()} {options}", drive)

    def trial_files(self):
        """trial.sh runs in the initrd, just before systemd starts."""
        return {"trial.sh": b""}

    def start(self, boot, command_line, drive):
        self.launch([*VIRT, "-kernel", boot / "kernel8.img", "-initrd", boot / "initrd",
                     "-append", command_line, "-drive", f"if=none,id=card,{drive}",
                     "-device", "virtio-blk-pci,drive=card,discard=off,write-zeroes=off"])
        self.plug_panel()

    def plug_panel(self):
        self.started = time.monotonic()
        self.panel = UsbTablet(self, SIZE)
        self.seen = []  # each different picture before the game's first

    def pause(self, milliseconds):
        """Times a finger. The guest's clock cannot be asked, so this allows for a slow one."""
        time.sleep(0.2 + milliseconds / 1000)

    def screendump(self, device=None):
        return super().screendump(self.SCREEN)

    def shows_the_game(self):
        picture = self.screendump()
        if picture.convert("L").histogram()[0] < picture.width * picture.height / 2:
            return True
        self.seen += [picture] if picture not in self.seen else []
        return False

    def join(self, settings):
        """Waits for the game, and returns it as a Kiosk whose twin has the same settings."""
        wait_for(self.shows_the_game, "the first picture", BOOT_PATIENCE)
        self.kiosk = Kiosk(self, SIZE, settings)
        self.kiosk.touch = self.panel
        self.kiosk.expect()
        self.wait_for_panel()
        return self.kiosk

    def wait_for_panel(self):
        """The game shows itself before USB has found the panel. So a finger is laid on a button
        until the button gives way, and slides off each time so as to press nothing."""
        twin = self.kiosk.twin
        resting = twin.picture()
        at, away = twin.centre("language" if "language" in twin else "new"), (0, SIZE[1] // 2)
        twin.send("down 0 %d %d" % at)
        twin.settle()
        held = twin.picture()
        assert held != resting
        twin.send("move 0 %d %d" % away, "up 0")

        def gives_way():
            self.panel.report(at, down=True)
            self.pause(FINGER_MILLISECONDS)
            seen = self.screendump()
            self.panel.report(away, down=False)
            return seen == held

        wait_for(gives_way, "the panel")
        self.kiosk.expect()

    def wait_for_hands(self, card):
        """The guest stands still while the card is read."""
        def hands():
            self.qmp("stop")
            found = card.hands()
            self.qmp("cont")
            return found
        return wait_for(hands, "a hand on the card")

    def wait_for_control(self, name):
        """Waits until this one control looks as the twin's does."""
        twin = self.kiosk.twin
        twin.settle()
        x, y = twin.centre(name)
        box = (x - 40, y - 20, x + 40, y + 20)
        expected = twin.picture().crop(box).tobytes()
        wait_for(lambda: self.screendump().crop(box).tobytes() == expected, name)


class BoardStick(Stick):
    """The guest cannot be asked about the stick, so this goes by what it reads."""

    def plug(self):
        super().plug(wait=False)
        wait_until_steady(self.bytes_read, "the guest to finish reading the stick", seconds=4)
        return self

    def pull(self):
        self.guest.qmp("device_del", id=self.name)
