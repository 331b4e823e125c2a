#include "screens/teacher/stick/exports.h"

#include <string.h>

#include "base/new_file.h"
#include "export/report.h"
#include "records/calendar.h"
#include "records/db/backup.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/stick_errand.h"

enum { ENDING_MAX = 2 };

struct parcel {
    struct stick_errand stick;
    enum { EXPORT_REPORT, EXPORT_WORKSHEET, EXPORT_BACKUP } kind;
    struct phrase stem;
    const char *endings[ENDING_MAX + 1];
    int64_t class_id;
    enum language language;
    struct worksheet worksheet;
    struct report_table *report; /* until the stick is closed */
    struct phrase saved_as;
};

static bool write_files(void *self, struct store *store, const char *folder,
                        struct message *message)
{
    struct parcel *parcel = self;
    char name[PATH_MAX];
    new_file_free_name(name, folder, parcel->stem.text, parcel->endings);
    struct stick_path paths[ENDING_MAX];
    for (int i = 0; parcel->endings[i]; i++)
        snprintf(paths[i].text, sizeof paths[i].text, "%s.%s", name, parcel->endings[i]);
    parcel->saved_as = phrase_of("%s", strrchr(paths[0].text, '/') + 1);

    if (parcel->kind == EXPORT_BACKUP)
        return backup_write(store, paths[0].text, message);
    if (parcel->kind == EXPORT_WORKSHEET)
        return worksheet_write(&parcel->worksheet, paths[0].text, message);
    parcel->report =
        report_write(store, parcel->class_id, parcel->language,
                     (const char *[]){paths[0].text, paths[1].text}, ENDING_MAX, message);
    return parcel->report != NULL;
}

static void finish_report(void *self, struct store *store, bool is_whole)
{
    struct parcel *parcel = self;
    report_finish(parcel->report, is_whole, store,
                  calendar_now((enum clock_trust)parcel->stick.errand.environment->unkept.clock));
}

static void on_written(const void *self, void *state, struct context *context)
{
    (void)state;
    const struct parcel *parcel = self;
    enum string words = parcel->kind == EXPORT_REPORT ? STRING_REPORT_SAVED : STRING_SAVED_TO_STICK;
    notice_tell(context, &(struct message){words, parcel->saved_as},
                parcel->kind == EXPORT_WORKSHEET ? NULL : &stick_screen);
}

static void send(struct context *context, struct parcel *parcel, enum string subject,
                 const char *detail)
{
    parcel->stick =
        (struct stick_errand){{.done = on_written}, write_files, .writes = true, finish_report};
    parcel->language = (enum language)context->settings.language;
    parcel->stem = phrase_of(OWN_FILE_PREFIX "%s%s%s", string_in(parcel->language, subject),
                             detail[0] ? "-" : "", detail);
    stick_errand_await(context, &parcel->stick, sizeof *parcel);
}

void export_report(struct context *context, const struct school_class *school_class)
{
    send(context,
         &(struct parcel){.kind = EXPORT_REPORT,
                          .endings = {"xlsx", "csv"},
                          .class_id = school_class ? school_class->id : EVERY_CLASS},
         STRING_REPORT, school_class ? school_class->name : "");
}

void export_worksheet(struct context *context, const struct worksheet *worksheet)
{
    send(context,
         &(struct parcel){.kind = EXPORT_WORKSHEET, .endings = {"pdf"}, .worksheet = *worksheet},
         STRING_WORKSHEETS, "");
}

void export_backup(struct context *context)
{
    send(context, &(struct parcel){.kind = EXPORT_BACKUP, .endings = {BACKUP_ENDING}},
         STRING_BACKUP, "");
}
