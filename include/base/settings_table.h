/* One table declares every setting, for the parser, the defaults and the teacher's tiles alike. */
#pragma once

#include "base/error.h"
#include "base/settings.h"
#include "base/strings.h"

enum { CHOICE_MAX = 12, SETTINGS_TEXT_CAPACITY = 1024 };

/* A tile shows a choice's sign if it has one, and else its words, with the value for {0}. */
struct choice {
    const char *word; /* as a settings file writes it; NULL ends the choices */
    int value;
    enum string words;
    const char *sign;
};

struct setting {
    const char *key;
    size_t offset; /* of its member in struct settings */
    enum string caption;
    /* A tile steps through these in order. The first is the default, unless there is a range. */
    struct choice choices[CHOICE_MAX + 1];
    /* A setting with a range is a whole number, and its choices are only for the tile. If it also
     * has a unit it is a float, and its one choice is the word that stands for 0. */
    float usual, least, most;
    const char *unit;
};

/* Makes the choice of a number that is written as itself. */
#define NUMBER_CHOICE(number) #number, (number), .sign = #number

/* Returns NULL when there is no such setting. The key may be in any letter case. */
const struct setting *setting_named(const char *key);
/* These two are for a setting that is an int. */
int *settings_field(struct settings *settings, const struct setting *setting);
int settings_value(const struct settings *settings, const struct setting *setting);

struct settings settings_default(void);

/* Keys and values may be in any letter case. On failure the settings stay as they were. */
bool settings_set(struct settings *settings, const char *key, const char *value,
                  struct error *error);

/* A part is a struct settings that gives only a few keys, and has SETTING_UNSET for the rest. Only
 * the settings that are ints can be in a part. */
struct settings settings_unset(void);
void settings_overlay(struct settings *settings, const struct settings *part);
/* Writes the part as a settings file. */
void settings_write(const struct settings *part, char text[SETTINGS_TEXT_CAPACITY]);
