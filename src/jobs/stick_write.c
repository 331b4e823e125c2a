#include "jobs/stick_write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/new_file.h"
#include "base/saved_settings.h"
#include "base/utf8.h"
#include "export/standings.h"
#include "jobs/checkup.h"
#include "records/calendar.h"
#include "records/classes.h"

enum { ENDING_MAX = 2, ENDING_CAPACITY = 16 };
/* A detail of a file's name is cut to this many bytes, so that the whole name fits a phrase. */
enum { DETAIL_LIMIT = 54 };

static const struct {
    enum string subject;
    const char *endings[ENDING_MAX + 1];
    bool names_device; /* since one stick may collect such a file from each */
} kinds[] = {
    [EXPORT_REPORT] = {STRING_REPORT, {"xlsx", "csv"}, true},
    [EXPORT_STANDINGS] = {STRING_PAPER_STANDINGS, {"xlsx", "csv"}, true},
    [EXPORT_CERTIFICATES] = {STRING_PAPER_CERTIFICATES, {"pdf"}},
    [EXPORT_PARENTS] = {STRING_PAPER_PARENTS, {"pdf"}},
    [EXPORT_WORKSHEET] = {STRING_WORKSHEETS, {"pdf"}},
    [EXPORT_BACKUP] = {STRING_BACKUP, {BACKUP_ENDING}, true},
    [EXPORT_CHECKUP] = {STRING_CHECKUP, {"txt"}},
};

static void add_to_name(struct export_job *output, const char *detail)
{
    struct phrase cut = phrase_of("%s", detail);
    while (strlen(cut.text) > DETAIL_LIMIT)
        utf8_drop_last(cut.text);
    if (cut.text[0])
        phrase_append(&output->stem, "-%s", cut.text);
}

/* The name that a device has at first is left out, since it would tell the teacher nothing. If the
 * records cannot be read, the fetch that follows says why. */
static void name_device(struct export_job *output, struct store *store)
{
    struct roster roster = {0};
    if (classes_read(store, &roster, &(struct message){0}) &&
        strncmp(roster.device_name, OWN_FILE_PREFIX, strlen(OWN_FILE_PREFIX)) != 0)
        add_to_name(output, roster.device_name);
    roster_finish(&roster);
}

static int64_t today(const struct export_job *output)
{
    return calendar_now((enum clock_trust)output->stick.job.environment->configured.clock);
}

static struct parents *read_parents(const struct export_job *output, struct store *store,
                                    struct message *message)
{
    const struct environment *environment = output->stick.job.environment;
    struct settings settings = environment->configured;
    struct saved_settings saved = saved_settings_read(environment->state_folder);
    saved_settings_apply(&saved, &settings);
    return parents_read(store, output->class_id, output->pupil, &settings, message);
}

static bool fetch(void *self, struct store *store, struct message *message)
{
    struct export_job *output = self;
    if (kinds[output->kind].names_device)
        name_device(output, store);
    if (output->kind == EXPORT_BACKUP)
        output->backup = backup_begin(store, message);
    if (output->kind == EXPORT_REPORT)
        output->report = report_read(store, output->class_id, output->language, message);
    if (output->kind == EXPORT_STANDINGS || output->kind == EXPORT_CERTIFICATES)
        output->standings = contests_read_standings(store, message);
    if (output->kind == EXPORT_PARENTS)
        output->parents = read_parents(output, store, message);
    if (output->kind == EXPORT_CHECKUP)
        output->checkup = checkup_text(output->stick.job.environment, true, message);
    return output->kind == EXPORT_WORKSHEET || output->backup || output->report ||
           output->standings || output->parents || output->checkup;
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
        (struct message){STRING_SAVED_TO_STICK, phrase_of("%s", strrchr(paths[0], '/') + 1)};

    const char *both[] = {paths[0], paths[1]};
    switch (output->kind) {
    case EXPORT_REPORT:
        return report_write(output->report, both, LENGTH(both), message);
    case EXPORT_STANDINGS:
        return standings_write(output->standings, output->language, both, LENGTH(both), message);
    case EXPORT_CERTIFICATES:
        return certificates_write(output->standings, output->prizes, output->language,
                                  output->paper, paths[0], message);
    case EXPORT_PARENTS:
        return parents_write(output->parents, output->language, output->paper, today(output),
                             paths[0], message);
    case EXPORT_WORKSHEET:
        return worksheet_write(&output->worksheet, paths[0], message);
    case EXPORT_BACKUP:
        return backup_write(output->backup, paths[0], message);
    case EXPORT_CHECKUP:
        break;
    }
    return new_file_write(paths[0], output->checkup, strlen(output->checkup), message);
}

/* This runs only once the files are safely on the stick. */
static bool note_report(void *self, struct store *store, struct message *message)
{
    (void)message;
    struct export_job *output = self;
    if (output->report)
        output->done.words = output->keeps_counts ? STRING_REPORT_KEPT_COUNTS
                             : report_note_export(output->report, store, today(output))
                                 ? STRING_REPORT_SAVED
                                 : STRING_REPORT_NOT_NOTED;
    return true;
}

static void release(void *self)
{
    struct export_job *output = self;
    free(output->report);
    free(output->standings);
    free(output->parents);
    free(output->checkup);
    backup_end(output->backup);
}

static struct export_job export_of(enum export_kind kind, enum language language,
                                   const char *detail)
{
    struct export_job output = {
        stick_job_of(write_files, ""), kind, language,
        phrase_of(OWN_FILE_PREFIX "%s", string_in(language, kinds[kind].subject))};
    add_to_name(&output, detail);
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
    struct export_job output = export_of(EXPORT_WORKSHEET, language, worksheet->name.text);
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
    return export_of(EXPORT_STANDINGS, language, "");
}

struct export_job job_export_certificates(enum language language, struct prizes prizes,
                                          enum paper paper)
{
    struct export_job output = export_of(EXPORT_CERTIFICATES, language, "");
    output.prizes = prizes;
    output.paper = paper;
    return output;
}

struct export_job job_export_parents(enum language language,
                                     const struct school_class *school_class,
                                     const struct pupil *pupil)
{
    struct export_job output =
        export_of(EXPORT_PARENTS, language, school_class ? school_class->name : "");
    output.class_id = school_class ? school_class->id : EVERY_CLASS;
    if (pupil) {
        output.pupil = pupil->id;
        add_to_name(&output, person_name_or_number(&pupil->person));
    }
    return output;
}
