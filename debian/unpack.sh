#!/bin/sh
# Unpacks packages of any architecture, with all that they depend on, and keeps them in FOLDER/debs.
# Nothing in them is run, so neither root nor an emulator is needed.
# Usage: [COMPONENTS=main] [OTHER_SOURCE='deb ...'] unpack.sh FOLDER RELEASE ARCH PACKAGE...
set -eu
folder=$1 release=$2 arch=$3
shift 3

# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | head -n 1)
[ -n "$mirror" ] || { echo "apt knows no Debian mirror; run apt-get update" >&2; exit 1; }

rm -rf "$folder"
mkdir -p "$folder"
bootstrap="mmdebstrap --mode=chrootless"
[ "$(id -u)" != 0 ] || bootstrap="unshare -m mmdebstrap --mode=root"
# shellcheck disable=SC2016 # the hook's own shell expands it
$bootstrap --quiet --variant=extract --skip=check/qemu --arch="$arch" --include="$*" \
    --extract-hook='mkdir "$1/debs" && cp "$1"/var/cache/apt/archives/*.deb "$1/debs"' \
    "$release" "$folder" "deb $mirror $release ${COMPONENTS:-main}" ${OTHER_SOURCE:+"$OTHER_SOURCE"}
