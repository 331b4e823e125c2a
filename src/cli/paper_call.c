#include "cli/paper_call.h"

#include <string.h>
#include <strings.h>

#include "base/new_file.h"
#include "records/classes.h"

static bool names_file(const struct options *options, const char *ending)
{
    return options->arguments.count == 1 &&
           new_file_has_ending(options->arguments.words[0], ending);
}

bool paper_call_names_pdf(const struct options *options, enum paper *paper, struct error *error)
{
    const char *size = options->values[OPTION_PAPER];
    if (!names_file(options, "pdf"))
        return error_set(error, "%s takes one file to write, whose name ends in .pdf",
                         options->command);
    *paper = size && strcasecmp(size, "letter") == 0 ? PAPER_LETTER : PAPER_A4;
    return !size || *paper == PAPER_LETTER || strcasecmp(size, "a4") == 0 ||
           error_set(error, "--paper takes a4 or letter, not '%.60s'", size);
}

bool paper_call_names_spreadsheet(const struct options *options, struct error *error)
{
    return names_file(options, "csv") || names_file(options, "xlsx") ||
           error_set(error, "%s takes one file to write, whose name ends in .csv or .xlsx",
                     options->command);
}

bool paper_call_failed(struct paper_call *call, const struct message *message)
{
    *call->error = message_text(message, call->language);
    return false;
}

static bool refuse_class(const struct roster *roster, const char *name, struct error *error)
{
    error_write(error, "there is no class '%.120s'; %s", name,
                roster->count ? "the classes are" : "there are no classes yet");
    for (int i = 0; i < roster->count; i++) {
        struct error so_far = *error;
        size_t room = sizeof so_far.text - strlen(so_far.text);
        if (room < strlen(roster->classes[i].name) + sizeof ", '' and 50 more")
            return error_set(error, "%s and %d more", so_far.text, roster->count - i);
        error_write(error, "%s%s '%s'", so_far.text, i ? "," : "", roster->classes[i].name);
    }
    return false;
}

/* A store that cannot open its records works in memory, and would give an empty file. */
static bool read_roster(struct store *store, const char *folder, struct roster *roster,
                        struct message *message)
{
    enum repair repair;
    if (store_health(store).saving == SAVING_REFUSED)
        return !saving_message(SAVING_REFUSED, message);
    if (!classes_read(store, roster, message))
        return false;
    return roster->count > 0 || store_examine(folder, &repair) != RECORDS_UNREADABLE ||
           message_set(message, STRING_RECORDS_NOT_READ, NULL, NULL);
}

static bool begin(struct paper_call *call)
{
    struct message message;
    if (!call->store)
        return error_set(call->error, "there is not enough memory for the records");
    if (!read_roster(call->store, call->startup.state_folder, &call->roster, &message))
        return paper_call_failed(call, &message);
    const char *name = call->options->values[OPTION_CLASS];
    call->chosen = name ? roster_class_named(&call->roster, name) : NULL;
    return !name || call->chosen || refuse_class(&call->roster, name, call->error);
}

int paper_call_run(const struct options *options,
                   bool (*write)(struct paper_call *call, const void *data), const void *data,
                   struct error *error)
{
    struct paper_call call = {options, options->arguments.words[0], .error = error};
    if (!startup_gather(&call.startup, options, STARTUP_RECORDS, error))
        return STATUS_FAILURE;
    call.language = (enum language)call.startup.settings.language;
    call.store = store_open(call.startup.state_folder);
    bool is_written = begin(&call) && write(&call, data);
    struct message message;
    if (is_written && repair_message(store_health(call.store).repair, &message))
        message_log(&message, call.language);
    roster_finish(&call.roster);
    store_close(call.store);
    return is_written ? STATUS_SUCCESS : STATUS_FAILURE;
}
