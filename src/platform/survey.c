#include "platform/survey.h"

#include <libudev.h>
#include <stdbool.h>
#include <string.h>

static const char *attribute(struct udev_device *device, const char *name)
{
    const char *value = device ? udev_device_get_sysattr_value(device, name) : NULL;
    return value ? value : "";
}

static bool describe_output(struct udev_device *device, struct finding *finding)
{
    const char *name = udev_device_get_sysname(device);
    const char *modes = attribute(device, "modes");
    if (strncmp(name, "card", 4) != 0)
        return false;
    if (!strchr(name, '-')) {
        finding->kind = DEVICE_CARD;
        finding->description = phrase_of("graphics card %s", name);
        return true;
    }
    finding->kind = DEVICE_CONNECTOR;
    finding->description = phrase_of("%s is %s", name, attribute(device, "status"));
    if (modes[0])
        phrase_append(&finding->description, ", at %.*s", (int)strcspn(modes, "\n"), modes);
    return true;
}

static bool describe_input(struct udev_device *device, struct finding *finding)
{
    static const struct {
        const char *property, *word;
        enum device_kind kind;
    } classes[] = {
        {"ID_INPUT_TOUCHSCREEN", "touchscreen", DEVICE_TOUCHSCREEN},
        {"ID_INPUT_MOUSE", "pointer", DEVICE_POINTER},
        {"ID_INPUT_TOUCHPAD", "touchpad", DEVICE_POINTER},
        {"ID_INPUT_KEYBOARD", "keyboard", DEVICE_KEYBOARD},
    };
    for (int i = 0;
         i < LENGTH(classes) && strncmp(udev_device_get_sysname(device), "event", 5) == 0; i++) {
        if (!udev_device_get_property_value(device, classes[i].property))
            continue;
        const char *matrix = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
        finding->kind = classes[i].kind;
        finding->description = phrase_of("%s \"%.60s\"", classes[i].word,
                                         attribute(udev_device_get_parent(device), "name"));
        if (matrix)
            phrase_append(&finding->description, ", calibrated by udev with %.48s", matrix);
        return true;
    }
    return false;
}

static bool describe(struct udev_device *device, struct finding *finding)
{
    const char *subsystem = udev_device_get_subsystem(device);
    const char *node = udev_device_get_devnode(device);
    finding->node = phrase_of("%s", node ? node : "");
    if (strcmp(subsystem, "drm") == 0)
        return describe_output(device, finding);
    if (strcmp(subsystem, "input") == 0)
        return describe_input(device, finding);
    const char *name = udev_device_get_sysname(device);
    *finding = (struct finding){DEVICE_BACKLIGHT, phrase_of("backlight %s", name),
                                phrase_of("/sys/class/backlight/%s/brightness", name)};
    return true;
}

int survey_devices(struct finding *findings, int capacity)
{
    struct udev *udev = udev_new();
    struct udev_enumerate *search = udev ? udev_enumerate_new(udev) : NULL;
    int count = 0;
    if (search && udev_enumerate_add_match_subsystem(search, "drm") >= 0 &&
        udev_enumerate_add_match_subsystem(search, "input") >= 0 &&
        udev_enumerate_add_match_subsystem(search, "backlight") >= 0 &&
        udev_enumerate_scan_devices(search) >= 0) {
        for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(search);
             entry && count < capacity; entry = udev_list_entry_get_next(entry)) {
            struct udev_device *device =
                udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
            count += device && describe(device, &findings[count]);
            udev_device_unref(device);
        }
    }
    udev_enumerate_unref(search);
    udev_unref(udev);
    return count;
}
