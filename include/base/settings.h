/* The settings, and how text sets them. docs/settings.md lists the keys. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* The values `auto` and `any`, of the settings that are otherwise numbers. */
enum { SETTING_AUTO = -2, SETTING_ANY = -1 };
/* In settings that say something of a few keys only. */
enum { SETTING_UNSET = -3 };
enum { PIN_LEAST = 4, PIN_MOST = 8, SETTINGS_TEXT_CAPACITY = 1024 };

enum start { START_HOME, START_SOLO, START_TABLE, START_CLASS };
enum table_game { GAME_RACE, GAME_FAIR, GAME_TOGETHER, GAME_BUZZER };
enum deals { DEALS_SOLVABLE, DEALS_ANY };
enum clock_trust { CLOCK_AUTO, CLOCK_TRUSTED, CLOCK_UNTRUSTED };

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

    int offer_practice, offer_sprint, offer_table, offer_class; /* each 0 or 1 */

    int touch_swap, touch_mirror_x, touch_mirror_y; /* each 0 or 1 */
    int setup_hold;                                 /* 0 or 1 */
    /* Minutes since the last use, or 0 for never. */
    float idle_sign_out, idle_home, idle_dim, idle_off;

    int clock;              /* enum clock_trust */
    char pin[PIN_MOST + 1]; /* or empty */
};

struct settings settings_default(void);

/* Keys and values may be in any letter case. On failure the settings stay as they were. */
bool settings_set(struct settings *settings, const char *key, const char *value,
                  struct error *error);

/* The rest is for the settings that are ints, each known by its offsetof. */
int *settings_field(struct settings *settings, size_t offset);
int settings_value(const struct settings *settings, size_t offset);
struct settings settings_unset(void);
void settings_overlay(struct settings *settings, const struct settings *part);
/* As a settings file. */
void settings_write(const struct settings *part, char text[SETTINGS_TEXT_CAPACITY]);
