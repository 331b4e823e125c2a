/* The settings, and how text sets them. docs/settings.md lists the keys. */
#pragma once

#include "base/error.h"

/* The values `auto` and `any`, of the settings that are otherwise numbers. */
enum { SETTING_AUTO = -2, SETTING_ANY = -1 };

enum start { START_HOME, START_SOLO, START_TABLE, START_CLASS };
enum table_game { GAME_RACE, GAME_FAIR, GAME_TOGETHER, GAME_BUZZER };
enum deals { DEALS_SOLVABLE, DEALS_ANY };

/* Each choice is an int, so that one table can set them all. */
struct settings {
    int language;   /* enum language */
    int start;      /* enum start */
    int rotate;     /* enum turn, or SETTING_AUTO */
    float diagonal; /* inches, or 0 to go by the panel */

    int deals;     /* enum deals */
    int fractions; /* 0 or 1 */
    int ranks;     /* the top one */
    int operators; /* how many of + − × ÷ */
    int cards;
    int level; /* 1 to 5, SETTING_AUTO or SETTING_ANY */

    int seats;
    int table_game; /* enum table_game */
    int buzzer_seconds;

    int touch_swap, touch_mirror_x, touch_mirror_y; /* each 0 or 1 */
    int setup_hold;                                 /* 0 or 1 */
    float idle_home, idle_dim, idle_off;            /* minutes since the last use, or 0 for never */
};

struct settings settings_default(void);

/* Keys and values may be in any letter case. On failure the settings stay as they were. */
bool settings_set(struct settings *settings, const char *key, const char *value,
                  struct error *error);
