#!/bin/bash
# Makes ROOT, the card's system, from unpacked packages. It does what the packages' own scripts
# would, and takes out all that the game does not need, which is what makes the start-up short.
# Usage: system.sh ROOT UNPACKED_SYSTEM GAME.deb
set -euo pipefail
root=$1 unpacked=$2 game=$3
here=$(realpath "$(dirname "$0")")

mkdir -p "$root"
cp -a "$unpacked"/{bin,lib,sbin,etc,usr} "$root"
dpkg-deb --extract "$game" "$root"
cp -r "$here/root/." "$root"
cd "$root"
mkdir -p boot/firmware dev mnt proc root run sys tmp var

# Every password in these is "*", which nothing matches.
cp usr/share/base-passwd/passwd.master etc/passwd
cp usr/share/base-passwd/group.master etc/group
systemd-sysusers --root "$PWD" make24.conf debian-udev.conf systemd-journal.conf 2>/dev/null
rm -f etc/{passwd-,group-,shadow*,gshadow*,.pwd.lock}
# These came from the machine that builds. systemd draws a new id at each boot.
rm -rf etc/{apt,dpkg,resolv.conf,fstab}
echo make24 >etc/hostname
: >etc/machine-id

# Nothing is left that could ask for a login, or join a network.
rm -rf etc/{pam.d,ssh} usr/sbin/{agetty,getty,sulogin,runuser} usr/bin/{su,passwd,busybox}
rm -rf usr/lib/systemd/{network,systemd-networkd*,system-generators,user*}
units=usr/lib/systemd/system
rm -rf $units/*.wants $units/{*getty*,autovt*,emergency*,rescue*,debug-shell*,systemd-networkd*}
ln -s make24.target etc/systemd/system/default.target
ln -s /dev/null etc/systemd/system/make24-console.service
ln -s /dev/null etc/systemd/system/systemd-udev-load-credentials.service

# udev runs every rule on every device at each boot. The lists of makers' names only fill the card.
find usr/lib/udev/rules.d -type f -regextype posix-extended ! -regex \
    '.*/..-(udev-default|block|evdev|input-id|persistent-storage|mouse|touchpad|sound-card|drivers|libinput.*|make24.*)\.rules' \
    -delete
rm usr/lib/udev/hwdb.d/20-*
# The database names the files that it was made from, which would give away the builder's folder.
elsewhere=$(mktemp -d /tmp/hwdb.XXXXXX)
cp -a --parents lib usr/lib/udev/hwdb.d "$elsewhere"
systemd-hwdb --root "$elsewhere" --usr update
cp "$elsewhere/usr/lib/udev/hwdb.bin" usr/lib/udev
rm -r "$elsewhere"

rm -rf usr/share/{man,info,locale,lintian,bash-completion,zsh,fish} usr/lib/udev/hwdb.d
find usr/share/doc -type f ! -name copyright -delete
