#include "cli/machines.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "platform/command.h"

static bool has_real_stick(const struct machine_parts *parts)
{
    return parts->is_real && !parts->stick_folder;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool open_stick(void *data, bool writable, char folder[PATH_MAX], struct message *message)
{
    struct machine_parts *parts = data;
    if (has_real_stick(parts) && !stick_open(&parts->stick, writable, message))
        return false;
    if (!has_real_stick(parts) && !is_folder(parts->stick_folder))
        return message_set(message, STRING_STICK_NONE, NULL, NULL);
    snprintf(folder, PATH_MAX, "%s",
             has_real_stick(parts) ? parts->stick.folder : parts->stick_folder);
    return true;
}

static bool close_stick(void *data, struct message *message)
{
    struct machine_parts *parts = data;
    return !has_real_stick(parts) || stick_close(&parts->stick, message);
}

static bool switch_off(void *data, struct message *message)
{
    const struct machine_parts *parts = data;
    return !parts->is_real || machine_switch_off(message);
}

_Static_assert(4 * LIST_CAPACITY + 4 <= COMMAND_WORD_MAX, "raise COMMAND_WORD_MAX");

static int add_options(const char **words, int count, enum option option,
                       const struct word_list *values)
{
    for (int i = 0; i < values->count; i++) {
        words[count++] = option_name(option);
        words[count++] = values->words[i];
    }
    return count;
}

/* The doctor is a process of its own, since it opens the records and the graphics cards anew. */
static void examine(void *data, const char *folder, bool with_log, FILE *output)
{
    const struct machine_parts *parts = data;
    struct phrase self = phrase_of("/proc/%d/exe", getpid());
    const char *words[COMMAND_WORD_MAX + 1] = {parts->doctor ? parts->doctor : self.text, "doctor"};
    int count = add_options(words, 2, OPTION_STATE, &(struct word_list){folder[0] != 0, {folder}});
    if (parts->options) {
        count = add_options(words, count, OPTION_CONFIG, &parts->options->configs);
        add_options(words, count, OPTION_SET, &parts->options->sets);
    }
    command_run(words, output);

    static const char *const logs[][2] = {{"The game's log", "--unit=make24*"},
                                          {"The kernel's log", "_TRANSPORT=kernel"}};
    for (int i = 0; i < LENGTH(logs) && with_log && parts->is_real; i++) {
        fprintf(output, "\n%s\n", logs[i][0]);
        command_run((const char *[]){"journalctl", "--quiet", "--lines=1000", "--no-hostname",
                                     "--output=short-monotonic", logs[i][1], NULL},
                    output);
    }
}

static bool renew_records(void *data, const char *folder, struct message *message)
{
    const struct machine_parts *parts = data;
    return (parts->is_real ? machine_renew_records()
                           : state_folder_write(folder, RUINED_FILE, NULL, &(struct error){""})) ||
           message_set(message, STRING_RENEW_FAILED, NULL, NULL);
}

struct machine machine_of_parts(struct machine_parts *parts)
{
    return (struct machine){parts, open_stick, close_stick, switch_off, examine, renew_records};
}
