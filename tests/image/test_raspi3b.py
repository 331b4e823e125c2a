"""The card on QEMU's Raspberry Pi 3, which has a frame buffer where the real one has a GPU."""
import re
import shutil

from board import SIZE, Board
from image import cached, host_mirror, run
from sd_card import BUILT
from stock import RELEASE

SETTINGS = {"start": "solo", "diagonal": 7, "clock": "trusted", "place": "school"}
# Without the option for USB, the first tap hangs the guest. The drivers named cannot work here.
OPTIONS = ("console=ttyS1,115200 maxcpus=1 usbcore.autosuspend=-1 "
           "initcall_blacklist=simplefb_driver_init modprobe.blacklist=vc4,hci_uart,snd_bcm2835")
LOAD_DRIVER = b"""chroot /root modprobe -a drm_shmem_helper drm_kms_helper
insmod /simpledrm.ko
"""


def build_simpledrm(folder, kernel):
    """Debian leaves out the driver that can draw on that frame buffer."""
    root, version = folder / "root", kernel.removesuffix("-arm64")
    source = "linux-source-" + re.match(r"\d+\.\d+", version)[0]
    script = f"""set -e; mkdir /m; cd /m
        apt-get download linux-headers-{kernel}:arm64 {source}
        for package in *.deb; do
            dpkg-deb --fsys-tarfile $package | tar -xC / --keep-directory-symlink
        done
        tar -xf /usr/src/{source}.tar.xz --strip-components=5 \\
            {source}/drivers/gpu/drm/tiny/simpledrm.c
        echo obj-m := simpledrm.o >Kbuild
        make -C /usr/src/linux-headers-{kernel} M=/m CONFIG_DEBUG_INFO_BTF_MODULES= modules"""
    run("unshare", "-m", "mmdebstrap", "--mode=root", "--variant=apt",
        "--architectures=amd64,arm64", "--dpkgopt=force-unsafe-io",
        "--include=make,xz-utils,gcc-aarch64-linux-gnu",
        f"--include=linux-kbuild-{version},linux-headers-{version}-common",
        f"--chrooted-customize-hook={script}",
        RELEASE, root, f"deb {host_mirror()} {RELEASE} main")
    shutil.copy(root / "m/simpledrm.ko", folder)
    shutil.rmtree(root)


class Pi3(Board):
    SCREEN = None

    def trial_files(self):
        (modules,) = BUILT.glob("cache/kernel-debian/usr/lib/modules/*")
        kernel = modules.name
        built = cached("simpledrm", kernel, lambda folder: build_simpledrm(folder, kernel))
        return {"simpledrm.ko": (built / "simpledrm.ko").read_bytes(), "trial.sh": LOAD_DRIVER}

    def start(self, boot, command_line, drive):
        tree, node = boot / "bcm2837-rpi-3-b.dtb", "/framebuffer@3c100000"
        width, height = SIZE
        run("fdtput", "-c", tree, node)
        for kind, name, *values in [
                ("s", "compatible", "simple-framebuffer"), ("s", "format", "x8r8g8b8"),
                ("u", "reg", 0x3c100000, 4 * width * height), ("u", "width", width),
                ("u", "height", height), ("u", "stride", 4 * width)]:
            run("fdtput", "-t", kind, tree, node, name, *values)
        properties = ["bcm2837.enabled-cpus=1", f"bcm2835-fb.xres={width}",
                      f"bcm2835-fb.yres={height}", "bcm2835-fb.bpp=32", "bcm2835-fb.pixo=0"]
        self.launch(["qemu-system-aarch64", "-M", "raspi3b", "-dtb", tree,
                     *(word for setting in properties for word in ("-global", setting)),
                     "-kernel", boot / "kernel8.img", "-initrd", boot / "initrd",
                     "-append", f"{command_line} {OPTIONS}",
                     "-drive", f"if=sd,{drive}",
                     "-serial", "null", "-serial", "file:serial.log"])
        self.plug_panel()


def test_a_hand_is_won_and_kept(flashed, tmp_path):
    card = flashed.copy(tmp_path / "card.img", "4G")
    card.set(**SETTINGS)
    with Pi3(tmp_path) as pi:
        pi.power_on(card)
        kiosk = pi.join(SETTINGS)
        kiosk.win()
        assert kiosk.score() == 10
        pi.wait_for_hands(card)
    # A Pi 3 has no hardware clock, so the date that systemd gives it is not believed.
    assert [(hand["points"], hand["date"]) for hand in card.hands()] == [(10, 0)]
