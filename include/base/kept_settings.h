/* What has been changed on screen, which wins over the settings files. Each part is a file in the
 * state folder, and holds only the keys that were changed: the rest are SETTING_UNSET. */
#pragma once

#include "base/settings.h"

struct kept_settings {
    struct settings screen;  /* by the screen set-up */
    struct settings teacher; /* behind the PIN */
};

/* The folder may be empty, for none. A file that cannot be read is logged and ignored. */
struct kept_settings kept_settings_read(const char *folder);
void kept_settings_apply(const struct kept_settings *kept, struct settings *settings);

/* `name` is SCREEN_FILE or TEACHER_FILE, which is removed when nothing is set. */
bool kept_settings_write(const char *folder, const char *name, const struct settings *part,
                         struct error *error);
