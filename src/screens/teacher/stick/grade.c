/* Lets the teacher tick the classes to import from a list that holds several. */
#include "roster/list.h"
#include "screens/screens.h"
#include "ui/listing.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_TICK = LIST_VERB_COUNT, VERB_ALL };

struct grade {
    const struct class_list *list;
    bool *ticked;
    int page;
};

void grade_open(struct context *context, const struct class_list *list, bool *ticked)
{
    struct grade *grade = navigator_push(context, &grade_screen);
    grade->list = list;
    grade->ticked = ticked;
}

static bool all_are_ticked(const struct grade *grade)
{
    for (int i = 0; i < grade->list->class_count; i++) {
        if (!grade->ticked[i])
            return false;
    }
    return true;
}

static void act(void *state, struct context *context, struct action action)
{
    struct grade *grade = state;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_LIST_PAGE) {
        grade->page = action.argument;
    } else if (action.verb == VERB_TICK) {
        grade->ticked[action.argument] = !grade->ticked[action.argument];
    } else {
        bool tick = !all_are_ticked(grade);
        for (int i = 0; i < grade->list->class_count; i++)
            grade->ticked[i] = tick;
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct grade *grade = state;
    const struct class_list *list = grade->list;
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, page_string(page, STRING_TICK_CLASSES));
    struct grid grid = grid_of(page, rest, (struct size){300, list->class_count > 9 ? 116 : 160},
                               list->class_count, grade->page);
    for (int i = grid.first; i < grid.end; i++) {
        struct phrase size = phrase_of_int(list->classes[i].count);
        struct rect cell = grid_cell(&grid, i);
        tile_describe(page, &(struct tile){
                                {phrase_of("class%d", i).text,
                                 list->classes[i].name,
                                 grade->ticked[i] ? "1" : "0",
                                 cell,
                                 {VERB_TICK, i}},
                                .symbol = SYMBOL_PEOPLE,
                                .note = page_filled(page, STRING_PUPIL_COUNT, size.text, NULL).text,
                                .fill = grade->ticked[i] ? COLOUR_MINT : 0});
        struct rect corner = rect_cut_left(&cell, scaled(page, 52));
        if (grade->ticked[i])
            page_text(page, rect_cut_bottom(&corner, scaled(page, 48)), SYMBOL_TICK,
                      (struct lettering){scaled(page, 36), COLOUR_INK, ALIGN_CENTRE});
    }
    struct button all = button_of(page, "all", STRING_ALL_CLASSES, SYMBOL_PEOPLE, VERB_ALL);
    struct button done =
        button_of(page, "done", STRING_CLASSES_TICKED, SYMBOL_NEXT, VERB_LIST_BACK);
    done.look = BUTTON_MAIN;
    toolbar_describe(
        page, &(struct toolbar){page_string(page, STRING_WHICH_CLASSES), 2, {all, done}, &grid});
}

const struct screen grade_screen = {.name = "grade",
                                    .state_size = sizeof(struct grade),
                                    .locks = true,
                                    .describe = describe,
                                    .act = act};
