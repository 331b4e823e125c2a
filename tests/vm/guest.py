"""One QEMU machine: a root shell in it, its screen, and QMP."""
import json
import os
import socket
import subprocess
import time

from PIL import Image

import image
import payload

# Only a failing test waits this long, so it is sized for a machine under heavy load.
PATIENCE = int(os.environ.get("VM_PATIENCE", 90))
BOOT_PATIENCE = 400
QEMU, SERIAL = {
    "amd64": (["qemu-system-x86_64", "-M", "q35,i8042=off,sata=off,smbus=off"], "ttyS0"),
    "arm64": (["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a72"], "ttyAMA0"),
}[image.ARCH]


def wait_for(condition, what, patience=PATIENCE):
    """Polls until condition() is true, and returns that value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {patience} s in vain for {what}"
        time.sleep(0.1)
    return value


def wait_until_steady(read, what, seconds):
    """Waits until read() has given one true value for so long. It is for an end that has no sign
    but that nothing more happens."""
    last, since = None, None

    def is_steady():
        nonlocal last, since
        asked = time.monotonic()
        if (value := read()) != last:
            last, since = value, time.monotonic()
        return value and asked - since >= seconds

    wait_for(is_steady, what)


def gpu(size, name="gpu"):
    return f"virtio-gpu-pci,id={name},xres={size[0]},yres={size[1]}"


class Channel:
    """A socket to QEMU that carries messages with a fixed ending."""

    def __init__(self, ending):
        self.ending = ending
        self.socket, self.far_end = socket.socketpair()
        self.pending = b""

    def receive(self, patience=BOOT_PATIENCE):
        self.socket.settimeout(patience)
        while self.ending not in self.pending:
            data = self.socket.recv(65536)
            assert data, "QEMU has gone; see qemu.log and serial.log"
            self.pending += data
        message, self.pending = self.pending.split(self.ending, 1)
        return message.decode(errors="replace")

    def send(self, message):
        self.socket.sendall(message.encode() + self.ending)


class Machine:
    """A QEMU process with no network, which works in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.process = None

    def launch(self, command, ports=()):
        self.channels = {"qmp": Channel(b"\n"), **{name: Channel(b"\0") for name in ports}}
        command = [*command, "-accel", "tcg", "-nodefaults", "-nic", "none", "-display", "none",
                   "-mon", "qmp,mode=control"]
        for name, channel in self.channels.items():
            command += ["-chardev", f"socket,id={name},fd={channel.far_end.fileno()}"]
        with open(self.folder / "qemu.log", "w") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                pass_fds=[channel.far_end.fileno() for channel in self.channels.values()])
        for channel in self.channels.values():
            channel.far_end.close()
        self.channels["qmp"].receive()
        self.qmp("qmp_capabilities")

    def power_off(self):
        """Cuts the power: whatever the guest has not written to its disk is lost."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None
            for channel in self.channels.values():
                channel.socket.close()

    def qmp(self, command, **arguments):
        channel = self.channels["qmp"]
        channel.send(json.dumps({"execute": command, "arguments": arguments}))
        while "event" in (answer := json.loads(channel.receive())):
            pass
        assert "return" in answer, f"{command}: {answer}"
        return answer["return"]

    def screendump(self, device="gpu"):
        self.qmp("screendump", filename="screen.ppm", **({"device": device} if device else {}))
        _, size, _, pixels = (self.folder / "screen.ppm").read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        # QEMU 7.2 pads each row to four bytes, which no reader of this format expects.
        return Image.frombytes("RGB", (width, height), pixels, "raw", "RGB", len(pixels) // height)


class Guest(Machine):
    """A guest's disk outlasts power_off() and power_on(). It starts with no input device."""

    def __init__(self, folder, built_payload, devices, files=None, kernel_options="",
                 qemu_options=()):
        super().__init__(folder)
        self.devices = devices
        self.kernel_options = kernel_options
        self.qemu_options = qemu_options
        self.base = image.base()
        payload.write_initrd(built_payload, files or {}, folder / "initrd")
        image.run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", self.base / "root.img",
                  folder / "disk.qcow2")

    def power_on(self):
        """Returns once systemd has finished booting, which may be before there is a picture."""
        command = [
            *QEMU, "-m", "768", "-vga", "none",
            "-kernel", self.base / "vmlinuz", "-initrd", "initrd", "-serial", "file:serial.log",
            "-append", f"rw console={SERIAL} quiet mitigations=off cryptomgr.notests "
            f"no_timer_check usb_storage.delay_use=0 {self.kernel_options}",
            "-drive", "file=disk.qcow2,if=virtio", *self.qemu_options]
        for device in ["virtio-serial-pci", "virtserialport,chardev=shell,name=shell",
                       "virtserialport,chardev=uinput,name=uinput", "qemu-xhci,id=xhci",
                       *self.devices]:
            command += ["-device", device]
        self.launch(command, ["shell", "uinput"])
        self._wait_for_boot()

    def reboot(self):
        """Reboots in an orderly way. Input devices that were made before are gone."""
        self.run("systemctl --no-block reboot")
        self._wait_for_boot()

    def _wait_for_boot(self):
        for port in "shell", "uinput":
            assert self.channels[port].receive() == "ready"
        self.run("systemctl is-system-running --wait", check=False)

    def ask(self, port, request, check=True):
        self.channels[port].send(request)
        status, output = self.channels[port].receive().split(" ", 1)
        assert status == "0" or not check, f"status {status} from: {request}\n{output}"
        return output

    def run(self, script, check=True):
        """The output of a bash script that runs as root and stops at the first failure."""
        return self.ask("shell", script, check)

    def write(self, path, text):
        self.run(f"cat >{path} <<'END OF FILE'\n{text}\nEND OF FILE")

    def pause(self, milliseconds):
        """The guest does the waiting, so that a stall cannot give it a tap of no length."""
        self.ask("uinput", f"sleep {milliseconds}")
