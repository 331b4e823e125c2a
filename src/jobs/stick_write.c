#include "jobs/stick_write.h"

#include <stdio.h>
#include <string.h>

#include "base/new_file.h"
#include "records/calendar.h"
#include "records/db/backup.h"

enum { ENDING_MAX = 2, ENDING_CAPACITY = 16 };

static const struct {
    enum string subject, done;
    const char *endings[ENDING_MAX + 1];
} kinds[] = {
    [EXPORT_REPORT] = {STRING_REPORT, STRING_REPORT_SAVED, {"xlsx", "csv"}},
    [EXPORT_WORKSHEET] = {STRING_WORKSHEETS, STRING_SAVED_TO_STICK, {"pdf"}},
    [EXPORT_BACKUP] = {STRING_BACKUP, STRING_SAVED_TO_STICK, {BACKUP_ENDING}},
};

static bool write_files(void *self, struct store *store, const char *folder,
                        struct message *message)
{
    struct export_job *export = self;
    const char *const *endings = kinds[export->kind].endings;
    char name[PATH_MAX];
    new_file_free_name(name, folder, export->stem.text, endings);
    char paths[ENDING_MAX][PATH_MAX + ENDING_CAPACITY] = {""};
    for (int i = 0; endings[i]; i++)
        snprintf(paths[i], sizeof paths[i], "%s.%s", name, endings[i]);
    export->done =
        (struct message){kinds[export->kind].done, phrase_of("%s", strrchr(paths[0], '/') + 1)};

    if (export->kind == EXPORT_BACKUP) {
        struct backup_source *source = backup_begin(store, message);
        bool is_written = source && backup_write(source, paths[0], message);
        backup_end(source);
        return is_written;
    }
    if (export->kind == EXPORT_WORKSHEET)
        return worksheet_write(&export->worksheet, paths[0], message);
    export->report = report_write(store, export->class_id, export->language,
                                  (const char *[]){paths[0], paths[1]}, ENDING_MAX, message);
    return export->report != NULL;
}

static void finish_report(void *self, struct store *store, bool is_whole)
{
    struct export_job *export = self;
    report_finish(export->report, is_whole, store,
                  calendar_now((enum clock_trust) export->stick.job.environment->configured.clock));
}

static struct export_job export_of(enum export_kind kind, enum language language,
                                   const char *detail)
{
    struct export_job export = {stick_job_of(write_files, ""), kind, language,
                                phrase_of(OWN_FILE_PREFIX "%s%s%s",
                                          string_in(language, kinds[kind].subject),
                                          detail[0] ? "-" : "", detail)};
    export.stick.writes = true;
    export.stick.closed = finish_report;
    return export;
}

struct export_job job_export_report(enum language language, const struct school_class *school_class)
{
    struct export_job export =
        export_of(EXPORT_REPORT, language, school_class ? school_class->name : "");
    export.class_id = school_class ? school_class->id : EVERY_CLASS;
    return export;
}

struct export_job job_export_worksheet(enum language language, const struct worksheet *worksheet)
{
    struct export_job export = export_of(EXPORT_WORKSHEET, language, "");
    export.worksheet = *worksheet;
    return export;
}

struct export_job job_export_backup(enum language language)
{
    return export_of(EXPORT_BACKUP, language, "");
}
