/* What has been changed on screen, which wins over the settings files. Each part is a file in the
 * state folder, and holds only the keys that were changed: the rest are SETTING_UNSET. */
#pragma once

#include "base/settings_table.h"

struct saved_settings {
    struct settings screen;  /* by the screen set-up */
    struct settings teacher; /* behind the PIN */
};

/* The folder may be empty, for none. A file that cannot be read is logged and ignored. */
struct saved_settings saved_settings_read(const char *folder);
void saved_settings_apply(const struct saved_settings *saved, struct settings *settings);

/* `name` is SCREEN_FILE or TEACHER_FILE, which is removed when nothing is set. */
bool saved_settings_write(const char *folder, const char *name, const struct settings *part,
                          struct error *error);
