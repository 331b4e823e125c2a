#!/bin/bash
# Fills BOOT with what the Pi's firmware loads, and gives ROOT the kernel's modules.
# Usage: boot.sh BOOT ROOT UNPACKED_KERNEL KERNEL BUSYBOX
set -euo pipefail
boot=$1 root=$2 unpacked=$3 kernel=$4 busybox=$5
here=$(dirname "$0")
# shellcheck source=debian/image/common.sh
. "$here/common.sh"

# A kernel may have any of these built in, or do without. virtio_blk is for QEMU.
CARD_MODULES="fixed gpio-regulator bcm2835 sdhci-iproc sdhci-brcmstb bcm2835-rng iproc-rng200 virtio_blk"
ROOT_MODULES="vfat nls_cp437 nls_ascii loop squashfs"
DEVICE_MODULES="vc4 dwc2 xhci-pci usbhid hid-multitouch usb-storage uas exfat fuse snd-usb-audio snd-bcm2835"
# The image has no network, and no use for other makers' graphics, cameras or disk arrays.
UNWANTED_MODULES="net drivers/net drivers/bluetooth drivers/infiniband drivers/nfc
    drivers/gpu/drm/amd drivers/gpu/drm/msm drivers/gpu/drm/nouveau drivers/gpu/drm/radeon
    drivers/gpu/drm/xe drivers/media/dvb-frontends drivers/media/pci drivers/media/usb drivers/md
    drivers/target fs/btrfs fs/ceph fs/gfs2 fs/nfs fs/nfsd fs/ocfs2 fs/smb fs/xfs"

needed="bootcode.bin start.elf fixup.dat start4.elf fixup4.dat bcm2711-rpi-4-b.dtb"
if [ "$kernel" = rpi ]; then
    needed+=" bcm2710-rpi-3-b.dtb bcm2712-rpi-5-b.dtb overlays/overlay_map.dtb"
    for overlay in v3d v3d-pi4 v3d-pi5 dsi-7inch dsi-ili9881-{5,7}inch dsi-ili79600-10-1inch; do
        needed+=" overlays/vc4-kms-$overlay.dtbo"
    done
else
    needed+=" bcm2837-rpi-3-b.dtb"
fi

# The files are found by name, since the packages' own scripts, which know their places, are not run.
images=("$unpacked"/boot/vmlinuz-*)
[ -f "${images[0]}" ] || fail "the kernel's package holds no /boot/vmlinuz-*"
version=${images[0]##*/vmlinuz-}
mkdir -p "$boot/overlays" "$root/usr/lib/modules"
cp "${images[0]}" "$boot/kernel8.img"
find "$unpacked/usr/lib" -type f -regextype posix-extended \
    \( -regex '.*/(bootcode.bin|start4?.elf|fixup4?.dat|LICENCE.broadcom|bcm(271[012]|2837).*\.dtb)' \
    ! -path '*/overlays/*' -exec cp -t "$boot" {} + -o -path '*/overlays/*' -exec cp -t "$boot/overlays" {} + \)
for name in $needed; do
    [ -s "$boot/$name" ] || fail "the $kernel kernel and firmware come without $name"
done
cp "$here/boot/cmdline.txt" "$boot"
cat "$here/boot/config.txt" "$here/boot/config-$kernel.txt" >"$boot/config.txt"

cp -a "$unpacked/usr/lib/modules/$version" "$root/usr/lib/modules"
cp -a "$unpacked"/usr/share/doc/{linux-image-*,raspi-firmware} "$root/usr/share/doc"
list_modules() {
    modprobe --dirname "$root" --set-version "$version" --config /dev/null --show-depends "$1"
}
depmod --basedir "$root" "$version"
needed_modules=$(for name in $DEVICE_MODULES; do list_modules "$name" 2>/dev/null || true; done |
    awk '$1 == "insmod" { print $2 }')
for folder in $UNWANTED_MODULES; do
    rm -rf "$root/usr/lib/modules/$version/kernel/$folder"
done
for file in $needed_modules; do
    [ -e "$file" ] || fail "UNWANTED_MODULES takes away ${file##*/}, which a screen, touch or a stick needs"
done
depmod --basedir "$root" "$version"

initrd=$(mktemp -d)
trap 'rm -rf "$initrd"' EXIT
mkdir "$initrd/bin" "$initrd/modules"
cp "$busybox" "$initrd/bin/busybox"
cp "$here/init" "$initrd/init"
# The modules are numbered in the order in which they must be loaded.
{
    for name in $CARD_MODULES; do list_modules "$name" 2>/dev/null || true; done
    for name in $ROOT_MODULES; do list_modules "$name" || fail "the kernel has no $name"; done
} | awk '$1 == "insmod" && !seen[$2]++ { print 100 + NR, $2 }' | while read -r number file; do
    xz --decompress --force --stdout "$file" >"$initrd/modules/$number.ko"
done
chmod 755 "$initrd"
(cd "$initrd" && find . | sort | cpio --quiet -o -H newc -R 0:0) >"$boot/initrd"
