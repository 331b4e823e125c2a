/* The menu of what can be done with a USB stick. */
#include <string.h>

#include "jobs/edit.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/export.h"
#include "screens/teacher/tiles.h"
#include "screens/teacher/typing.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_ITEM = LIST_VERB_COUNT, VERB_NAME };
enum { DEVICE_NAME_LIMIT = 24 }; /* in bytes, so that it fits a title */
enum {
    ITEM_LIST,
    ITEM_REPORT,
    ITEM_SO_FAR,
    ITEM_PARENTS,
    ITEM_WORKSHEETS,
    ITEM_BACKUP,
    ITEM_RESTORE,
    ITEM_MERGE,
    ITEM_COUNT
};

static const struct menu_item items[ITEM_COUNT] = {
    [ITEM_LIST] = {"import", SYMBOL_PEOPLE, STRING_CLASS_LIST, STRING_CLASS_LIST_BLURB},
    [ITEM_REPORT] = {"report", SYMBOL_CHART, STRING_REPORT, STRING_REPORT_BLURB},
    [ITEM_SO_FAR] = {"report_so_far", SYMBOL_EYE, STRING_REPORT_SO_FAR, STRING_REPORT_SO_FAR_BLURB},
    [ITEM_PARENTS] = {"parents", SYMBOL_STAR, STRING_PARENTS, STRING_PARENTS_BLURB},
    [ITEM_WORKSHEETS] = {"worksheets", SYMBOL_SHEET, STRING_WORKSHEETS, STRING_WORKSHEETS_BLURB},
    [ITEM_BACKUP] = {"backup", SYMBOL_SAVE, STRING_BACKUP, STRING_BACKUP_BLURB},
    [ITEM_RESTORE] = {"restore", SYMBOL_RESET, STRING_RESTORE, STRING_RESTORE_BLURB},
    [ITEM_MERGE] = {"merge", SYMBOL_ADD, STRING_MERGE, STRING_MERGE_BLURB},
};

static void write_report(struct context *context, const struct school_class *chosen)
{
    export_to_stick(context, job_export_report(context_language(context), chosen));
}

static void write_report_so_far(struct context *context, const struct school_class *chosen)
{
    struct export_job output = job_export_report(context_language(context), chosen);
    output.keeps_counts = true;
    export_to_stick(context, output);
}

static void write_parents(struct context *context, const struct school_class *chosen)
{
    export_to_stick(context, job_export_parents(context_language(context), chosen, NULL));
}

static void on_named(struct context *context, const void *job)
{
    (void)job;
    navigator_pop_to(context, &stick_screen);
}

static void name_device(struct context *context, const char *name)
{
    struct edit naming = job_edit(EDIT_NAME_DEVICE, NOBODY, name);
    await_job(context, &naming.job, sizeof naming, on_named);
}

/* A home has no lists to bring in, nobody to report to, and one device. */
static int first_item(const struct context *context)
{
    return context_is_home(context) ? ITEM_WORKSHEETS : ITEM_LIST;
}

static int item_count(const struct context *context)
{
    return (context_is_home(context) ? ITEM_MERGE : ITEM_COUNT) - first_item(context);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    action.argument += first_item(context);
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_NAME) {
        typing_open(
            context,
            (struct typing_request){STRING_DEVICE_NAME_ASKED, DEVICE_NAME_LIMIT, name_device, true},
            context->school.roster.device_name);
    } else if (context->school.is_ruined && action.argument != ITEM_WORKSHEETS) {
        /* A backup would be empty, and could be taken for the good one. */
        notice_warn(context, &(struct message){.words = STRING_RENEW_FIRST});
    } else if (action.argument == ITEM_REPORT) {
        classes_choose(context, CLASS_TO_REPORT, write_report);
    } else if (action.argument == ITEM_SO_FAR) {
        classes_choose(context, CLASS_TO_REPORT, write_report_so_far);
    } else if (action.argument == ITEM_PARENTS) {
        classes_choose(context, CLASS_TO_REPORT, write_parents);
    } else if (action.argument == ITEM_WORKSHEETS) {
        worksheet_open(context);
    } else if (action.argument == ITEM_BACKUP) {
        export_to_stick(context, job_export_backup(context_language(context)));
    } else if (action.argument == ITEM_MERGE) {
        files_open(context, FILE_TO_MERGE);
    } else {
        files_open(context, action.argument == ITEM_LIST ? FILE_TO_IMPORT : FILE_TO_RESTORE);
    }
}

static void describe_heading(const struct context *context, struct page *page)
{
    const char *name = context->school.roster.device_name;
    struct phrase title = phrase_of("%s", page_string(page, STRING_STICK));
    /* The first name is random, and would make two replays of one script differ. */
    if (name[0] && strncmp(name, OWN_FILE_PREFIX, strlen(OWN_FILE_PREFIX)) != 0)
        phrase_append(&title, " · %s", name);
    struct button button =
        button_of(page, "device_name", STRING_DEVICE_NAME, SYMBOL_PENCIL, VERB_NAME);
    toolbar_describe(page, &(struct toolbar){title.text, !context_is_home(context), {button}});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    describe_heading(context, page);
    struct rect rest = toolbar_rest(page);
    int count = item_count(context);
    /* An odd number of tiles leaves a place free. */
    struct rect spare =
        count % 2 ? tile_place(page, rest, count, count) : rect_cut_bottom(&rest, scaled(page, 64));
    menu_describe(page, rest, items + first_item(context), count, VERB_ITEM);

    bool is_safe = context->school.stick_jobs == 0;
    const char *words = page_string(page, is_safe ? STRING_SAFE_TO_PULL : STRING_STICK_STILL_BUSY);
    page_label(page, is_safe ? "safe" : "unsafe", spare, words, NULL);
    if (count % 2) {
        page_box(page, spare, scaled(page, 26), COLOUR_SLOT);
        spare = rect_around(rect_centre(spare), spare.width - scaled(page, 48), scaled(page, 200));
        page_text(page, rect_cut_top(&spare, scaled(page, 90)), SYMBOL_STICK,
                  (struct lettering){scaled(page, 72), COLOUR_QUIET, ALIGN_CENTRE});
    }
    prose_paragraph(page, spare, words,
                    (struct lettering){scaled(page, 30), COLOUR_QUIET, ALIGN_CENTRE});
}

const struct screen stick_screen = {
    .name = "stick", .locks = true, .describe = describe, .act = act};
