#include "export/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/new_file.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "cli/state_place.h"
#include "records/calendar.h"
#include "records/classes.h"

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

/* A store that cannot open its records works in memory, and would give an empty report. */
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

static bool write_report(struct store *store, const char *folder, const struct options *options,
                         const struct startup *startup, struct error *error)
{
    enum language language = (enum language)startup->settings.language;
    const char *name = options->values[OPTION_CLASS];
    const char *path = options->arguments.words[0];
    struct message message;
    struct roster roster = {0};
    if (!read_roster(store, folder, &roster, &message)) {
        *error = message_text(&message, language);
        return false;
    }
    const struct school_class *class = name ? roster_class_named(&roster, name) : NULL;
    int64_t id = class ? class->id : EVERY_CLASS;
    bool is_known = !name || class || refuse_class(&roster, name, error);
    int pupils = 0;
    for (int i = 0; i < roster.count; i++)
        pupils += !class || class == &roster.classes[i] ? roster.classes[i].count : 0;
    roster_finish(&roster);
    if (!is_known)
        return false;

    struct report_table *table = report_read(store, id, language, &message);
    bool is_written = table && report_write(table, &path, 1, &message);
    if (is_written)
        report_note_export(table, store, calendar_now((enum clock_trust)startup->configured.clock));
    free(table);
    if (!is_written) {
        *error = message_text(&message, language);
        return false;
    }
    if (repair_message(store_health(store).repair, &message))
        message_log(&message, language);
    if (pupils == 0)
        log_warning("there are no pupils, so %s has only its headers", path);
    return true;
}

int report_command(const struct options *options, struct error *error)
{
    const char *path = options->arguments.words[0];
    if (options->arguments.count != 1 ||
        !(new_file_has_ending(path, "csv") || new_file_has_ending(path, "xlsx")))
        return wrong_call(error,
                          "report takes one file to write, whose name ends in .csv or .xlsx");
    char folder[PATH_MAX];
    struct startup startup;
    if (!state_place_of_records(folder, options, error) ||
        !startup_gather(&startup, options, STARTUP_WINDOW, error))
        return STATUS_FAILURE;

    struct store *store = store_open(folder);
    bool exported = store ? write_report(store, folder, options, &startup, error)
                          : error_set(error, "there is not enough memory for the records");
    store_close(store);
    return exported ? STATUS_SUCCESS : STATUS_FAILURE;
}
