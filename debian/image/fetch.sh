#!/bin/bash
# Unpacks what the image is made of into CACHE/system and CACHE/kernel-KERNEL, unless it is there.
# Usage: fetch.sh CACHE RELEASE KERNEL GAME.deb
set -euo pipefail
cache=$1 release=$2 kernel=$3 game=$4
here=$(dirname "$0")
# shellcheck source=debian/image/common.sh
. "$here/common.sh"

: "${RPI_ARCHIVE:=https://archive.raspberrypi.com/debian}"
# This is the copy of the archive's key that Raspberry Pi's own image builder uses.
: "${RPI_KEY:=https://raw.githubusercontent.com/RPi-Distro/pi-gen/5fe4c02bcf884fbb8fa994c7ec17a37658fb5a9b/stage0/00-configure-apt/files/raspberrypi-archive-keyring.pgp}"
: "${RPI_FINGERPRINT:=CF8A1AF502A2AA2D763BAE7E82B129927FA3303E}"

unpack() {
    local folder=$cache/$1
    shift
    local wanted="$release $* ${archive:-}"
    [ "$(cat "$folder.contents" 2>/dev/null)" != "$wanted" ] || return 0
    echo "Fetching ${folder##*/}"
    rm -f "$folder.contents"
    "$here/../unpack.sh" "$folder" "$release" arm64 "$@" && echo "$wanted" >"$folder.contents"
}

unpack_rpi_kernel() {
    local archive=$RPI_ARCHIVE
    keys=$(mktemp -d)
    trap 'rm -rf "$keys"' EXIT
    curl -fsSL --max-time 60 -o /dev/null "$archive/dists/$release/InRelease" ||
        fail "Raspberry Pi's archive cannot be reached at $archive. KERNEL=debian does without it."
    curl -fsSL --max-time 60 "$RPI_KEY" | gpg --homedir "$keys" --quiet --no-autostart --import 2>/dev/null || true
    gpg --homedir "$keys" --export "$RPI_FINGERPRINT" >"$keys/key.gpg"
    [ -s "$keys/key.gpg" ] || fail "the key $RPI_FINGERPRINT is not at $RPI_KEY"
    chmod a+rx "$keys" # apt reads it as a user of its own
    OTHER_SOURCE="deb [signed-by=$keys/key.gpg] ${archive/#file:/copy:} $release main" \
        unpack kernel-rpi linux-image-rpi-v8 raspi-firmware ||
        fail "$archive did not give linux-image-rpi-v8 and raspi-firmware for $release"
}

case $kernel in
rpi) unpack_rpi_kernel ;;
debian) COMPONENTS="main non-free-firmware" unpack kernel-debian linux-image-arm64 raspi-firmware ;;
*) fail "KERNEL must be rpi or debian, not '$kernel'" ;;
esac

# shellcheck disable=SC2046 # each word is a package
unpack system $(grep -v '^#' "$here/packages") $(dpkg-deb --field "$game" Depends | sed 's/([^)]*)\|,//g')
