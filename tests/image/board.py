"""Boots a card in QEMU, where it has a screen and a touch panel but, as at school, no shell.

QEMU runs no Pi firmware, so the kernel, its command line and the initrd are taken from the card.
"""
import time

from devices import UsbTablet
from guest import BOOT_PATIENCE, Machine, gpu, wait_for
from image import run
from kiosk import SEED, Kiosk

SIZE = (800, 480)
VIRT = ["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-m", "1024",
        "-device", gpu(SIZE), "-device", "qemu-xhci,id=xhci", "-serial", "file:serial.log"]
# The twin must be dealt the same hands. This is all that is changed, and the card stays as it is.
SEEDED = {"run/systemd/system/make24.service.d/seed.conf":
          f"[Service]\nExecStart=\nExecStart=/usr/bin/make24 --seed {SEED}\n".encode()}
TRIAL_INIT = b"""#!/bin/busybox sh
/bin/busybox sed -i 's|^exec switch_root|cp -a /trial/. /root; [ ! -e /trial.sh ] \\|\\| . /trial.sh; &|' /init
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

    def power_on(self, card, options="", seeded=True, log=None):
        """With a `log`, QEMU notes there each write and flush that the card is given."""
        boot = card.copy_out(self.folder / "boot", "kernel8.img", "initrd", "cmdline.txt", "*.dtb")
        if seeded:
            add_to_initrd(boot / "initrd", {
                "trial-init": TRIAL_INIT, **self.trial_files(),
                **{f"trial/{path}": data for path, data in SEEDED.items()}})
            options += " rdinit=/trial-init"
        self.start(boot, f"{(boot / 'cmdline.txt').read_text().strip()} {options}", card.path, log)

    def trial_files(self):
        return {}

    def start(self, boot, command_line, disk, log=None):
        drive = f"driver=raw,file.filename={disk}"
        if log:
            log.write_bytes(b"")
            drive = f"driver=blklogwrites,file.filename={disk},log.filename={log}"
        self.launch([*VIRT, "-kernel", boot / "kernel8.img", "-initrd", boot / "initrd",
                     "-append", command_line, "-drive", f"if=none,id=card,{drive}",
                     "-device", "virtio-blk-pci,drive=card,discard=off,write-zeroes=off"])
        self.plug_panel()

    def plug_panel(self):
        self.started = time.monotonic()
        self.panel = UsbTablet(self, SIZE)
        self.seen = []  # each different picture before the game's first

    def pause(self, milliseconds):
        """The guest's clock cannot be asked, so this allows for a slow one."""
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
        kiosk = Kiosk(self, SIZE, settings)
        kiosk.touch = self.panel
        kiosk.expect()
        return kiosk
