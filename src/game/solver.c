#include "game/solver.h"

#include <stddef.h>

struct search {
    const struct rules *rules;
    void (*visit)(const struct expression *play, void *context);
    void *context;
};

/* A step of the same kind needs no brackets on the left: 2 × 3 × 4, not 4 × (2 × 3). Any other step
 * goes before a card, so that an expression reads in the order in which it was played. */
static int left_priority(const struct term *term, enum operation operation)
{
    if (term_is_card(term))
        return 0;
    return operation_is_additive(term->operation) == operation_is_additive(operation) ? 2 : 1;
}

/* Of a + b and b + a, just one passes. The slots decide only between equal cards. */
static bool is_right_way_round(const struct board *board, struct move move)
{
    const struct term *left = board_term(board, move.first);
    const struct term *right = board_term(board, move.second);
    int lead = left_priority(left, move.operation) - left_priority(right, move.operation);
    if (lead == 0 && term_is_card(left))
        lead = left->value.numerator - right->value.numerator;
    return lead != 0 ? lead > 0 : board->slots[move.first] < board->slots[move.second];
}

static int play_on(const struct board *board, const struct search *search);

static bool makes(int target, struct fraction left, enum operation operation, struct fraction right)
{
    struct fraction result;
    return fraction_combine(left, operation, right, &result) && result.numerator == target &&
           result.denominator == 1;
}

static int play_pair(const struct board *board, int first, int second, const struct search *search)
{
    struct fraction left = board_term(board, first)->value;
    struct fraction right = board_term(board, second)->value;
    bool is_last = board_cards_left(board) == 2;
    int plays = 0;
    for (int operation = 0; operation < search->rules->operations; operation++) {
        struct move move = {first, (enum operation)operation, second};
        /* Most moves are last moves, and nearly all of those miss: they need no new board. */
        if (is_last && !makes(search->rules->target, left, move.operation, right))
            continue;
        if (operation_commutes(move.operation) && !is_right_way_round(board, move))
            continue;
        struct board after;
        if (board_apply(board, search->rules, move, &after) == VERDICT_PLAYED)
            plays += play_on(&after, search);
    }
    return plays;
}

static int play_on(const struct board *board, const struct search *search)
{
    if (board_cards_left(board) == 1) {
        bool won = board_is_won(board, search->rules);
        if (won && search->visit)
            search->visit(&board->expression, search->context);
        return won;
    }

    int plays = 0;
    for (int first = 0; first < HAND_MAX; first++) {
        for (int second = 0; second < HAND_MAX; second++) {
            if (first != second && board->slots[first] != NO_TERM &&
                board->slots[second] != NO_TERM)
                plays += play_pair(board, first, second, search);
        }
    }
    return plays;
}

int solver_visit_plays(const struct board *board, const struct rules *rules,
                       void (*visit)(const struct expression *play, void *context), void *context)
{
    return play_on(board, &(struct search){rules, visit, context});
}

bool solver_can_win(const struct board *board, const struct rules *rules)
{
    return solver_visit_plays(board, rules, NULL, NULL) > 0;
}
