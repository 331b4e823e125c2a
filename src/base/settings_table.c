#include "base/settings_table.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/geometry.h"
#include "base/parse.h"

#define KEY(field) #field, offsetof(struct settings, field)
#define LANGUAGE_CHOICE(language, code, name) code, language, .sign = (name)
#define TARGET_CHOICE(target) \
    {                         \
        NUMBER_CHOICE(target) \
    }
#define SECONDS_CHOICE(seconds) #seconds, (seconds), STRING_SECONDS
#define ON "on", 1, STRING_ON
#define OFF "off", 0, STRING_OFF
#define MINUTES(minutes) .choices = {{"never"}}, (minutes), 0.05F, 1440, "minutes"

_Static_assert((int)LANGUAGE_COUNT <= CHOICE_MAX, "raise CHOICE_MAX");

static const struct setting table[] = {
    {KEY(language), STRING_LANGUAGE, {FOR_EACH_LANGUAGE(LANGUAGE_CHOICE)}},
    {KEY(start),
     STRING_FIRST_SCREEN,
     {{"home", START_HOME, STRING_HOME},
      {"solo", START_SOLO, STRING_PRACTICE},
      {"table", START_TABLE, STRING_TABLE},
      {"class", START_CLASS, STRING_CLASS},
      {"journey", START_JOURNEY, STRING_JOURNEY}}},
    {KEY(rotate), .choices = {{"auto", SETTING_AUTO},
                              {"0", TURN_0},
                              {"90", TURN_90},
                              {"180", TURN_180},
                              {"270", TURN_270}}},
    {KEY(deals),
     STRING_DEALS,
     {{"solvable", DEALS_SOLVABLE, STRING_DEALS_SOLVABLE}, {"any", DEALS_ANY, STRING_DEALS_ANY}}},
    {KEY(fractions), STRING_FRACTIONS, {{"off", 0, STRING_NOT_ALLOWED}, {"on", 1, STRING_ALLOWED}}},
    {KEY(ranks),
     STRING_RANKS,
     {{"13", 13, .sign = "A–K"}, {"10", 10, .sign = "A–10"}, {"9", 9, .sign = "A–9"}}},
    {KEY(operators),
     STRING_OPERATORS,
     {{"all", 4, .sign = "+ − × ÷"},
      {"add-sub-mul", 3, .sign = "+ − ×"},
      {"add-sub", 2, .sign = "+ −"}}},
    {KEY(cards), STRING_CARDS, {{NUMBER_CHOICE(4)}, {NUMBER_CHOICE(3)}, {NUMBER_CHOICE(2)}}},
    {KEY(target), STRING_NUMBER_TO_MAKE, {FOR_EACH_TARGET(TARGET_CHOICE)}},
    {KEY(negatives), STRING_NEGATIVES, {{"on", 1, STRING_ALLOWED}, {"off", 0, STRING_NOT_ALLOWED}}},
    {KEY(level),
     STRING_LEVEL,
     {{"auto", SETTING_AUTO, STRING_LEVEL_AUTO},
      {NUMBER_CHOICE(1)},
      {NUMBER_CHOICE(2)},
      {NUMBER_CHOICE(3)},
      {NUMBER_CHOICE(4)},
      {NUMBER_CHOICE(5)},
      {"any", SETTING_ANY, STRING_LEVEL_ANY}}},
    {KEY(lock_level),
     STRING_LEVEL_LOCK,
     {{"off", 0, STRING_LEVEL_UNLOCKED}, {"on", 1, STRING_LEVEL_LOCKED}}},
    {KEY(seats), .choices = {{"2", 2}, {"3", 3}, {"4", 4}}},
    {KEY(table_game), .choices = {{"race", GAME_RACE},
                                  {"fair", GAME_FAIR},
                                  {"together", GAME_TOGETHER},
                                  {"buzzer", GAME_BUZZER}}},
    {KEY(offer_journey), STRING_JOURNEY, {{ON}, {OFF}}},
    {KEY(offer_practice), STRING_PRACTICE, {{ON}, {OFF}}},
    {KEY(offer_sprint), STRING_SPRINT, {{ON}, {OFF}}},
    {KEY(offer_table), STRING_TABLE, {{ON}, {OFF}}},
    {KEY(offer_class), STRING_CLASS, {{ON}, {OFF}}},
    {KEY(turn_hands),
     STRING_TURN_HANDS,
     {{"0", 0, STRING_NO_LIMIT},
      {NUMBER_CHOICE(3)},
      {NUMBER_CHOICE(5)},
      {NUMBER_CHOICE(10)},
      {NUMBER_CHOICE(20)}},
     .most = 99},
    {KEY(turn_minutes),
     STRING_TURN_MINUTES,
     {{"0", 0, STRING_NO_LIMIT},
      {NUMBER_CHOICE(2)},
      {NUMBER_CHOICE(3)},
      {NUMBER_CHOICE(5)},
      {NUMBER_CHOICE(10)}},
     .most = 99},
    {KEY(guest), STRING_GUEST, {{ON}, {OFF}}},
    {KEY(left_handed), STRING_LEFT_HANDED, {{OFF}, {ON}}},
    {KEY(place),
     STRING_PLACE,
     {{"school", PLACE_SCHOOL, STRING_PLACE_SCHOOL},
      {"home", PLACE_HOME, STRING_PLACE_HOME},
      {"ask", PLACE_ASK}}},
    {KEY(volume),
     STRING_VOLUME,
     {{"0", 0, STRING_OFF},
      {"1", 1, STRING_VOLUME_LOW},
      {"2", 2, STRING_VOLUME_MEDIUM},
      {"3", 3, STRING_VOLUME_HIGH}},
     .usual = 2,
     .most = 3},
    {KEY(clock),
     .choices = {{"auto", CLOCK_AUTO}, {"trusted", CLOCK_TRUSTED}, {"untrusted", CLOCK_UNTRUSTED}}},
    {KEY(sleep), .choices = {{"auto", SLEEP_AUTO}, {"power", SLEEP_POWER}, {"black", SLEEP_BLACK}}},
    {KEY(touch_swap), .choices = {{OFF}, {ON}}},
    {KEY(touch_mirror_x), .choices = {{OFF}, {ON}}},
    {KEY(touch_mirror_y), .choices = {{OFF}, {ON}}},
    {KEY(setup_hold), .choices = {{ON}, {OFF}}},
    {KEY(buzzer_seconds),
     STRING_BUZZER_TIME,
     {{SECONDS_CHOICE(10)}, {SECONDS_CHOICE(20)}, {SECONDS_CHOICE(30)}, {SECONDS_CHOICE(60)}},
     .usual = 20,
     .least = 5,
     .most = 120},
    {KEY(diagonal), .choices = {{"auto"}}, .least = 2, .most = 120, .unit = "inches"},
    {KEY(idle_sign_out), MINUTES(5)},
    {KEY(idle_home), MINUTES(10)},
    {KEY(idle_dim), MINUTES(15)},
    {KEY(idle_off), MINUTES(30)},
};
static const struct setting *const table_end = table + LENGTH(table);

/* Each row has other ways to write its first word. */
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

const struct setting *setting_named(const char *key)
{
    for (const struct setting *setting = table; setting < table_end; setting++) {
        if (strcasecmp(key, setting->key) == 0)
            return setting;
    }
    return NULL;
}

int *settings_field(struct settings *settings, const struct setting *setting)
{
    return (void *)((char *)settings + setting->offset);
}

int settings_value(const struct settings *settings, const struct setting *setting)
{
    return *(const int *)(const void *)((const char *)settings + setting->offset);
}

static float *float_field(struct settings *settings, const struct setting *setting)
{
    return (void *)((char *)settings + setting->offset);
}

static bool has_range(const struct setting *setting)
{
    return setting->most > 0;
}

struct settings settings_default(void)
{
    struct settings settings = {0};
    for (const struct setting *setting = table; setting < table_end; setting++) {
        if (setting->unit)
            *float_field(&settings, setting) = setting->usual;
        else
            *settings_field(&settings, setting) =
                has_range(setting) ? (int)setting->usual : setting->choices[0].value;
    }
    return settings;
}

static bool set_choice(int *field, const struct setting *setting, const char *value,
                       struct error *error)
{
    struct phrase offered = {""};
    for (const struct choice *choice = setting->choices; choice->word; choice++) {
        if (means(value, choice->word)) {
            *field = choice->value;
            return true;
        }
        const char *separator = !offered.text[0] ? "" : choice[1].word ? ", " : " or ";
        phrase_append(&offered, "%s%s", separator, choice->word);
    }
    return error_set(error, "%s must be %s, not '%.60s'", setting->key, offered.text, value);
}

static bool set_float(float *field, const struct setting *setting, const char *value,
                      struct error *error)
{
    const char *zero = setting->choices[0].word;
    if (means(value, zero))
        *field = 0;
    else if (!parse_decimal(value, setting->least, setting->most, field))
        return error_set(error, "%s must be %s, or %s from %g to %g, not '%.60s'", setting->key,
                         zero, setting->unit, (double)setting->least, (double)setting->most, value);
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

static bool set_mode(struct settings *settings, const char *value, struct error *error)
{
    struct size size = {0, 0};
    if (strcasecmp(value, "auto") != 0 && !parse_size(value, &size))
        return error_set(
            error, "mode must be auto, or like 1920x1080 with sides from %d to %d, not '%.60s'",
            SIDE_LEAST, SIDE_MOST, value);
    settings->mode_width = size.width;
    settings->mode_height = size.height;
    return true;
}

bool settings_set(struct settings *settings, const char *key, const char *value,
                  struct error *error)
{
    if (strcasecmp(key, "pin") == 0)
        return set_pin(settings, value, error);
    if (strcasecmp(key, "mode") == 0)
        return set_mode(settings, value, error);
    const struct setting *setting = setting_named(key);
    if (!setting)
        return error_set(error, "there is no setting named '%.60s'", key);
    if (setting->unit)
        return set_float(float_field(settings, setting), setting, value, error);
    if (!has_range(setting))
        return set_choice(settings_field(settings, setting), setting, value, error);
    int least = (int)setting->least;
    int most = (int)setting->most;
    return parse_int(value, least, most, settings_field(settings, setting)) ||
           error_set(error, "%s must be a whole number from %d to %d, not '%.60s'", setting->key,
                     least, most, value);
}

struct settings settings_unset(void)
{
    struct settings settings = {0};
    for (const struct setting *setting = table; setting < table_end; setting++) {
        if (!setting->unit)
            *settings_field(&settings, setting) = SETTING_UNSET;
    }
    return settings;
}

static bool is_in_part(const struct settings *part, const struct setting *setting)
{
    return !setting->unit && settings_value(part, setting) != SETTING_UNSET;
}

void settings_overlay(struct settings *settings, const struct settings *part)
{
    for (const struct setting *setting = table; setting < table_end; setting++) {
        if (is_in_part(part, setting))
            *settings_field(settings, setting) = settings_value(part, setting);
    }
}

static struct phrase word_for(const struct setting *setting, int value)
{
    for (const struct choice *choice = setting->choices; choice->word; choice++) {
        if (choice->value == value)
            return phrase_of("%s", choice->word);
    }
    return phrase_of_int(value);
}

void settings_write(const struct settings *part, char text[SETTINGS_TEXT_CAPACITY])
{
    text[0] = '\0';
    for (const struct setting *setting = table; setting < table_end; setting++) {
        size_t used = strlen(text);
        if (is_in_part(part, setting))
            snprintf(text + used, SETTINGS_TEXT_CAPACITY - used, "%s = %s\n", setting->key,
                     word_for(setting, settings_value(part, setting)).text);
    }
}
