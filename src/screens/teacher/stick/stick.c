/* What can be done with a USB stick. */
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/exports.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_JOB = LIST_VERB_COUNT };
enum { JOB_LIST, JOB_REPORT, JOB_WORKSHEETS, JOB_BACKUP, JOB_RESTORE, JOB_COUNT };

static const struct job jobs[JOB_COUNT] = {
    [JOB_LIST] = {"import", SYMBOL_PEOPLE, STRING_CLASS_LIST, STRING_CLASS_LIST_BLURB},
    [JOB_REPORT] = {"report", SYMBOL_CHART, STRING_REPORT, STRING_REPORT_BLURB},
    [JOB_WORKSHEETS] = {"worksheets", SYMBOL_SHEET, STRING_WORKSHEETS, STRING_WORKSHEETS_BLURB},
    [JOB_BACKUP] = {"backup", SYMBOL_SAVE, STRING_BACKUP, STRING_BACKUP_BLURB},
    [JOB_RESTORE] = {"restore", SYMBOL_RESET, STRING_RESTORE, STRING_RESTORE_BLURB},
};

static void start_report(struct context *context)
{
    const struct roll *roll = &context->school.roll;
    context->desk.purpose = CLASS_TO_REPORT;
    if (roll->count == 0)
        notice_warn(context, &(struct trouble){.words = STRING_NO_CLASSES}, NULL);
    else if (roll->count == 1)
        export_report(context, &roll->classes[0]);
    else
        context_go(context, &classes_screen);
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_LIST_BACK) {
        context_go(context, &teacher_screen);
    } else if (press.argument == JOB_REPORT) {
        start_report(context);
    } else if (press.argument == JOB_WORKSHEETS) {
        context_go(context, &worksheet_screen);
    } else if (press.argument == JOB_BACKUP) {
        export_backup(context);
    } else {
        context->desk.file_kind = press.argument == JOB_LIST ? FILE_CLASS_LIST : FILE_BACKUP;
        context_go(context, &files_screen);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    (void)context;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_STICK)});
    struct rect rest = toolbar_rest(page);
    jobs_describe(page, rest, jobs, JOB_COUNT, VERB_JOB);

    struct rect spare = tile_place(page, rest, JOB_COUNT, JOB_COUNT);
    page_box(page, spare, scaled(page, 26), COLOUR_SLOT);
    page_label(page, "safe", spare, page_string(page, STRING_SAFE_TO_PULL), NULL);
    spare = rect_around(rect_centre(spare), spare.width - scaled(page, 48), scaled(page, 200));
    page_text(page, rect_cut_top(&spare, scaled(page, 90)), SYMBOL_STICK,
              (struct lettering){scaled(page, 72), COLOUR_QUIET, ALIGN_CENTRE});
    prose_paragraph(page, spare, page_string(page, STRING_SAFE_TO_PULL),
                    (struct lettering){scaled(page, 30), COLOUR_QUIET, ALIGN_CENTRE});
}

const struct screen stick_screen = {
    .name = "stick", .locks = true, .describe = describe, .act = act};
