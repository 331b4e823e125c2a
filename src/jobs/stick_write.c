#include "jobs/stick_write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/new_file.h"
#include "jobs/checkup.h"
#include "records/calendar.h"

enum { ENDING_MAX = 2, ENDING_CAPACITY = 16 };

static const struct {
    enum string subject, done;
    const char *endings[ENDING_MAX + 1];
} kinds[] = {
    [EXPORT_REPORT] = {STRING_REPORT, STRING_REPORT_SAVED, {"xlsx", "csv"}},
    [EXPORT_WORKSHEET] = {STRING_WORKSHEETS, STRING_SAVED_TO_STICK, {"pdf"}},
    [EXPORT_BACKUP] = {STRING_BACKUP, STRING_SAVED_TO_STICK, {BACKUP_ENDING}},
    [EXPORT_CHECKUP] = {STRING_CHECKUP, STRING_SAVED_TO_STICK, {"txt"}},
};

static bool fetch(void *self, struct store *store, struct message *message)
{
    struct export_job *output = self;
    if (output->kind == EXPORT_BACKUP)
        output->backup = backup_begin(store, message);
    if (output->kind == EXPORT_REPORT)
        output->report = report_read(store, output->class_id, output->language, message);
    if (output->kind == EXPORT_CHECKUP)
        output->checkup = checkup_text(output->stick.job.environment, true, message);
    return output->kind == EXPORT_WORKSHEET || output->backup || output->report || output->checkup;
}

static bool write_files(void *self, const char *folder, struct message *message)
{
    struct export_job *output = self;
    const char *const *endings = kinds[output->kind].endings;
    char name[PATH_MAX];
    new_file_free_name(name, folder, output->stem.text, endings);
    char paths[ENDING_MAX][PATH_MAX + ENDING_CAPACITY] = {""};
    for (int i = 0; endings[i]; i++)
        snprintf(paths[i], sizeof paths[i], "%s.%s", name, endings[i]);
    output->done =
        (struct message){kinds[output->kind].done, phrase_of("%s", strrchr(paths[0], '/') + 1)};

    if (output->kind == EXPORT_BACKUP)
        return backup_write(output->backup, paths[0], message);
    if (output->kind == EXPORT_WORKSHEET)
        return worksheet_write(&output->worksheet, paths[0], message);
    if (output->kind == EXPORT_CHECKUP)
        return new_file_write(paths[0], output->checkup, strlen(output->checkup), message);
    return report_write(output->report, (const char *[]){paths[0], paths[1]}, ENDING_MAX, message);
}

/* This runs only once the files are safely on the stick. */
static bool note_report(void *self, struct store *store, struct message *message)
{
    (void)message;
    struct export_job *output = self;
    int64_t date = calendar_now((enum clock_trust)output->stick.job.environment->configured.clock);
    if (output->report && !output->keeps_counts && !report_note_export(output->report, store, date))
        output->done.words = STRING_REPORT_NOT_NOTED;
    return true;
}

static void release(void *self)
{
    struct export_job *output = self;
    free(output->report);
    free(output->checkup);
    backup_end(output->backup);
}

static struct export_job export_of(enum export_kind kind, enum language language,
                                   const char *detail)
{
    struct export_job output = {stick_job_of(write_files, ""), kind, language,
                                phrase_of(OWN_FILE_PREFIX "%s%s%s",
                                          string_in(language, kinds[kind].subject),
                                          detail[0] ? "-" : "", detail)};
    output.stick.writes = true;
    output.stick.job.prepare = fetch;
    output.stick.job.run = note_report;
    output.stick.job.release = release;
    return output;
}

struct export_job job_export_report(enum language language, const struct school_class *school_class)
{
    struct export_job output =
        export_of(EXPORT_REPORT, language, school_class ? school_class->name : "");
    output.class_id = school_class ? school_class->id : EVERY_CLASS;
    return output;
}

struct export_job job_export_worksheet(enum language language, const struct worksheet *worksheet)
{
    struct export_job output = export_of(EXPORT_WORKSHEET, language, "");
    output.worksheet = *worksheet;
    return output;
}

struct export_job job_export_backup(enum language language)
{
    return export_of(EXPORT_BACKUP, language, "");
}

struct export_job job_export_checkup(enum language language)
{
    return export_of(EXPORT_CHECKUP, language, "");
}

struct export_job job_export_standings(enum language language)
{
    return job_export_report(language, NULL);
}

struct export_job job_export_certificates(enum language language, struct prizes prizes,
                                          enum paper paper)
{
    (void)prizes;
    return job_export_worksheet(language, &(struct worksheet){RULES_CLASSIC, .paper = paper});
}

struct export_job job_export_parents(enum language language,
                                     const struct school_class *school_class, int64_t pupil)
{
    (void)school_class;
    (void)pupil;
    return job_export_worksheet(language, &(struct worksheet){RULES_CLASSIC});
}
