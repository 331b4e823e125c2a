#!/bin/bash
# Mounts the USB stick for one job of the game's, whose connection is standard input and output.
#   "ro" or "rw"  is answered with ok, none, several, format, protected, damaged or pulled
#   "unmount"     is answered with ok, unwritten or pulled
# However it ends, it leaves nothing mounted.
set -u

FOLDER=/run/make24/stick
OWNER=make24
PLUG_SECONDS=4
JOB_SECONDS=900
EFI_TYPES='0xef|c12a7328-f81f-11d2-ba4b-00a0c93ec93b'

refuse() {
    release
    echo "refused: $1" >&2
    echo "$1"
    exit 0
}

# Lazily, since a file may still be open, or the stick gone.
release() {
    if [[ $(</proc/self/mounts) = *" $FOLDER "* ]]; then
        umount --lazy --no-canonicalize $FOLDER
    fi
}

# A card reader with no card has no size. A disk of which any part is mounted, or is swap, is not a
# stick: a Pi may have booted from it.
list_sticks() {
    local name transport size
    lsblk --nodeps --include 8 -bnro NAME,SIZE,TRAN | while read -r name size transport; do
        if [ "$transport" = usb ] && [ "$size" != 0 ] &&
            [ -z "$(lsblk -nro MOUNTPOINTS "/dev/$name")" ]; then
            echo "$name"
        fi
    done
}

# Sets disk.
find_stick() {
    local deadline=$((SECONDS + PLUG_SECONDS))
    until disk=$(list_sticks) && [ -n "$disk" ]; do
        [ $SECONDS -lt $deadline ] || refuse none
        sleep 0.5
    done
    [[ $disk != *$'\n'* ]] || refuse several
    # lsblk knows only the formats that udev has had time to look at.
    udevadm wait --timeout=10 --settle "/dev/$disk" >&2
}

# Sets volume and format to the largest that is usable. A Mac puts an EFI partition before it.
find_volume() {
    local formats='vfat|exfat'
    ! command -v ntfs-3g >/dev/null || formats+='|ntfs'
    read -r volume format _ < <(lsblk -nro PATH,FSTYPE,PARTTYPE --sort SIZE "/dev/$disk" |
        grep -E "^\S+ ($formats) " | grep -Ev " ($EFI_TYPES)$" | tail -n 1)
}

refuse_unless_pulled() {
    # Reads and writes fail a moment before the kernel takes the disk away.
    sleep 0.5
    [ -e "/sys/block/$disk" ] || refuse pulled
    refuse "$1"
}

mount_volume() {
    local options
    options=$mode,noexec,nosuid,nodev,noatime,fmask=0177,dmask=0077
    options+=,uid=$(id -u $OWNER),gid=$(id -g $OWNER)
    case $format in
    vfat) mount -t vfat -o "$options,utf8,shortname=mixed" "$volume" $FOLDER ;;
    exfat) mount -t exfat -o "$options,iocharset=utf8" "$volume" $FOLDER ;;
    # Debian 12's kernel has no ntfs3. This stays running, and must not keep the lock or the game.
    ntfs) ntfs-3g -o "$options,windows_names,big_writes" "$volume" $FOLDER ;;
    esac </dev/null >&2 8<&- 9<&-
}

# ntfs-3g settles for read-only on a volume that Windows has left open.
is_as_asked() {
    [[ $(findmnt -no OPTIONS $FOLDER) = "$mode",* ]]
}

# umount reports no failed write. Each file descriptor is told of those since it was opened, and
# syncing the volume also empties the stick's own cache.
unmount_volume() {
    local status=0
    [ "$mode" = ro ] || sync --file-system $FOLDER || status=1
    umount --no-canonicalize $FOLDER || status=1
    [ "$mode" = ro ] || dd if=/dev/null conv=fsync status=none >&8 || status=1
    [ $status = 0 ] && [ -e "/sys/block/$disk" ]
}

read -r -t 10 -n 16 mode && [[ $mode = r[ow] ]] || exit 1
# The job before this one may still be unmounting.
exec 9<"$(dirname $FOLDER)"
flock --timeout 30 9 || exit 1
trap release EXIT
trap '' PIPE
release
mkdir -p $FOLDER

find_stick
find_volume || refuse_unless_pulled format
[ "$mode" = ro ] || [ "$(cat "/sys/block/$disk/ro")" != 1 ] || refuse protected
{ exec 8<"$volume" && mount_volume && is_as_asked; } || refuse_unless_pulled damaged
echo ok

read -r -t $JOB_SECONDS -n 16 _
unmount_volume || refuse_unless_pulled unwritten
echo ok
