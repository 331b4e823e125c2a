/* The teacher's choices for a class round. */
#include "modes/class/classroom.h"
#include "screens/screens.h"
#include "ui/level_picker.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_BACK = CLASS_VERB_COUNT, VERB_LEVEL, VERB_TIMER, VERB_PICK };
enum { CHOICES = 6 };

/* The screen's state is a pointer to the classroom. */
void class_options_open(struct context *context, struct classroom *room)
{
    *(struct classroom **)navigator_push(context, &class_options_screen) = room;
}

static void act(void *state, struct context *context, struct action action)
{
    struct classroom *room = *(struct classroom **)state;
    if (action.verb == VERB_LEVEL)
        room->dealing.level = action.argument;
    else if (action.verb == VERB_TIMER)
        room->chosen_seconds = action.argument;
    else if (action.verb == VERB_PICK)
        class_pick_open(context, room);
    else if (action.verb != VERB_BACK)
        classroom_act(room, action, context->now);
    if (action.verb == VERB_BACK || action.verb == VERB_PREVIOUS)
        navigator_pop(context);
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
    const struct classroom *room = *(struct classroom *const *)state;
    struct rect rest = page_inside(page);
    heading_describe(page, &rest, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                     page_string(page, STRING_OPTIONS));
    struct rect bar = cut_bar_bottom(page, &rest);
    bar = rect_around(rect_centre(bar), min_int(bar.width, scaled(page, 800)), bar.height);
    struct button previous =
        button_of(page, "previous", STRING_PREVIOUS_HAND, SYMBOL_UNDO, VERB_PREVIOUS);
    previous.control.disabled = !classroom_can_go_back(room);
    button_describe(page, previous, rect_cell(bar, 2, 1, scaled(page, GAP), 0));
    button_describe(page, button_of(page, "pick", STRING_PICK_CARDS, SYMBOL_NEW_CARDS, VERB_PICK),
                    rect_cell(bar, 2, 1, scaled(page, GAP), 1));

    level_picker_describe(page, start_row(page, rect_cell(rest, 1, 3, 0, 0), STRING_LEVEL),
                          &context->dealer.levels, context->settings.level, room->dealing.level,
                          VERB_LEVEL);
    describe_choices(page, start_row(page, rect_cell(rest, 1, 3, 0, 1), STRING_TIMER), VERB_TIMER,
                     (int[]){0, 15, 30, 60, 120, 180}, room->chosen_seconds);
    describe_choices(page, start_row(page, rect_cell(rest, 1, 3, 0, 2), STRING_TEAMS), VERB_TEAMS,
                     (int[]){0, 2, 3, 4, 5, 6}, room->team_count);
}

const struct screen class_options_screen = {.name = "class_options",
                                            .state_size = sizeof(struct classroom *),
                                            .stays_up = true,
                                            .describe = describe,
                                            .act = act};
