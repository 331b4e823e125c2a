/* "A class of 30": numbered pupils, with no list at all. */
#include "screens/screen.h"
#include "screens/teacher/edits.h"
#include "screens/teacher/tiles.h"
#include "screens/teacher/typing.h"
#include "ui/listing.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_NAME = LIST_VERB_COUNT, VERB_SIZE, VERB_MAKE };
enum { USUAL_SIZE = 30 };

struct new_class {
    int size;
};

static void set_name(struct context *context, const char *name)
{
    snprintf(context->desk.class_name, sizeof context->desk.class_name, "%.*s", NAME_LIMIT, name);
}

static void enter(void *state, struct context *context)
{
    ((struct new_class *)state)->size = USUAL_SIZE;
    int number = 0;
    do
        set_name(context, string_filled((enum language)context->settings.language,
                                        STRING_CLASS_NUMBER, phrase_of_int(++number).text, NULL)
                              .text);
    while (roster_class_named(&context->school.roster, context->desk.class_name));
}

static void take_name(struct context *context, const char *name)
{
    set_name(context, name);
    context_go_back(context, &new_class_screen);
}

static void act(void *state, struct context *context, struct press press)
{
    struct new_class *new_class = state;
    if (press.verb == VERB_NAME)
        typing_begin(context,
                     (struct typing){STRING_CLASS_NAME, .limit = NAME_LIMIT, .accept = take_name},
                     "");
    else if (press.verb == VERB_SIZE)
        new_class->size = clamp_int(new_class->size + press.argument, 0, CLASS_SIZE_MAX);
    else if (press.verb == VERB_MAKE)
        edit_add_class(context, new_class->size);
    else
        context_go_back(context, &classes_screen);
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
    const struct new_class *new_class = state;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_NEW_CLASS)});
    struct rect rest = toolbar_rest(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 820)),
                       min_int(rest.height, scaled(page, 700)));
    toolbar_describe_note(page, &rest, page_string(page, STRING_NAMES_LATER));
    int gap = scaled(page, 36);
    dial_describe(page,
                  &(struct control){"name", context->desk.class_name,
                                    .rect = rect_cell(rest, 1, 3, gap, 0),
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
                                        .enter = enter,
                                        .describe = describe,
                                        .act = act};
