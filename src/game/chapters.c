#include "game/chapters.h"

#include "game/effort.h"

static const struct term *last_step(const struct expression *play)
{
    return &play->terms[play->count - 1];
}

static bool is_number(const struct expression *play, int term, int number)
{
    return fraction_is(play->terms[term].value, number);
}

static bool uses(const struct expression *play, enum operation operation)
{
    for (const struct term *term = play->terms; term <= last_step(play); term++) {
        if (!term_is_card(term) && term->operation == operation)
            return true;
    }
    return false;
}

/* A step like × 1 or 7 ÷ 7 is a trick of its own, and a large number is hard to follow. */
static bool distracts(const struct expression *play, const struct term *step)
{
    enum { LARGE = 72, LARGE_DENOMINATOR = 8 };
    int nothing = !operation_is_additive(step->operation);
    bool commutes = operation_commutes(step->operation);
    return is_number(play, step->right, nothing) ||
           (commutes ? is_number(play, step->left, nothing) : fraction_is(step->value, nothing)) ||
           step->value.denominator > LARGE_DENOMINATOR ||
           step->value.numerator > LARGE * step->value.denominator;
}

static int plain_if(const struct expression *play, bool has_idea)
{
    bool is_plain = true;
    for (const struct term *step = play->terms; step <= last_step(play); step++)
        is_plain &= term_is_card(step) || !distracts(play, step);
    return !has_idea ? IDEA_LACKING : is_plain ? IDEA_PLAIN : IDEA_PRESENT;
}

static int model_if(int idea, bool has_form)
{
    return idea == IDEA_PLAIN && has_form ? IDEA_MODEL : idea;
}

static bool ends_times(const struct expression *play, int factor)
{
    const struct term *last = last_step(play);
    return last->operation == OPERATION_MUL &&
           (is_number(play, last->left, factor) || is_number(play, last->right, factor));
}

static int cards_joined_by(const struct expression *play, const struct term *step)
{
    if (term_is_card(step))
        return 0;
    return term_is_card(&play->terms[step->left]) + term_is_card(&play->terms[step->right]);
}

/* A child who counts goes on from the latest result, and learns little from a 1 or from 2 + 2. */
static int any_way(const struct expression *play)
{
    bool is_plain = play->count > 3 || !fraction_equal(play->terms[0].value, play->terms[1].value);
    for (int i = 0; i < play->count; i++) {
        const struct term *term = &play->terms[i];
        is_plain &= term_is_card(term) ? !is_number(play, i, 1) : cards_joined_by(play, term) > 0;
    }
    return is_plain ? plain_if(play, true) : IDEA_PRESENT;
}

static int three_eights(const struct expression *play)
{
    return plain_if(play, ends_times(play, 3));
}

static int four_sixes(const struct expression *play)
{
    return plain_if(play, ends_times(play, 4));
}

static int two_twelves(const struct expression *play)
{
    return plain_if(play, ends_times(play, 2));
}

static int keeps_a_card(const struct expression *play)
{
    return plain_if(play, (ends_times(play, 2) || ends_times(play, 3) || ends_times(play, 4)) &&
                              cards_joined_by(play, last_step(play)) > 0);
}

/* The guide shows the last step, so the idea is plain when the 1 or the 0 is a side of that. */
static int makes_one_or_zero(const struct expression *play)
{
    int idea = IDEA_LACKING;
    for (int i = 0; i < play->count; i++) {
        const struct term *step = &play->terms[i];
        bool is_a_side = i == last_step(play)->left || i == last_step(play)->right;
        if (!term_is_card(step) && cards_joined_by(play, step) == 2 &&
            (is_number(play, i, 1) || is_number(play, i, 0)))
            idea = max_int(idea, is_a_side ? IDEA_PLAIN : IDEA_PRESENT);
    }
    return model_if(idea, ends_times(play, 1));
}

static int two_pairs(const struct expression *play)
{
    return plain_if(play, last_step(play)->operation == OPERATION_MUL &&
                              cards_joined_by(play, last_step(play)) == 0);
}

static int over_or_under(const struct expression *play)
{
    const struct term *last = last_step(play);
    bool has_idea = uses(play, OPERATION_MUL) && !uses(play, OPERATION_DIV) &&
                    operation_is_additive(last->operation);
    return model_if(plain_if(play, has_idea),
                    last->operation == OPERATION_SUB && !is_number(play, last->right, 1) &&
                        cards_joined_by(play, &play->terms[last->left]) == 2);
}

/* 7 ÷ 7 and 7 ÷ 1 teach nothing of dividing. The guide shows the last step, so a division is plain
 * only there. */
static int divides(const struct expression *play)
{
    if (effort_features(play).counts[FEATURE_DIVISIONS] == 0)
        return IDEA_LACKING;
    return last_step(play)->operation == OPERATION_DIV ? plain_if(play, true) : IDEA_PRESENT;
}

static int has_a_fraction(const struct expression *play)
{
    return model_if(plain_if(play, effort_fraction_steps(play) > 0),
                    last_step(play)->operation == OPERATION_DIV);
}

#define RULES(cards, top_rank, operations, fractions, target)                \
    {                                                                        \
        cards, top_rank, operations, fractions, target, .no_negatives = true \
    }

const struct chapter chapters[CHAPTER_COUNT] = {
    {RULES(2, 9, 2, false, 12), any_way, NO_SKILL, .is_counting = true, .has_targets = true},
    {RULES(3, 9, 2, false, 10), any_way, NO_SKILL, .is_counting = true},
    {RULES(4, 10, 2, false, 24), any_way, NO_SKILL, .is_counting = true},
    {RULES(3, 9, 4, false, 24), three_eights, NO_SKILL},
    {RULES(3, 9, 4, false, 24), four_sixes, NO_SKILL},
    {RULES(3, 12, 4, false, 24), two_twelves, NO_SKILL},
    {RULES(4, 10, 4, false, 24), keeps_a_card, NO_SKILL, .needs_idea = true},
    {RULES(4, 10, 4, false, 24), makes_one_or_zero, NO_SKILL, .needs_idea = true},
    {RULES(4, 13, 4, false, 24), two_pairs, SKILL_TWO_PARTS, .needs_idea = true},
    {RULES(4, 10, 4, false, 24), over_or_under, SKILL_LARGE_PRODUCT, .needs_idea = true},
    {RULES(4, 13, 4, false, 24), divides, SKILL_DIVISION, .needs_idea = true},
    {RULES(4, 13, 4, true, 24), has_a_fraction, SKILL_FRACTION, .needs_idea = true},
};
