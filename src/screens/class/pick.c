/* The teacher picks the cards of the next hand, and sees how many ways it has before using it. */
#include "modes/class/classroom.h"
#include "screens/screens.h"
#include "ui/board/card_view.h"
#include "ui/board/way_tiles.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_RANK, VERB_UNDO_RANK, VERB_USE };

struct pick {
    struct classroom *room;
    int count;
    int ranks[HAND_MAX];
    struct ways ways; /* once the hand is complete */
};

void class_pick_open(struct context *context, struct classroom *room)
{
    ((struct pick *)navigator_push(context, &class_pick_screen))->room = room;
}

static void act(void *state, struct context *context, struct action action)
{
    struct pick *pick = state;
    if (action.verb == VERB_RANK)
        pick->ranks[pick->count++] = action.argument;
    struct hand hand = hand_of_ranks(pick->ranks, pick->count);
    if (action.verb == VERB_RANK && pick->count == context_rules(context)->cards) {
        ways_find(&hand, context_rules(context), &pick->ways);
    } else if (action.verb == VERB_UNDO_RANK) {
        pick->count--;
    } else if (action.verb == VERB_USE) {
        classroom_deal(pick->room, &hand, context->now, context->now);
        navigator_pop_to(context, &class_screen);
    } else if (action.verb == VERB_BACK) {
        navigator_pop(context);
    }
}

static void describe_keys(struct page *page, const struct pick *pick, bool complete,
                          struct rect *rest)
{
    int gap = scaled(page, GAP);
    int columns = is_portrait(page) ? 5 : 7;
    int rows = RANK_MAX / columns + 1;
    struct rect keys = rect_cut_bottom(rest, rows * (scaled_control(page, BAR_HEIGHT) + gap) - gap);
    for (int rank = 1; rank <= RANK_MAX; rank++) {
        struct phrase name = phrase_of("rank%d", rank);
        struct phrase text = phrase_of_int(rank);
        struct control key = {name.text, text.text, .action = {VERB_RANK, rank},
                              .disabled = complete};
        button_describe(page, (struct button){.control = key},
                        rect_cell(keys, columns, rows, gap, rank - 1));
    }
    struct button undo = button_of(page, "undo", STRING_UNDO, SYMBOL_UNDO, VERB_UNDO_RANK);
    undo.control.disabled = pick->count == 0;
    button_describe_wordless(page, undo, rect_cell(keys, columns, rows, gap, RANK_MAX));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct pick *pick = state;
    bool complete = pick->count == context_rules(context)->cards;
    struct hand hand = hand_of_ranks(pick->ranks, pick->count);
    struct rect rest = page_inside(page);
    struct phrase title =
        complete ? way_count_phrase(page, context_rules(context), &hand, pick->ways.count)
                 : phrase_of("%s", page_string(page, STRING_PICK_CARDS));
    heading_describe(page, &rest, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                     title.text);
    struct button use = button_of(page, "use", STRING_USE_THESE, SYMBOL_TICK, VERB_USE);
    use.look = BUTTON_MAIN;
    use.control.disabled = !complete;
    struct rect bar = cut_bar_bottom(page, &rest);
    button_describe(page, use, rect_around(rect_centre(bar), scaled(page, 420), bar.height));
    describe_keys(page, pick, complete, &rest);

    rect_cut_bottom(&rest, scaled(page, 24));
    struct board_layout layout = {0};
    board_layout_cards(&layout, rest, context_rules(context)->cards);
    for (int i = 0; i < context_rules(context)->cards; i++) {
        if (i < hand.count)
            card_describe(page, &(struct card_face){.dealt = true, .card = hand.cards[i]},
                          &(struct card_pose){.rect = layout.slots[i]});
        else
            card_describe_empty_slot(page, layout.slots[i]);
    }
}

const struct screen class_pick_screen = {.name = "class_pick",
                                         .stays_up = true,
                                         .state_size = sizeof(struct pick),
                                         .describe = describe,
                                         .act = act};
