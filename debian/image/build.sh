#!/bin/bash
# Builds the SD card's image, and the files that go with it, as OUT/make24-VERSION.*.
# Usage: build.sh OUT VERSION RELEASE KERNEL GAME.deb
set -euo pipefail
out=$1 version=$2 release=$3 kernel=$4 game=$5
here=$(dirname "$0")
# shellcheck source=debian/image/common.sh
. "$here/common.sh"
PATH=$PATH:/usr/sbin
umask 022

LIMIT_MB=250
# In MiB. The first partition has room for the system to double, since an update cannot enlarge it.
BOOT_START=4 BOOT_SIZE=508 RECORDS_SIZE=64

cache=${IMAGE_CACHE:-$out/cache} work=$out/work name=make24-$version
mkdir -p "$out"
rm -rf "$work" "${out:?}/$name"[.-]*
"$here/fetch.sh" "$cache" "$release" "$kernel" "$game"

echo "Making the system"
boot=$work/boot
"$here/system.sh" "$work/root" "$cache/system" "$game"
"$here/boot.sh" "$boot" "$work/root" "$cache/kernel-$kernel" "$kernel" "$cache/system/usr/bin/busybox"
mksquashfs "$work/root" "$boot/root.squashfs" -all-root -no-xattrs -quiet -no-progress -Xcompression-level 6
{
    echo "# Settings of make24. Remove the # before a line to use it; each shows its default."
    echo "# 要使用某一行，请删掉行首的 #。例如把 #volume = 2 改成 volume = 1，声音就会变小。"
    tail -n +3 "$work/root/etc/make24.conf" | sed 's/^#place = .*/place = ask/'
} >"$boot/make24.conf"
(cd "$cache" && printf '%s\n' system/debs/* "kernel-$kernel"/debs/{linux-image,raspi}* | sed 's|.*/||') \
    >"$boot/packages.txt"

echo "Making the card"
card=$work/card.img records_start=$((BOOT_START + BOOT_SIZE))
truncate -s $((records_start + RECORDS_SIZE))M "$card"
sfdisk --quiet "$card" <<END
label: dos
start=${BOOT_START}MiB, size=${BOOT_SIZE}MiB, type=c
start=${records_start}MiB, type=83
END
mkfs.vfat -F 32 -s 8 -n MAKE24 -h $((BOOT_START * 2048)) -C "$work/boot.img" $((BOOT_SIZE * 1024)) >/dev/null
mcopy -s -i "$work/boot.img" "$boot"/* ::
dd if="$work/boot.img" of="$card" bs=1M seek=$BOOT_START conv=notrunc,sparse status=none
mkdir "$work/records"
: >"$work/records/partition" # make24-records looks for this.
# Few inodes keep the growth and each check short.
mke2fs -q -t ext4 -b 4096 -N 256 -J size=16 -d "$work/records" -E offset=$((records_start << 20)) "$card" ${RECORDS_SIZE}M

echo "Compressing"
image=$out/$name.img.xz
xz -1 --threads=0 --stdout "$card" >"$work/card.img.xz"
size=$(stat -c %s "$work/card.img.xz")
[ "$size" -le $((LIMIT_MB * 1000000)) ] || fail "the image has $size bytes, which is over $LIMIT_MB MB"
mv "$work/card.img.xz" "$image"
# An update leaves alone the three files that a school may have edited.
(cd "$boot" && zip -qr -n .squashfs - . -x make24.conf config.txt cmdline.txt) >"$out/$name-update.zip"
(cd "$out" && sha256sum "$name.img.xz" >"$name.img.xz.sha256")
"${PYTHON:-python3}" "$here/manifest.py" "$image" "$card" "$version" "$kernel" >"$out/$name.rpi-imager-manifest"
rm -rf "$work"
ls "$out/$name"[.-]*
