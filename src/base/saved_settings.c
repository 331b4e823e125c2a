#include "base/saved_settings.h"

#include <limits.h>
#include <stdio.h>

#include "base/settings_file.h"
#include "base/state_folder.h"

static struct settings read_part(const char *folder, const char *name)
{
    struct settings part = settings_unset();
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (folder[0])
        settings_read_if_present(&part, path);
    return part;
}

struct saved_settings saved_settings_read(const char *folder)
{
    return (struct saved_settings){read_part(folder, SCREEN_FILE), read_part(folder, TEACHER_FILE)};
}

void saved_settings_apply(const struct saved_settings *saved, struct settings *settings)
{
    settings_overlay(settings, &saved->teacher);
    settings_overlay(settings, &saved->screen);
}

bool saved_settings_write(const char *folder, const char *name, const struct settings *part,
                          struct error *error)
{
    if (!folder[0])
        return error_set(error, "there is no folder to keep settings in; name one with --state");
    char text[SETTINGS_TEXT_CAPACITY];
    settings_write(part, text);
    return state_folder_write(folder, name, text[0] ? text : NULL, error);
}
