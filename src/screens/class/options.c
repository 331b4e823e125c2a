/* The teacher's choices for a class round. */
#include "screens/screen.h"
#include "ui/level_picker.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_LEVEL, VERB_TIMER, VERB_TEAMS, VERB_PICK, VERB_PREVIOUS };
enum { CHOICES = 6 };

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_LEVEL)
        context->class_options.level = press.argument;
    else if (press.verb == VERB_TIMER)
        context->class_options.timer_seconds = press.argument;
    else if (press.verb == VERB_TEAMS)
        context->class_options.teams = press.argument;
    else if (press.verb == VERB_PICK)
        context_go(context, &class_pick_screen);
    else
        context_go_back(context, &class_screen);
    context->class_options.wants_previous = press.verb == VERB_PREVIOUS;
    if (context->class_options.teams == 0)
        context->teams = (struct teams){0};
}

/* Writes a row's label, and returns the place for its choices. */
static struct rect start_row(struct page *page, struct rect row, enum string label)
{
    int height = scaled_control(page, 96);
    bool portrait = is_portrait(page);
    row = rect_around(rect_centre(row), row.width, height + (portrait ? scaled(page, 64) : 0));
    row = rect_inset(row, portrait ? 0 : scaled(page, 40), 0);
    struct rect place = portrait
                            ? rect_cut_top(&row, scaled(page, 64))
                            : rect_cut_left(&row, row.width - CHOICES * scaled(page, 130 + GAP));
    page_text(page, place, page_string(page, label),
              (struct lettering){scaled(page, 36), COLOUR_QUIET, ALIGN_LEFT});
    return row;
}

static void describe_choices(struct page *page, struct rect row, int verb,
                             const int values[CHOICES], int chosen)
{
    for (int i = 0; i < CHOICES; i++) {
        struct phrase text = verb == VERB_TIMER
                                 ? phrase_of("%d:%02d", values[i] / 60, values[i] % 60)
                                 : phrase_of_int(values[i]);
        struct phrase name = phrase_of("%s%d", verb == VERB_TIMER ? "timer" : "teams", values[i]);
        struct control control = {name.text, values[i] ? text.text : page_string(page, STRING_OFF),
                                  .action = {verb, values[i]}, .selected = values[i] == chosen};
        button_describe(page, (struct button){.control = control},
                        rect_cell(row, CHOICES, 1, scaled(page, is_portrait(page) ? 5 : GAP), i));
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    struct rect rest = page_inside(page);
    heading_describe(page, &rest, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                     page_string(page, STRING_OPTIONS));
    struct rect bar = cut_bar_bottom(page, &rest);
    bar = rect_around(rect_centre(bar), min_int(bar.width, scaled(page, 800)), bar.height);
    struct button previous =
        button_of(page, "previous", STRING_PREVIOUS_HAND, SYMBOL_UNDO, VERB_PREVIOUS);
    previous.control.disabled = !context->class_options.has_previous;
    button_describe(page, previous, rect_cell(bar, 2, 1, scaled(page, GAP), 0));
    button_describe(page, button_of(page, "pick", STRING_PICK_CARDS, SYMBOL_NEW_CARDS, VERB_PICK),
                    rect_cell(bar, 2, 1, scaled(page, GAP), 1));

    level_picker_describe(page, context, start_row(page, rect_cell(rest, 1, 3, 0, 0), STRING_LEVEL),
                          context->class_options.level, VERB_LEVEL);
    describe_choices(page, start_row(page, rect_cell(rest, 1, 3, 0, 1), STRING_TIMER), VERB_TIMER,
                     (int[]){0, 15, 30, 60, 120, 180}, context->class_options.timer_seconds);
    describe_choices(page, start_row(page, rect_cell(rest, 1, 3, 0, 2), STRING_TEAMS), VERB_TEAMS,
                     (int[]){0, 2, 3, 4, 5, 6}, context->class_options.teams);
}

const struct screen class_options_screen = {
    .name = "class_options", .stays_up = true, .describe = describe, .act = act};
