#include "ui/board/lesson.h"

#include "ui/board/feedback_view.h"
#include "ui/board/pointer.h"
#include "ui/board/view.h"
#include "ui/symbols.h"
#include "ui/theme.h"

/* Adds up from the left, or from the card that the child chose, for as long as that can win. */
static struct hint plainest_hint(const struct play *play)
{
    struct move move = {play->selected, OPERATION_ADD, NO_SLOT};
    struct fraction total = fraction_whole(0);
    for (int slot = 0; slot < HAND_MAX; slot++) {
        const struct term *term = board_term(&play->board, slot);
        if (!term)
            continue;
        fraction_combine(total, OPERATION_ADD, term->value, &total);
        if (move.first == NO_SLOT)
            move.first = slot;
        else if (move.second == NO_SLOT && slot != move.first)
            move.second = slot;
    }
    if (fraction_equal(total, fraction_whole(play->rules.target)))
        return (struct hint){.kind = HINT_STEP, .move = move};
    return hint_for_board(&play->board, &play->rules);
}

void lesson_describe(struct page *page, const struct play *play, const struct board_layout *layout,
                     struct rect undo_button)
{
    board_describe_operators(page, play, layout);
    board_describe_guided_cards(page, play, layout);
    if (!feedback_describe_news(page, play, layout->feedback) &&
        !feedback_describe_use_all(page, play, layout->feedback, "follow"))
        pill_describe(page, layout->feedback,
                      &(struct pill){"prompt", SYMBOL_TAP, page_string(page, STRING_FOLLOW),
                                     "follow", page->palette.panel, COLOUR_QUIET, NULL});
    if (!play_takes_moves(play) || play->advice != ADVICE_OFF)
        return;
    pointer_describe(page, layout, pointed_by_hint(play, plainest_hint(play), layout, undo_button),
                     play_last_change(play));
}
