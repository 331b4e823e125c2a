#include "screens/class/pick_view.h"

#include "screens/class/prepared.h"
#include "ui/board/card_view.h"
#include "ui/board/layout.h"
#include "ui/board/way_tiles.h"
#include "ui/prose.h"
#include "ui/symbols.h"

static bool is_hand(const struct pick *pick)
{
    return pick->picked.hand.count >= HAND_MIN;
}

static bool is_listed(const struct pick *pick)
{
    return hand_list_find(pick->list, &pick->picked) != NOT_LISTED;
}

bool pick_can_add(const struct pick *pick, const struct context *context)
{
    return is_hand(pick) && pick->list->count < HAND_LIST_MAX && !is_listed(pick) &&
           (pick->room ? prepared_of(context)->is_known : pick->ways > 0);
}

static struct phrase title_of(const struct page *page, const struct pick *pick)
{
    if (pick->peeks || (!pick->room && is_hand(pick) && !is_listed(pick)))
        return way_count_phrase(page, &pick->picked.rules, &pick->picked.hand, pick->ways);
    enum string words = is_listed(pick)                      ? STRING_ALREADY_LISTED
                        : pick->list->count == HAND_LIST_MAX ? STRING_LIST_IS_FULL
                                                             : STRING_PICK_TWO_TO_FOUR;
    return phrase_of("%s", page_string(page, words));
}

static void describe_heading(struct page *page, const struct pick *pick, struct rect bar)
{
    button_describe_wordless(page,
                             button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_LIST_BACK),
                             cut_square_left(page, &bar));
    struct button peek = button_of(page, "peek", STRING_PEEK, SYMBOL_EYE, VERB_PEEK);
    peek.control.disabled = !is_hand(pick);
    peek.control.selected = pick->peeks;
    struct rect corner = cut_square_right(page, &bar);
    if (pick->room)
        button_describe(page, peek, corner);
    struct phrase title = title_of(page, pick);
    page_label(page, "title", bar, title.text, NULL);
    prose_paragraph(page, bar, title.text,
                    (struct lettering){scaled(page, 46), COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe_buttons(struct page *page, const struct pick *pick,
                             const struct context *context, struct rect bar)
{
    struct phrase count = phrase_of_int(pick->list->count);
    struct phrase list = page_filled(page, STRING_LIST_OF, count.text, NULL);
    struct button buttons[] = {
        {{"list", list.text, count.text, .action = {VERB_OPEN_LIST},
          .disabled = pick->list->count == 0},
         SYMBOL_WAYS},
        button_of(page, "add", STRING_ADD_TO_LIST, SYMBOL_ADD, VERB_ADD_HAND),
        button_of(page, "use", pick->room ? STRING_USE_THESE : STRING_LIST_DONE, SYMBOL_TICK,
                  VERB_USE)};
    buttons[1].control.disabled = !pick_can_add(pick, context);
    /* For a task, Done takes the picked hand along, and never drops cards unasked. */
    buttons[2].control.disabled = pick->room ? !is_hand(pick)
                                  : pick->picked.hand.count == 0
                                      ? pick->list->count == 0
                                      : !pick_can_add(pick, context) && !is_listed(pick);
    buttons[2].look = BUTTON_MAIN;
    for (int i = 0; i < LENGTH(buttons); i++)
        button_describe(page, buttons[i], rect_cell(bar, LENGTH(buttons), 1, scaled(page, GAP), i));
}

static void describe_keys(struct page *page, const struct hand *hand, struct rect *rest)
{
    int gap = scaled(page, GAP);
    int columns = is_portrait(page) ? 5 : 7;
    int rows = RANK_MAX / columns + 1;
    struct rect keys = rect_cut_bottom(rest, rows * (scaled_control(page, BAR_HEIGHT) + gap) - gap);
    for (int rank = 1; rank <= RANK_MAX; rank++) {
        struct phrase name = phrase_of("rank%d", rank);
        struct phrase text = phrase_of_int(rank);
        struct control key = {name.text, text.text, .action = {VERB_RANK, rank},
                              .disabled = hand->count == HAND_MAX};
        button_describe_wordless(page, (struct button){key, text.text},
                                 rect_cell(keys, columns, rows, gap, rank - 1));
    }
    struct button undo = button_of(page, "undo", STRING_UNDO, SYMBOL_UNDO, VERB_UNDO_RANK);
    undo.control.disabled = hand->count == 0;
    button_describe_wordless(page, undo, rect_cell(keys, columns, rows, gap, RANK_MAX));
}

static void describe_picker(struct page *page, const struct pick *pick,
                            const struct context *context)
{
    const struct hand *hand = &pick->picked.hand;
    struct rect rest = page_inside(page);
    describe_heading(page, pick, cut_bar_top(page, &rest));
    describe_buttons(page, pick, context, cut_bar_bottom(page, &rest));
    describe_keys(page, hand, &rest);
    rect_cut_bottom(&rest, scaled(page, 24));
    if (pick->room && prepared_of(context)->is_unsaved)
        toolbar_describe_note(page, &rest, page_string(page, STRING_LIST_UNSAVED));
    if (!pick->room && pick->needs_fractions)
        toolbar_describe_note(page, &rest, page_string(page, STRING_ALLOW_FRACTIONS));
    struct board_layout layout = {0};
    board_layout_cards(&layout, rest, HAND_MAX);
    for (int i = 0; i < HAND_MAX; i++) {
        if (i < hand->count)
            card_describe(page, &(struct card_face){.dealt = true, .card = hand->cards[i]},
                          &(struct card_pose){.rect = layout.slots[i]});
        else
            card_describe_empty_slot(page, layout.slots[i]);
    }
}

/* A tile tells nothing of the hand's ways, since the class may be watching. */
static void describe_tile(struct page *page, const struct pick *pick, int index, int usual_target,
                          struct rect rect)
{
    const struct listed_hand *listed = &pick->list->all[index];
    struct phrase ranks = hand_phrase(&listed->hand);
    struct phrase number = phrase_of("%d/%d", index + 1, pick->list->count);
    if (listed->rules.target != usual_target)
        phrase_append(
            &number, " · %s",
            page_filled(page, STRING_MAKE_TARGET, phrase_of_int(listed->rules.target).text, NULL)
                .text);
    uint32_t ink = button_describe_box(page,
                                       &(struct control){phrase_of("hand%d", index).text,
                                                         ranks.text,
                                                         ranks.text,
                                                         rect,
                                                         {VERB_SELECT_HAND, index},
                                                         .selected = index == pick->selected},
                                       false);
    if (index == pick->selected) /* White cards would be lost on a selected button's white. */
        page_box(page, rect_grown(rect, -scaled(page, 4)), scaled(page, 22), COLOUR_GOLD);
    rect = rect_grown(rect, -scaled(page, 12));
    page_text(page, rect_cut_top(&rect, scaled(page, 40)), number.text,
              (struct lettering){scaled(page, 28), ink, ALIGN_CENTRE});
    /* Every tile's cards are of one size, however many it has. */
    card_describe_row(
        page, &listed->hand,
        rect_around(rect_centre(rect), rect.width * listed->hand.count / HAND_MAX, rect.height));
}

static void describe_list(struct page *page, const struct pick *pick, const struct context *context)
{
    struct grid grid =
        grid_of(page, toolbar_rest(page), (struct size){290, 150}, pick->list->count, pick->page);
    struct toolbar toolbar = {
        page_string(page, STRING_PREPARED_HANDS),
        3,
        {button_of(page, "clear", STRING_CLEAR_LIST, SYMBOL_BIN, VERB_CLEAR_LIST),
         button_of(page, "remove", STRING_REMOVE_HAND, SYMBOL_CROSS, VERB_REMOVE_HAND),
         pick->room ? button_of(page, "start", STRING_START_LIST, SYMBOL_PLAY, VERB_USE_LIST)
                    : button_of(page, "use", STRING_LIST_DONE, SYMBOL_TICK, VERB_USE_LIST)},
        &grid};
    toolbar.tools[1].control.disabled = pick->selected == NOT_LISTED;
    toolbar.tools[2].look = BUTTON_MAIN;
    toolbar_describe(page, &toolbar);
    for (int i = grid.first; i < grid.end; i++)
        describe_tile(page, pick, i, context_rules(context)->target, grid_cell(&grid, i));
}

void pick_describe(const void *state, const struct context *context, struct page *page)
{
    const struct pick *pick = state;
    (pick->shows_list ? describe_list : describe_picker)(page, pick, context);
}
