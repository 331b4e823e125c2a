#include "platform/backlight.h"

#include <errno.h>
#include <libudev.h>
#include <math.h>
#include <string.h>

#include "base/log.h"
#include "base/parse.h"
#include "base/phrase.h"

/* A float holds every whole number up to here. */
enum { LEVEL_MAX = 1 << 24 };

static void set_device(struct udev_device *device, float share)
{
    static bool warned;
    const char *text = udev_device_get_sysattr_value(device, "max_brightness");
    int full;
    if (!text || !parse_int(text, 1, LEVEL_MAX, &full))
        return;
    /* Some backlights have only a few steps, and rounding down to 0 would turn them off. */
    int level = share > 0 ? max_int(1, round_int(fminf(share, 1) * (float)full)) : 0;
    int result = udev_device_set_sysattr_value(device, "brightness", phrase_of("%d", level).text);
    if (result < 0 && !warned)
        log_warning("cannot set the backlight %s: %s", udev_device_get_sysname(device),
                    result == -EACCES
                        ? "permission denied; it takes the udev rule and the group video"
                        : strerror(-result));
    warned |= result < 0;
}

void backlight_set(float share)
{
    struct udev *udev = udev_new();
    struct udev_enumerate *search = udev ? udev_enumerate_new(udev) : NULL;
    if (search && udev_enumerate_add_match_subsystem(search, "backlight") >= 0 &&
        udev_enumerate_scan_devices(search) >= 0) {
        for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(search); entry;
             entry = udev_list_entry_get_next(entry)) {
            struct udev_device *device =
                udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
            if (device)
                set_device(device, share);
            udev_device_unref(device);
        }
    }
    udev_enumerate_unref(search);
    udev_unref(udev);
}
