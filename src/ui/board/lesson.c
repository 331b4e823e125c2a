#include "ui/board/lesson.h"

#include <math.h>

#include "game/solver.h"
#include "ui/board/feedback_view.h"
#include "ui/board/view.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { NODS = 3 };
static const int64_t nod_duration = 500 * MILLISECOND;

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

struct target {
    struct phrase name;
    struct rect rect;
};

static struct target sign_target(int operation, const struct board_layout *layout)
{
    return (struct target){phrase_of("%s", operator_name((enum operation)operation)),
                           layout->operators[operation]};
}

/* Returns a sign with which the picked pair can still win, or NO_OPERATION. */
static int sign_for_pair(const struct play *play)
{
    for (int operation = 0; operation < play->rules.operations; operation++) {
        struct move move = play_move_of_pair(play, (enum operation)operation);
        struct board after;
        if (board_apply(&play->board, &play->rules, move, &after) == VERDICT_PLAYED &&
            solver_can_win(&after, &play->rules))
            return operation;
    }
    return NO_OPERATION;
}

static struct target next_tap(const struct play *play, struct move move,
                              const struct board_layout *layout)
{
    bool commutes = move.operation == OPERATION_ADD || move.operation == OPERATION_MUL;
    if (commutes && play->selected == move.second)
        move = (struct move){move.second, move.operation, move.first};

    int slot = move.first;
    int operation = play->operation; /* A chosen sign must be dropped before a new first card. */
    if (play->selected == move.first) {
        slot = move.second;
        operation = play->operation == (int)move.operation ? NO_OPERATION : (int)move.operation;
    }
    if (operation == NO_OPERATION)
        return (struct target){phrase_of("card%d", slot), layout->slots[slot]};
    return sign_target(operation, layout);
}

static struct target target_of(const struct play *play, const struct board_layout *layout,
                               struct rect undo_button)
{
    struct target undo = {{"undo"}, undo_button};
    if (play->partner != NO_SLOT) {
        int operation = sign_for_pair(play);
        return operation == NO_OPERATION ? undo : sign_target(operation, layout);
    }
    struct hint hint = plainest_hint(play);
    return hint.kind == HINT_STEP ? next_tap(play, hint.move, layout) : undo;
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
    struct target target = target_of(play, layout, undo_button);
    page_label(page, "pointer", target.rect, NULL, target.name.text);

    int64_t since =
        clock_later(clock_later(play->change.since, play->selected_since), play->early_sign_at);
    float progress = page_progress(page, since, NODS * nod_duration);
    int size = layout->operators[0].height * 52 / 100;
    int nod = round_int(ease_bump(fmodf(progress * NODS, 1)) * (float)size / 6);
    struct rect disc = rect_around((struct point){rect_right(target.rect) + size / 12,
                                                  rect_bottom(target.rect) - size * 2 / 5},
                                   size, size);
    disc = rect_moved(disc, -nod, -nod);
    page_ring(page, rect_grown(target.rect, size / 8 + nod / 2),
              target.rect.width == target.rect.height ? target.rect.width : size * 2 / 5, size / 10,
              COLOUR_SKY);
    page_box(page, disc, size, COLOUR_SKY);
    page_text(page, disc, SYMBOL_TAP,
              (struct lettering){size * 62 / 100, COLOUR_INK, ALIGN_CENTRE});
}
