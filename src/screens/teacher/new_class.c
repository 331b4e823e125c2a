/* Makes "a class of 30": numbered pupils, with no list at all. */
#include "jobs/edit.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/tiles.h"
#include "screens/teacher/typing.h"
#include "ui/listing.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_NAME = LIST_VERB_COUNT, VERB_SIZE, VERB_MAKE };
enum { USUAL_SIZE = 30 };

struct new_class {
    char name[NAME_LIMIT + 1];
    int size;
};

static void set_name(struct context *context, const char *name)
{
    struct new_class *new_class = navigator_state(context, &new_class_screen);
    snprintf(new_class->name, sizeof new_class->name, "%.*s", NAME_LIMIT, name);
}

void new_class_open(struct context *context)
{
    struct new_class *new_class = navigator_push(context, &new_class_screen);
    new_class->size = USUAL_SIZE;
    int number = 0;
    do
        set_name(context, string_filled(context_language(context), STRING_CLASS_NUMBER,
                                        phrase_of_int(++number).text, NULL)
                              .text);
    while (roster_class_named(&context->school.roster, new_class->name));
}

static void take_name(struct context *context, const char *name)
{
    set_name(context, name);
    navigator_pop(context);
}

static void on_made(struct context *context, const void *job)
{
    navigator_pop(context);
    glance_open(context, ((const struct edit *)job)->id);
}

static void act(void *state, struct context *context, struct action action)
{
    struct new_class *new_class = state;
    if (action.verb == VERB_NAME) {
        typing_open(context, (struct typing_request){STRING_CLASS_NAME, NAME_LIMIT, take_name}, "");
    } else if (action.verb == VERB_SIZE) {
        new_class->size = clamp_int(new_class->size + action.argument, 0, CLASS_SIZE_MAX);
    } else if (action.verb == VERB_MAKE) {
        struct edit edit = job_edit(EDIT_ADD_CLASS, NOBODY, new_class->name);
        edit.count = new_class->size;
        await_job(context, &edit.job, sizeof edit, on_made);
    } else {
        navigator_pop(context);
    }
}

static void describe_size(struct page *page, struct rect row, int size)
{
    static const struct {
        const char *name, *text;
        int step;
    } steps[] = {{"fewer10", "−10", -10},
                 {"fewer", "−1", -1},
                 {0},
                 {"more", "+1", 1},
                 {"more10", "+10", 10}};
    struct phrase number = phrase_of_int(size);
    for (int i = 0; i < LENGTH(steps); i++) {
        struct rect cell = rect_cell(row, LENGTH(steps), 1, scaled(page, GAP), i);
        if (steps[i].name) {
            button_describe(page,
                            (struct button){{steps[i].name, steps[i].text,
                                             .action = {VERB_SIZE, steps[i].step}}},
                            cell);
            continue;
        }
        page_label(page, "size", cell, number.text, number.text);
        page_text(page, cell, number.text,
                  (struct lettering){scaled(page, 84), COLOUR_GOLD, ALIGN_CENTRE});
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct new_class *new_class = state;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_NEW_CLASS)});
    struct rect rest = toolbar_rest(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 820)),
                       min_int(rest.height, scaled(page, 700)));
    toolbar_describe_note(page, &rest, page_string(page, STRING_NAMES_LATER));
    int gap = scaled(page, 36);
    dial_describe(page,
                  &(struct control){"name", new_class->name, .rect = rect_cell(rest, 1, 3, gap, 0),
                                    .action = {VERB_NAME, 0}},
                  STRING_CLASS_NAME, 0, 0);
    describe_size(page, rect_cell(rest, 1, 3, gap, 1), new_class->size);
    struct phrase label =
        page_filled(page, STRING_MAKE_CLASS, phrase_of_int(new_class->size).text, NULL);
    button_describe(
        page,
        (struct button){{"make", label.text, .action = {VERB_MAKE, 0}}, SYMBOL_PEOPLE, BUTTON_MAIN},
        rect_cell(rest, 1, 3, gap, 2));
}

const struct screen new_class_screen = {.name = "new_class",
                                        .state_size = sizeof(struct new_class),
                                        .locks = true,
                                        .describe = describe,
                                        .act = act};
