/* The child who is playing picks their animal, and the hand that they play with. */
#include "screens/handedness.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "ui/animals.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_PICK, VERB_OTHER_HAND };

void avatar_open(struct context *context)
{
    navigator_push(context, &avatar_screen);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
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

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    button_describe_wordless(page, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                             cut_square_left(page, &bar));
    struct button hand =
        button_of(page, "other_hand", STRING_OTHER_HAND, SYMBOL_TAP, VERB_OTHER_HAND);
    hand.control.selected = page->left_handed;
    hand.control.value = page->left_handed ? "left" : "right";
    button_describe(page, hand, rect_cut_right(&bar, scaled(page, is_portrait(page) ? 150 : 250)));
    title_describe(page, rect_inset(bar, scaled(page, GAP), 0),
                   page_string(page, STRING_PICK_ANIMAL));
    int columns = is_portrait(page) ? 5 : 10;
    for (int i = 0; i < ANIMAL_COUNT; i++) {
        struct phrase name = phrase_of("avatar%d", i);
        struct control control = {name.text, .action = {VERB_PICK, i + 1},
                                  .rect = rect_cell(rest, columns, ANIMAL_COUNT / columns, 0, i),
                                  .selected = solo_progress(context)->animal == i + 1};
        int side = min_int(control.rect.width, control.rect.height) / 2 * 2;
        struct rect disc = rect_around(rect_centre(control.rect), side, side);
        if (page_control(page, &control) || control.selected)
            page_ring(page, disc, side, side / 22, COLOUR_PAPER);
        animal_describe(page, rect_grown(disc, -side / 14), i + 1);
    }
}

const struct screen avatar_screen = {
    .name = "avatar", .for_one_player = true, .describe = describe, .act = act};
