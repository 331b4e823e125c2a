#!/bin/sh
# Stands in for `make24 doctor`, so that the check-up's page is the same on every machine.
# It finds faults only while the state folder, its third word, is ruined.
[ -e "$3/ruined" ] || exec printf 'Fonts\n  ok    every face loads\n\n0 faults found\n'
cat <<END
Settings
  ok    /etc/make24.conf
  FAULT /boot/firmware/make24.conf:12: rotate must be auto, 0, 90, 180 or 270, not '左'
        To do: correct or remove that line; /etc/make24.conf shows every setting
Screens
  ok    graphics card card1
  ok    card1-DSI-2 is connected, at 720x1280
  ok    the display is in use, and the service runs: it has DSI-2 of /dev/dri/card1, at 720x1280
Touch
  ok    touchscreen "Goodix Capacitive TouchScreen"
Permissions
  ok    this user may use every device that was found
Storage
  FAULT /var/lib/make24 is on an overlay or in memory, so what is kept there may vanish at power-off
        To do: turn the overlay off; or mount a partition there and set overlayroot=tmpfs:recurse=0 in cmdline.txt, or the overlay covers that partition too
Fonts
  ok    every face loads

2 faults found
END
