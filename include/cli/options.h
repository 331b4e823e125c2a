/* The command line. Options may stand before or after the command, as --name VALUE or
 * --name=VALUE. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"
#include "base/settings_table.h"

enum { STATUS_SUCCESS = 0, STATUS_FAILURE = 1, STATUS_WRONG_CALL = 2 };

enum option {
    OPTION_CONFIG,
    OPTION_SET,
    OPTION_STATE,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_WINDOW,
    OPTION_TSV,
    OPTION_WHOLE,
    OPTION_STICK,
    OPTION_VERBOSE,
    OPTION_CLASS,
    OPTION_ENCODING,
    OPTION_SHEET,
    OPTION_COLUMNS,
    OPTION_SPLIT,
    OPTION_PAPER,
    OPTION_PAGES,
    OPTION_HANDS,
    OPTION_CHAPTER,
    OPTION_ROUND,
    OPTION_TITLE,
    OPTION_KEEP_COUNTS,
    OPTION_PRIZES,
    OPTION_PUPIL,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

enum { LIST_CAPACITY = 64 };

struct word_list {
    int count;
    const char *words[LIST_CAPACITY];
};

struct options {
    bool given[OPTION_COUNT];
    const char *command; /* NULL when none is named */
    struct word_list arguments, configs, sets;
    const char *values[OPTION_COUNT]; /* as last given, or NULL; a command may need to check them */
    uint64_t seed;
    struct size size;
};

/* Checks the values that commands share, so that a wrong call fails before anything has started. */
bool options_parse(struct options *options, int argc, char *const *argv, struct error *error);
const char *option_name(enum option option);

/* A --config file that cannot be opened is an error. A refused file is logged and ignored. */
bool options_read_configs(const struct options *options, struct settings *settings,
                          struct error *error);
void options_apply_sets(const struct options *options, struct settings *settings);
