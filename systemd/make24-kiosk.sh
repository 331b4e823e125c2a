#!/bin/sh
# Turns the kiosk on or off, now and for every later boot. Enabling the unit is not enough where a
# desktop holds the display.
set -eu

# There while the kiosk has taken the place of graphical.target. It is not in /var/lib/make24, where
# the game could write it.
WAS_GRAPHICAL=/var/lib/make24-kiosk.was-graphical
USAGE="Usage: make24-kiosk on|off
  on   show the game now and at every boot, in place of the login prompt or the desktop
  off  bring back what was there before"

# False in a chroot, where an image is being prepared and only the next boot matters.
is_live() {
    [ -d /run/systemd/system ] && ! systemd-detect-virt --quiet --chroot
}

turn_on() {
    systemctl --quiet enable make24.service
    # Conflicts= would not do: a display manager's own conflicts can keep the splash screen up.
    if [ "$(systemctl get-default)" = graphical.target ]; then
        touch $WAS_GRAPHICAL
        systemctl --quiet set-default multi-user.target
    fi
    # The next thing to happen may be the switch at the wall.
    sync
    if is_live; then
        # In a unit of its own, since this may be running in a terminal of the desktop that it ends.
        systemd-run --quiet --collect --service-type=oneshot /bin/sh -c \
            'systemctl stop display-manager.service 2>/dev/null; systemctl start make24.service'
    fi
    echo "The kiosk is on. To undo this: sudo make24-kiosk off"
}

turn_off() {
    systemctl --quiet disable make24.service
    if is_live && [ "$(systemctl show -P ActiveState make24.service)" != inactive ]; then
        systemctl stop make24.service
        # Waits for the login prompt to be asked for, which would stop a desktop if it came later.
        systemctl start make24-console.service
    fi
    if [ -e $WAS_GRAPHICAL ]; then
        systemctl --quiet set-default graphical.target
        rm $WAS_GRAPHICAL
        if is_live && [ "$(systemctl show -P LoadState display-manager.service)" = loaded ]; then
            systemctl start --no-block display-manager.service
        fi
    fi
    sync
    echo "The kiosk is off."
}

case "$*" in
on | off)
    [ "$(id -u)" = 0 ] || { echo "make24-kiosk: needs root: sudo make24-kiosk $1" >&2; exit 1; }
    "turn_$1"
    ;;
--help) echo "$USAGE" ;;
*) echo "$USAGE" >&2; exit 2 ;;
esac
