/* The list of classes, where the teacher opens one, or chooses one for a report or an import. */
#include "jobs/query.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_CLASS = LIST_VERB_COUNT, VERB_TOOL };

struct classes {
    enum class_purpose purpose;
    void (*chosen)(struct context *context, const struct school_class *chosen);
    int page;
    int guests;
};

static void on_counted(struct context *context, const void *job)
{
    struct classes *classes = navigator_state(context, &classes_screen);
    classes->guests = ((const struct query *)job)->guests;
}

void classes_open(struct context *context, enum class_purpose purpose,
                  void (*chosen)(struct context *context, const struct school_class *chosen))
{
    *(struct classes *)navigator_push(context, &classes_screen) = (struct classes){purpose, chosen};
    struct query query = job_query(QUERY_GUESTS, NOBODY);
    await_contents(context, &query.job, sizeof query, on_counted);
}

void classes_choose(struct context *context, enum class_purpose purpose,
                    void (*chosen)(struct context *context, const struct school_class *chosen))
{
    const struct roster *roster = &context->school.roster;
    if (roster->count == 0)
        notice_warn(context, &(struct message){.words = STRING_NO_CLASSES});
    else if (roster->count == 1)
        chosen(context, &roster->classes[0]);
    else
        classes_open(context, purpose, chosen);
}

static void act(void *state, struct context *context, struct action action)
{
    struct classes *classes = state;
    if (action.verb == VERB_LIST_BACK)
        navigator_pop(context);
    else if (action.verb == VERB_LIST_PAGE)
        classes->page = action.argument;
    else if (action.verb == VERB_CLASS)
        classes->chosen(context, &context->school.roster.classes[action.argument]);
    else
        classes->chosen(context, NULL);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct classes *classes = state;
    const struct roster *roster = &context->school.roster;
    enum class_purpose purpose = classes->purpose;
    struct rect rest = toolbar_rest(page);
    if (purpose == CLASS_TO_OPEN)
        toolbar_describe_note(
            page, &rest,
            page_filled(page, STRING_GUESTS_HANDS, phrase_of_int(classes->guests).text, NULL).text);
    if (roster->count == 0 && purpose == CLASS_TO_OPEN) {
        page_label(page, "empty", rest, page_string(page, STRING_NO_CLASSES), NULL);
        prose_paragraph(page, rect_inset(rest, rest.width / 8, 0),
                        page_string(page, STRING_NO_CLASSES),
                        (struct lettering){scaled(page, 38), COLOUR_QUIET, ALIGN_CENTRE});
    }

    struct grid grid = grid_of(page, rest, (struct size){300, roster->count > 9 ? 116 : 160},
                               roster->count, classes->page);
    for (int i = grid.first; i < grid.end; i++) {
        page->epoch = (unsigned)roster->classes[i].id;
        struct phrase size = phrase_of_int(roster->classes[i].count);
        tile_describe(
            page,
            &(struct tile){{phrase_of("class%d", i).text,
                            roster->classes[i].name,
                            size.text,
                            grid_cell(&grid, i),
                            {VERB_CLASS, i}},
                           .symbol = SYMBOL_PEOPLE,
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
                  purpose != CLASS_TO_SET_WORK,
                  {tool},
                  &grid});
}

const struct screen classes_screen = {.name = "classes",
                                      .state_size = sizeof(struct classes),
                                      .locks = true,
                                      .describe = describe,
                                      .act = act};
