#!/busybox sh
# shellcheck shell=dash
# The guest's first process: it mounts the disk, adds the files under test and starts systemd.
set -e
/busybox mkdir -p /dev /disk
/busybox mount -t devtmpfs dev /dev
for module in /modules/*; do
    /busybox insmod "$module"
done
/busybox mount -t ext4 /dev/vda /disk
# Only once, so that a later boot finds the disk as the last one left it.
if [ ! -e /disk/opt/test ]; then
    /busybox cp -a /payload/. /disk
    /busybox sync
fi
exec /busybox switch_root /disk /sbin/init
