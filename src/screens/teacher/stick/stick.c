/* What can be done with a USB stick. */
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/exports.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_ITEM = LIST_VERB_COUNT };
enum { ITEM_LIST, ITEM_REPORT, ITEM_WORKSHEETS, ITEM_BACKUP, ITEM_RESTORE, ITEM_COUNT };

static const struct menu_item items[ITEM_COUNT] = {
    [ITEM_LIST] = {"import", SYMBOL_PEOPLE, STRING_CLASS_LIST, STRING_CLASS_LIST_BLURB},
    [ITEM_REPORT] = {"report", SYMBOL_CHART, STRING_REPORT, STRING_REPORT_BLURB},
    [ITEM_WORKSHEETS] = {"worksheets", SYMBOL_SHEET, STRING_WORKSHEETS, STRING_WORKSHEETS_BLURB},
    [ITEM_BACKUP] = {"backup", SYMBOL_SAVE, STRING_BACKUP, STRING_BACKUP_BLURB},
    [ITEM_RESTORE] = {"restore", SYMBOL_RESET, STRING_RESTORE, STRING_RESTORE_BLURB},
};

static void start_report(struct context *context)
{
    const struct roster *roster = &context->school.roster;
    context->desk.purpose = CLASS_TO_REPORT;
    if (roster->count == 0)
        notice_warn(context, &(struct message){.words = STRING_NO_CLASSES}, NULL);
    else if (roster->count == 1)
        export_report(context, &roster->classes[0]);
    else
        context_go(context, &classes_screen);
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_LIST_BACK) {
        context_go(context, &teacher_screen);
    } else if (press.argument == ITEM_REPORT) {
        start_report(context);
    } else if (press.argument == ITEM_WORKSHEETS) {
        context_go(context, &worksheet_screen);
    } else if (press.argument == ITEM_BACKUP) {
        export_backup(context);
    } else {
        context->desk.file_kind = press.argument == ITEM_LIST ? FILE_CLASS_LIST : FILE_BACKUP;
        context_go(context, &files_screen);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    (void)context;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_STICK)});
    struct rect rest = toolbar_rest(page);
    menu_describe(page, rest, items, ITEM_COUNT, VERB_ITEM);

    struct rect spare = tile_place(page, rest, ITEM_COUNT, ITEM_COUNT);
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
