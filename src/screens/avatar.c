/* The child who is playing picks their animal, and the hand that they play with. At home they
 * can type their name here, and a new child begins here. */
#include <stdio.h>

#include "jobs/edit.h"
#include "screens/await.h"
#include "screens/handedness.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/teacher/typing.h"
#include "ui/animals.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_PICK, VERB_OTHER_HAND, VERB_NAME };

struct avatar {
    enum turn turn;
    void (*chosen)(struct context *context, int animal); /* only for a newcomer */
};

void avatar_open_for_newcomer(struct context *context, enum turn turn,
                              void (*chosen)(struct context *context, int animal))
{
    *(struct avatar *)navigator_push(context, &avatar_screen) = (struct avatar){turn, chosen};
}

void avatar_open(struct context *context)
{
    navigator_push(context, &avatar_screen);
}

static void on_named(struct context *context, const void *job)
{
    const struct pupil *pupil =
        roster_pupil(&context->school.roster, ((const struct edit *)job)->id);
    if (pupil)
        context->players.solo.person = pupil->person;
    navigator_pop_to(context, &avatar_screen);
    navigator_pop(context);
}

static void take_name(struct context *context, const char *name)
{
    struct edit edit = job_edit(EDIT_RENAME_PUPIL, context->players.solo.id, "");
    edit.person = context->players.solo.person;
    snprintf(edit.person.name, sizeof edit.person.name, "%s", name);
    await_job(context, &edit.job, sizeof edit, on_named);
}

static void act(void *state, struct context *context, struct action action)
{
    const struct avatar *avatar = state;
    if (action.verb == VERB_PICK && avatar->chosen) {
        avatar->chosen(context, action.argument);
        return;
    }
    if (action.verb == VERB_NAME) {
        const struct person *person = &context->players.solo.person;
        typing_open(
            context,
            (struct typing_request){STRING_NAME, NAME_LIMIT, take_name, person->number[0] != '\0'},
            person->name);
        return;
    }
    if (action.verb == VERB_OTHER_HAND) {
        handedness_switch(context);
        return;
    }
    if (action.verb == VERB_PICK) {
        player_progress(context, &context->players.solo)->animal = action.argument;
        player_save_progress(context, context->players.solo.id);
    }
    navigator_pop(context);
}

static bool is_in_family(const struct context *context, int animal)
{
    const struct school_class *family = players_family(context);
    for (int i = 0; i < family->count && context_is_home(context); i++) {
        if (family->pupils[i].progress.animal == animal)
            return true;
    }
    return false;
}

static void describe_tools(struct page *page, const struct context *context, struct rect *bar)
{
    int width = scaled(page, is_portrait(page) ? 150 : 250);
    struct button hand =
        button_of(page, "other_hand", STRING_OTHER_HAND, SYMBOL_TAP, VERB_OTHER_HAND);
    hand.control.selected = page->left_handed;
    hand.control.value = page->left_handed ? "left" : "right";
    button_describe(page, hand, rect_cut_right(bar, width));
    if (page->is_home && context->players.solo.id != NOBODY) {
        rect_cut_right(bar, scaled(page, GAP));
        button_describe(page, button_of(page, "name", STRING_NAME, SYMBOL_PENCIL, VERB_NAME),
                        rect_cut_right(bar, width));
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct avatar *avatar = state;
    struct view whole = page_enter(page, page_bounds(page), avatar->turn);
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    button_describe_wordless(page, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                             cut_square_left(page, &bar));
    if (!avatar->chosen)
        describe_tools(page, context, &bar);
    title_describe(page, rect_inset(bar, scaled(page, GAP), 0),
                   page_string(page, STRING_PICK_ANIMAL));
    int columns = is_portrait(page) ? 5 : 10;
    for (int i = 0; i < ANIMAL_COUNT; i++) {
        struct phrase name = phrase_of("avatar%d", i);
        struct control control = {name.text, .action = {VERB_PICK, i + 1},
                                  .rect = rect_cell(rest, columns, ANIMAL_COUNT / columns, 0, i),
                                  .selected =
                                      !avatar->chosen && solo_progress(context)->animal == i + 1};
        int side = min_int(control.rect.width, control.rect.height) / 2 * 2;
        struct rect disc = rect_around(rect_centre(control.rect), side, side);
        if (page_control(page, &control) || control.selected)
            page_ring(page, disc, side, side / 22, COLOUR_PAPER);
        /* A brother's or a sister's animal is faint, so that each child takes another. */
        page->opacity = !control.selected && is_in_family(context, i + 1) ? 0.3F : 1;
        animal_describe(page, rect_grown(disc, -side / 14), i + 1);
        page->opacity = 1;
    }
    page->view = whole;
}

const struct screen avatar_screen = {.name = "avatar",
                                     .state_size = sizeof(struct avatar),
                                     .for_one_player = true,
                                     .describe = describe,
                                     .act = act};
