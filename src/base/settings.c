#include "base/settings.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/geometry.h"
#include "base/parse.h"
#include "base/phrase.h"
#include "base/strings.h"

enum { CHOICE_MAX = 8 };

struct choice {
    const char *word;
    int value;
};

struct menu {
    const char *key;
    size_t offset;
    struct choice choices[CHOICE_MAX]; /* the default first */
};

#define KEY(field) #field, offsetof(struct settings, field)
#define LANGUAGE_CHOICE(language, code, name) code, language

static const struct menu menus[] = {
    {KEY(language), {FOR_EACH_LANGUAGE(LANGUAGE_CHOICE)}},
    {KEY(start),
     {{"home", START_HOME}, {"solo", START_SOLO}, {"table", START_TABLE}, {"class", START_CLASS}}},
    {KEY(rotate),
     {{"auto", SETTING_AUTO},
      {"0", TURN_0},
      {"90", TURN_90},
      {"180", TURN_180},
      {"270", TURN_270}}},
    {KEY(deals), {{"solvable", DEALS_SOLVABLE}, {"any", DEALS_ANY}}},
    {KEY(fractions), {{"off", 0}, {"on", 1}}},
    {KEY(ranks), {{"13", 13}, {"10", 10}, {"9", 9}}},
    {KEY(operators), {{"all", 4}, {"add-sub", 2}, {"add-sub-mul", 3}}},
    {KEY(cards), {{"4", 4}, {"3", 3}}},
    {KEY(level),
     {{"auto", SETTING_AUTO},
      {"any", SETTING_ANY},
      {"1", 1},
      {"2", 2},
      {"3", 3},
      {"4", 4},
      {"5", 5}}},
    {KEY(seats), {{"2", 2}, {"3", 3}, {"4", 4}}},
    {KEY(table_game),
     {{"race", GAME_RACE},
      {"fair", GAME_FAIR},
      {"together", GAME_TOGETHER},
      {"buzzer", GAME_BUZZER}}},
    {KEY(offer_practice), {{"on", 1}, {"off", 0}}},
    {KEY(offer_sprint), {{"on", 1}, {"off", 0}}},
    {KEY(offer_table), {{"on", 1}, {"off", 0}}},
    {KEY(offer_class), {{"on", 1}, {"off", 0}}},
    {KEY(clock),
     {{"auto", CLOCK_AUTO}, {"trusted", CLOCK_TRUSTED}, {"untrusted", CLOCK_UNTRUSTED}}},
    {KEY(touch_swap), {{"off", 0}, {"on", 1}}},
    {KEY(touch_mirror_x), {{"off", 0}, {"on", 1}}},
    {KEY(touch_mirror_y), {{"off", 0}, {"on", 1}}},
    {KEY(setup_hold), {{"on", 1}, {"off", 0}}},
};

/* A decimal number, or one word that stands for 0. */
static const struct measure {
    const char *key;
    size_t offset;
    const char *word, *unit;
    float usual, least, most;
} measures[] = {
    {KEY(diagonal), "auto", "inches", 0, 2, 120},
    {KEY(idle_sign_out), "never", "minutes", 5, 0.05F, 1440},
    {KEY(idle_home), "never", "minutes", 10, 0.05F, 1440},
    {KEY(idle_dim), "never", "minutes", 15, 0.05F, 1440},
    {KEY(idle_off), "never", "minutes", 30, 0.05F, 1440},
};

static const struct range {
    const char *key;
    size_t offset;
    int usual, least, most;
} ranges[] = {
    {KEY(buzzer_seconds), 20, 5, 120},
};

/* Other ways to write the first word of each row. */
static const char *const synonyms[][5] = {
    {"off", "no", "false", "0"}, {"on", "yes", "true", "1"}, {"never", "off", "no", "false", "0"}};

static bool means(const char *value, const char *word)
{
    for (int row = 0; row < LENGTH(synonyms); row++) {
        for (int i = 1; i < LENGTH(synonyms[row]) && strcmp(word, synonyms[row][0]) == 0; i++) {
            if (synonyms[row][i] && strcasecmp(value, synonyms[row][i]) == 0)
                return true;
        }
    }
    return strcasecmp(value, word) == 0;
}

int *settings_field(struct settings *settings, size_t offset)
{
    return (void *)((char *)settings + offset);
}

int settings_value(const struct settings *settings, size_t offset)
{
    return *(const int *)(const void *)((const char *)settings + offset);
}

static float *measure_of(struct settings *settings, const struct measure *measure)
{
    return (void *)((char *)settings + measure->offset);
}

struct settings settings_default(void)
{
    struct settings settings = {0};
    for (int i = 0; i < LENGTH(menus); i++)
        *settings_field(&settings, menus[i].offset) = menus[i].choices[0].value;
    for (int i = 0; i < LENGTH(ranges); i++)
        *settings_field(&settings, ranges[i].offset) = ranges[i].usual;
    for (int i = 0; i < LENGTH(measures); i++)
        *measure_of(&settings, &measures[i]) = measures[i].usual;
    return settings;
}

static bool choose(struct settings *settings, const struct menu *menu, const char *value,
                   struct error *error)
{
    struct phrase offered = {""};
    for (int i = 0; i < CHOICE_MAX && menu->choices[i].word; i++) {
        if (means(value, menu->choices[i].word)) {
            *settings_field(settings, menu->offset) = menu->choices[i].value;
            return true;
        }
        bool last = i + 1 == CHOICE_MAX || !menu->choices[i + 1].word;
        phrase_append(&offered, "%s%s", i == 0 ? "" : last ? " or " : ", ", menu->choices[i].word);
    }
    return error_set(error, "%s must be %s, not '%.60s'", menu->key, offered.text, value);
}

static bool set_measure(struct settings *settings, const struct measure *measure, const char *value,
                        struct error *error)
{
    if (means(value, measure->word))
        *measure_of(settings, measure) = 0;
    else if (!parse_decimal(value, measure->least, measure->most, measure_of(settings, measure)))
        return error_set(error, "%s must be %s, or %s from %g to %g, not '%.60s'", measure->key,
                         measure->word, measure->unit, (double)measure->least,
                         (double)measure->most, value);
    return true;
}

/* The message leaves the value out, since it goes to the log. */
static bool set_pin(struct settings *settings, const char *value, struct error *error)
{
    size_t length = means(value, "none") ? 0 : strlen(value);
    if (length > 0 &&
        (length < PIN_LEAST || length > PIN_MOST || strspn(value, "0123456789") < length))
        return error_set(error, "pin must be %d to %d digits, or none", PIN_LEAST, PIN_MOST);
    snprintf(settings->pin, sizeof settings->pin, "%.*s", (int)length, value);
    return true;
}

bool settings_set(struct settings *settings, const char *key, const char *value,
                  struct error *error)
{
    if (strcasecmp(key, "pin") == 0)
        return set_pin(settings, value, error);
    for (int i = 0; i < LENGTH(measures); i++) {
        if (strcasecmp(key, measures[i].key) == 0)
            return set_measure(settings, &measures[i], value, error);
    }
    for (int i = 0; i < LENGTH(menus); i++) {
        if (strcasecmp(key, menus[i].key) == 0)
            return choose(settings, &menus[i], value, error);
    }
    for (const struct range *range = ranges; range < ranges + LENGTH(ranges); range++) {
        if (strcasecmp(key, range->key) == 0)
            return parse_int(value, range->least, range->most,
                             settings_field(settings, range->offset)) ||
                   error_set(error, "%s must be a whole number from %d to %d, not '%.60s'",
                             range->key, range->least, range->most, value);
    }
    return error_set(error, "there is no setting named '%.60s'", key);
}

enum { INT_COUNT = LENGTH(menus) + LENGTH(ranges) };

static size_t offset_of_int(int index)
{
    return index < LENGTH(menus) ? menus[index].offset : ranges[index - LENGTH(menus)].offset;
}

struct settings settings_unset(void)
{
    struct settings settings = {0};
    for (int i = 0; i < INT_COUNT; i++)
        *settings_field(&settings, offset_of_int(i)) = SETTING_UNSET;
    return settings;
}

void settings_overlay(struct settings *settings, const struct settings *part)
{
    for (int i = 0; i < INT_COUNT; i++) {
        int value = settings_value(part, offset_of_int(i));
        if (value != SETTING_UNSET)
            *settings_field(settings, offset_of_int(i)) = value;
    }
}

static void write_line(char text[SETTINGS_TEXT_CAPACITY], const char *key, const char *value)
{
    size_t used = strlen(text);
    snprintf(text + used, SETTINGS_TEXT_CAPACITY - used, "%s = %s\n", key, value);
}

void settings_write(const struct settings *part, char text[SETTINGS_TEXT_CAPACITY])
{
    text[0] = '\0';
    for (const struct menu *menu = menus; menu < menus + LENGTH(menus); menu++) {
        for (int i = 0; i < CHOICE_MAX && menu->choices[i].word; i++) {
            if (menu->choices[i].value == settings_value(part, menu->offset))
                write_line(text, menu->key, menu->choices[i].word);
        }
    }
    for (const struct range *range = ranges; range < ranges + LENGTH(ranges); range++) {
        if (settings_value(part, range->offset) != SETTING_UNSET)
            write_line(text, range->key, phrase_of_int(settings_value(part, range->offset)).text);
    }
}
