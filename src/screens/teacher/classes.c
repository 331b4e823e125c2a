/* The list of classes: to open one, or to choose one for a report or an import. */
#include "records/stats.h"
#include "screens/errand.h"
#include "screens/screen.h"
#include "screens/teacher/stick/exports.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_CLASS = LIST_VERB_COUNT, VERB_TOOL };

struct classes {
    int page;
    struct tally guests;
};

struct counting {
    struct errand errand;
    struct tally guests;
};

static bool count_guests(void *self, struct store *store, struct message *message)
{
    return stats_of_guests(store, &((struct counting *)self)->guests, message);
}

static void on_counted(const void *self, void *state, struct context *context)
{
    (void)context;
    ((struct classes *)state)->guests = ((const struct counting *)self)->guests;
}

static void enter(void *state, struct context *context)
{
    (void)state;
    struct counting counting = {
        {{count_guests, .wants_roster = true}, on_counted, &teacher_screen}};
    errand_await(context, &counting.errand, sizeof counting);
}

/* NULL for the tool beside the title: a new class, or all of them. */
static void choose(struct context *context, const struct school_class *chosen)
{
    struct desk *desk = &context->desk;
    if (desk->purpose == CLASS_TO_REPORT) {
        export_report(context, chosen);
    } else if (desk->purpose == CLASS_TO_IMPORT_INTO) {
        snprintf(desk->class_name, sizeof desk->class_name, "%s", chosen ? chosen->name : "");
        desk->wants_new_class = !chosen;
        context_go_back(context, &preview_screen);
    } else {
        desk->class_id = chosen ? chosen->id : NOBODY;
        desk->pupil_id = NOBODY;
        context_go(context, chosen ? &glance_screen : &new_class_screen);
    }
}

static void act(void *state, struct context *context, struct press press)
{
    static const struct screen *const before[] = {[CLASS_TO_OPEN] = &teacher_screen,
                                                  [CLASS_TO_REPORT] = &stick_screen,
                                                  [CLASS_TO_IMPORT_INTO] = &preview_screen};
    struct classes *classes = state;
    if (press.verb == VERB_LIST_BACK)
        context_go_back(context, before[context->desk.purpose]);
    else if (press.verb == VERB_LIST_PAGE)
        classes->page = press.argument;
    else
        choose(context,
               press.verb == VERB_CLASS ? &context->school.roster.classes[press.argument] : NULL);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct classes *classes = state;
    const struct roster *roster = &context->school.roster;
    enum class_purpose purpose = context->desk.purpose;
    struct rect rest = toolbar_rest(page);
    if (purpose == CLASS_TO_OPEN)
        toolbar_describe_note(
            page, &rest,
            page_filled(page, STRING_GUESTS_HANDS, phrase_of_int(classes->guests.hands).text, NULL)
                .text);
    if (roster->count == 0 && purpose == CLASS_TO_OPEN) {
        page_label(page, "empty", rest, page_string(page, STRING_NO_CLASSES), NULL);
        prose_paragraph(page, rect_inset(rest, rest.width / 8, 0),
                        page_string(page, STRING_NO_CLASSES),
                        (struct lettering){scaled(page, 38), COLOUR_QUIET, ALIGN_CENTRE});
    }

    struct grid grid = grid_of(page, rest, (struct size){300, roster->count > 9 ? 116 : 160},
                               roster->count, classes->page);
    page->epoch = context->school.roster_epoch;
    for (int i = grid.first; i < grid.end; i++) {
        struct phrase size = phrase_of_int(roster->classes[i].count);
        tile_describe(
            page,
            &(struct tile){{phrase_of("class%d", i).text,
                            roster->classes[i].name,
                            size.text,
                            grid_cell(&grid, i),
                            {VERB_CLASS, i}},
                           .note = page_filled(page, STRING_PUPIL_COUNT, size.text, NULL).text});
    }
    page->epoch = 0;

    struct button tool = purpose == CLASS_TO_REPORT
                             ? button_of(page, "all", STRING_ALL_CLASSES, SYMBOL_PEOPLE, VERB_TOOL)
                             : button_of(page, "add", STRING_NEW_CLASS, SYMBOL_ADD, VERB_TOOL);
    tool.look = BUTTON_MAIN;
    toolbar_describe(
        page, &(struct toolbar){
                  page_string(page, purpose == CLASS_TO_OPEN ? STRING_CLASSES : STRING_WHICH_CLASS),
                  1,
                  {tool},
                  &grid});
}

const struct screen classes_screen = {.name = "classes",
                                      .state_size = sizeof(struct classes),
                                      .locks = true,
                                      .enter = enter,
                                      .describe = describe,
                                      .act = act};
