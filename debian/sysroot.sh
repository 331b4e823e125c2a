#!/bin/sh
# Unpacks Debian's libraries for another architecture or release, to compile and link against.
# Usage: sysroot.sh FOLDER RELEASE ARCH PACKAGE...
set -eu
folder=$1 release=$2 arch=$3
shift 3

wanted="$* $(cksum <"$0")"
[ "$(cat "$folder/contents" 2>/dev/null)" != "$wanted" ] || exit 0

echo "Fetching the libraries of $release for $arch"
"$(dirname "$0")/unpack.sh" "$folder" "$release" "$arch" "$@"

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
