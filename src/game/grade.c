#include "game/grade.h"

#include <math.h>

#include "game/effort.h"
#include "game/solver.h"

/* This offset only keeps difficulties above zero. */
static const double difficulty_offset = 10;

void grade_visit_plays(const struct hand *hand, const struct rules *rules,
                       void (*visit)(const struct expression *play, void *context), void *context)
{
    struct board board = board_of_hand(hand);
    struct rules plain = *rules;
    plain.no_negatives = true;
    plain.fractions = false;
    if (solver_visit_plays(&board, &plain, visit, context) > 0 || !rules->fractions)
        return;
    plain.fractions = true;
    solver_visit_plays(&board, &plain, visit, context);
}

static void add_chance(const struct expression *play, void *context)
{
    double *chance = context;
    *chance += exp(-effort_cost(play) / 100.0);
}

double grade_difficulty(const struct hand *hand, const struct rules *rules)
{
    double chance = 0;
    grade_visit_plays(hand, rules, add_chance, &chance);
    if (chance == 0)
        return 0;
    /* Rounding hides the last bits, which vary with the order of the cards and with libm. */
    return round(100 * (difficulty_offset - log(chance))) / 100;
}
