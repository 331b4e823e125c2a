#!/bin/sh
# Unpacks Debian's libraries for another architecture or release, to compile and link against.
# Usage: sysroot.sh FOLDER RELEASE ARCH PACKAGE...
set -eu
folder=$1 release=$2 arch=$3
shift 3

wanted="$* $(cksum <"$0")"
[ "$(cat "$folder/contents" 2>/dev/null)" != "$wanted" ] || exit 0

# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | head -n 1)
[ -n "$mirror" ] || { echo "apt knows no Debian mirror; run apt-get update" >&2; exit 1; }

echo "Fetching the libraries of $release for $arch"
rm -rf "$folder"
mkdir -p "$folder"
# Nothing of the foreign packages is run, so neither root nor an emulator is needed.
bootstrap="mmdebstrap --mode=chrootless"
[ "$(id -u)" != 0 ] || bootstrap="unshare -m mmdebstrap --mode=root"
# shellcheck disable=SC2016 # the hook's own shell expands it
$bootstrap --quiet --variant=extract --skip=check/qemu --arch="$arch" --include="$*" \
    --extract-hook='mkdir "$1/debs" && cp "$1"/var/cache/apt/archives/*.deb "$1/debs"' \
    "$release" "$folder" "deb $mirror $release main"

# dpkg-shlibdeps reads these two files for a library that it finds below them. They give the
# package the dependencies of this release, and not the host's.
mkdir "$folder/DEBIAN"
for table in symbols shlibs; do
    for deb in "$folder"/debs/*.deb; do
        dpkg-deb --info "$deb" $table 2>/dev/null || true
    done >"$folder/DEBIAN/$table"
done
rm -r "$folder/debs"

# qemu-user takes any path from here if it can, and these must be the host's.
for name in dev proc run sys tmp var; do
    rm -rf "${folder:?}/$name"
done

# An absolute link would lead to the host's files.
find "$folder" -type l -lname '/*' | while read -r link; do
    ln -sfnr "$folder$(readlink "$link")" "$link"
done
for name in lib lib64; do
    [ -e "$folder/$name" ] || ln -s "usr/$name" "$folder/$name"
done
echo "$wanted" >"$folder/contents"
