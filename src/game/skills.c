#include "game/skills.h"

#include "game/effort.h"
#include "game/grade.h"

static bool has_large_product(const struct expression *play, int target)
{
    for (const struct term *step = play->terms; step < play->terms + play->count; step++) {
        if (!term_is_card(step) && step->operation == OPERATION_MUL &&
            step->value.numerator > target * step->value.denominator)
            return true;
    }
    return false;
}

/* 6 × 3 + (5 + 1) does not count, because it can be worked a card at a time. */
static bool has_two_parts(const struct expression *play)
{
    const struct term *last = &play->terms[play->count - 1];
    const struct term *left = &play->terms[last->left];
    const struct term *right = &play->terms[last->right];
    bool ends_additive = operation_is_additive(last->operation);
    return !term_is_card(left) && operation_is_additive(left->operation) != ends_additive &&
           !term_is_card(right) && operation_is_additive(right->operation) != ends_additive;
}

unsigned skills_of_hand(const struct hand *hand, const struct rules *rules)
{
    struct expression easiest = {0};
    grade_visit_plays(hand, rules, effort_keep_easiest, &easiest);
    if (easiest.count == 0)
        return 0;
    struct features features = effort_features(&easiest);
    const bool uses[SKILL_COUNT] = {
        [SKILL_DIVISION] = features.counts[FEATURE_DIVISIONS] > 0,
        [SKILL_TWO_PARTS] = has_two_parts(&easiest),
        [SKILL_LARGE_PRODUCT] = has_large_product(&easiest, rules->target),
        [SKILL_FRACTION] = features.counts[FEATURE_FRACTIONS] > 0,
    };
    unsigned skills = 0;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        skills |= (unsigned)uses[skill] << skill;
    return skills;
}
