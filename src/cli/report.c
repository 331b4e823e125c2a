#include "export/report.h"

#include <string.h>

#include "base/log.h"
#include "base/new_file.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "cli/state_place.h"
#include "records/calendar.h"
#include "records/classes.h"

static bool refuse_class(const struct roll *roll, const char *name, struct error *error)
{
    error_write(error, "there is no class '%.120s'; %s", name,
                roll->count ? "the classes are" : "there are no classes yet");
    for (int i = 0; i < roll->count; i++) {
        struct error so_far = *error;
        size_t room = sizeof so_far.text - strlen(so_far.text);
        if (room < strlen(roll->classes[i].name) + sizeof ", '' and 50 more")
            return error_set(error, "%s and %d more", so_far.text, roll->count - i);
        error_write(error, "%s%s '%s'", so_far.text, i ? "," : "", roll->classes[i].name);
    }
    return false;
}

/* A store that cannot have its records works in memory, and would give an empty report. */
static bool read_roll(struct store *store, const char *folder, struct roll *roll,
                      struct trouble *trouble)
{
    enum repair repair;
    if (store_health(store).saving == SAVING_REFUSED)
        return !saving_trouble(SAVING_REFUSED, trouble);
    if (!classes_read(store, roll, trouble))
        return false;
    return roll->count > 0 || store_examine(folder, &repair) != RECORDS_UNREADABLE ||
           trouble_set(trouble, STRING_RECORDS_NOT_READ, NULL, NULL);
}

static bool write_report(struct store *store, const char *folder, const struct options *options,
                         const struct startup *startup, struct error *error)
{
    enum language language = (enum language)startup->settings.language;
    const char *name = options->values[OPTION_CLASS];
    const char *path = options->arguments.words[0];
    struct trouble trouble;
    struct roll roll = {0};
    if (!read_roll(store, folder, &roll, &trouble)) {
        *error = trouble_told(&trouble, language);
        return false;
    }
    const struct school_class *class = name ? roll_class_named(&roll, name) : NULL;
    int64_t id = class ? class->id : EVERY_CLASS;
    bool is_known = !name || class || refuse_class(&roll, name, error);
    int pupils = 0;
    for (int i = 0; i < roll.count; i++)
        pupils += !class || class == &roll.classes[i] ? roll.classes[i].count : 0;
    roll_finish(&roll);
    if (!is_known)
        return false;

    struct report_table *table = report_write(store, id, language, &path, 1, &trouble);
    if (!table) {
        *error = trouble_told(&trouble, language);
        return false;
    }
    report_finish(table, true, store, calendar_now((enum clock_trust)startup->unkept.clock));
    if (repair_trouble(store_health(store).repair, &trouble))
        trouble_log(&trouble, language);
    if (pupils == 0)
        log_warning("there are no pupils, so %s has only its headers", path);
    return true;
}

int report_command(const struct options *options, struct error *error)
{
    const char *path = options->arguments.words[0];
    if (options->arguments.count != 1 ||
        !(new_file_has_ending(path, "csv") || new_file_has_ending(path, "xlsx"))) {
        error_set(error, "report takes one file to write, whose name ends in .csv or .xlsx");
        return STATUS_WRONG_CALL;
    }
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
