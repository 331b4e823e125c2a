#include "cli/options.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "base/parse.h"
#include "base/settings_file.h"

static const struct {
    const char *name;
    const char *value; /* what it takes, or NULL for a switch */
} known[OPTION_COUNT] = {
    [OPTION_CONFIG] = {"--config", "a file"},
    [OPTION_SET] = {"--set", "KEY=VALUE"},
    [OPTION_STATE] = {"--state", "a folder"},
    [OPTION_SEED] = {"--seed", "a number"},
    [OPTION_SIZE] = {"--size", "WxH"},
    [OPTION_WINDOW] = {"--window", NULL},
    [OPTION_TSV] = {"--tsv", NULL},
    [OPTION_WHOLE] = {"--whole", NULL},
    [OPTION_STICK] = {"--stick", "a folder"},
    [OPTION_VERBOSE] = {"--verbose", NULL},
    [OPTION_CLASS] = {"--class", "a name"},
    [OPTION_ENCODING] = {"--encoding", "a name"},
    [OPTION_SHEET] = {"--sheet", "a number"},
    [OPTION_COLUMNS] = {"--columns", "letters"},
    [OPTION_SPLIT] = {"--split", NULL},
    [OPTION_PAPER] = {"--paper", "a4 or letter"},
    [OPTION_PAGES] = {"--pages", "a number"},
    [OPTION_HANDS] = {"--hands", "a number"},
    [OPTION_CHAPTER] = {"--chapter", "a number"},
    [OPTION_ROUND] = {"--round", NULL},
    [OPTION_TITLE] = {"--title", "a title"},
    [OPTION_KEEP_COUNTS] = {"--keep-counts", NULL},
    [OPTION_PRIZES] = {"--prizes", "three numbers"},
    [OPTION_PUPIL] = {"--pupil", "a number or a name"},
    [OPTION_HELP] = {"--help", NULL},
    [OPTION_VERSION] = {"--version", NULL},
};

const char *option_name(enum option option)
{
    return known[option].name;
}

static bool append(struct word_list *list, const char *word, struct error *error)
{
    if (list->count == LIST_CAPACITY)
        return error_set(error, "'%.60s' is past the limit of %d of its kind", word, LIST_CAPACITY);
    list->words[list->count++] = word;
    return true;
}

static bool apply_set(struct settings *settings, const char *pair, struct error *error)
{
    int key_length = (int)strcspn(pair, "=");
    if (!pair[key_length])
        return error_set(error, "--set takes KEY=VALUE, not '%.60s'", pair);
    return settings_set(settings, phrase_trimmed(phrase_of("%.*s", key_length, pair).text).text,
                        phrase_trimmed(pair + key_length + 1).text, error);
}

static bool take_value(struct options *options, enum option option, const char *value,
                       struct error *error)
{
    struct settings trial = settings_default();
    struct stat state;
    options->values[option] = value;
    switch (option) {
    case OPTION_CONFIG:
        return append(&options->configs, value, error);
    case OPTION_SET:
        return apply_set(&trial, value, error) && append(&options->sets, value, error);
    case OPTION_STATE:
        return (value[0] && (stat(value, &state) < 0 || S_ISDIR(state.st_mode))) ||
               error_set(error, "--state takes a folder, and '%s' is not one", value);
    case OPTION_SEED:
        return parse_uint64(value, &options->seed) ||
               error_set(error, "--seed takes a whole number from 0 to 2^64-1, not '%.60s'", value);
    case OPTION_SIZE:
        return parse_size(value, &options->size) ||
               error_set(error, "--size takes WxH with sides from %d to %d, not '%.60s'",
                         SIDE_LEAST, SIDE_MOST, value);
    default:
        return known[option].value || error_set(error, "%s takes no value", known[option].name);
    }
}

/* Reads the option at (*word)[0], and steps onto its value if that is the next word. */
static bool take_option(struct options *options, char *const **word, struct error *error)
{
    const char *text = strcmp(**word, "-h") == 0 ? "--help" : **word;
    size_t length = strcspn(text, "=");
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (strlen(known[option].name) != length || strncmp(text, known[option].name, length) != 0)
            continue;
        options->given[option] = true;
        if (text[length])
            return take_value(options, option, text + length + 1, error);
        if (!known[option].value)
            return true;
        if (!(*word)[1])
            return error_set(error, "%s needs %s", text, known[option].value);
        return take_value(options, option, *++*word, error);
    }
    return error_set(error, "unknown option '%.60s'; see make24 --help", text);
}

static bool looks_like_option(const char *word)
{
    return word[0] == '-' && word[1] && !(word[1] >= '0' && word[1] <= '9');
}

bool options_parse(struct options *options, int argc, char *const *argv, struct error *error)
{
    *options = (struct options){.seed = 1, .size = {800, 480}};
    bool options_ended = false;
    for (char *const *word = argv + 1; word < argv + argc; word++) {
        if (!options_ended && strcmp(*word, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && looks_like_option(*word)) {
            if (!take_option(options, &word, error))
                return false;
        } else if (!options->command) {
            options->command = *word;
        } else if (!append(&options->arguments, *word, error)) {
            return false;
        }
    }
    return true;
}

bool options_read_configs(const struct options *options, struct settings *settings,
                          struct error *error)
{
    for (int i = 0; i < options->configs.count; i++) {
        const char *path = options->configs.words[i];
        struct error fault;
        if (access(path, R_OK) < 0)
            return error_set(error, "cannot read %s: %s", path, strerror(errno));
        if (!settings_read_file(settings, path, NULL, &fault))
            log_warning("%s; the file is ignored", fault.text);
    }
    return true;
}

void options_apply_sets(const struct options *options, struct settings *settings)
{
    struct error none; /* options_parse has already tried each setting */
    for (int i = 0; i < options->sets.count; i++)
        apply_set(settings, options->sets.words[i], &none);
}
