/* The settings, and how text sets them. docs/settings.md lists the keys. */
#pragma once

#include "base/error.h"

/* The value of a setting that is left to the program. */
enum { SETTING_AUTO = -1 };

enum start { START_SOLO };

/* Each choice is an int, so that one table can set them all. */
struct settings {
    int language;   /* enum language */
    int start;      /* enum start */
    int rotate;     /* enum turn, or SETTING_AUTO */
    float diagonal; /* inches, or 0 to go by the panel */
};

struct settings settings_default(void);

/* Keys and values may be in any letter case. On failure the settings stay as they were. */
bool settings_set(struct settings *settings, const char *key, const char *value,
                  struct error *error);
