#include "game/effort.h"

#include <stdlib.h>

/* tests/bench/fit_grades.py prints these weights. */
static const int weights[FEATURE_COUNT] = {
    [FEATURE_FRIENDLY_CARDS] = 48, [FEATURE_UNFRIENDLY_START] = 77, [FEATURE_UNFRIENDLY_LEFT] = 64,
    [FEATURE_ONES_LEFT] = -142,    [FEATURE_PAIR_LEFT] = -106,      [FEATURE_TWIN_STEPS] = -28,
    [FEATURE_CARRIES] = 34,        [FEATURE_DIVISIONS] = 72,        [FEATURE_TWO_PARTS] = 96,
    [FEATURE_SIZE] = 15,           [FEATURE_BIG_ODDS] = 60,         [FEATURE_FRACTIONS] = 107,
};

static int first_step(const struct expression *play)
{
    return (play->count + 1) / 2;
}

static bool is_friendly(struct fraction value, int target)
{
    return fraction_is_whole(value) && (value.numerator == 0 || target % value.numerator == 0);
}

static int binary_digits(struct fraction value)
{
    int digits = 0;
    for (int rest = abs(value.numerator) / value.denominator; rest > 0; rest /= 2)
        digits++;
    return digits;
}

static bool carries(struct fraction left, enum operation operation, struct fraction right)
{
    if (!fraction_is_whole(left) || !fraction_is_whole(right))
        return false;
    int left_units = abs(left.numerator) % 10;
    int right_units = abs(right.numerator) % 10;
    return (operation == OPERATION_ADD && left_units + right_units > 10) ||
           (operation == OPERATION_SUB && left_units < right_units);
}

/* People find a play when its first step leaves numbers that look promising. */
static void count_opening(const struct expression *play, int *counts)
{
    int first = first_step(play);
    const struct term *step = &play->terms[first];
    int target = expression_value(play).numerator;
    counts[FEATURE_UNFRIENDLY_START] = !is_friendly(step->value, target);

    const struct term *untouched = NULL;
    for (int i = 0; i <= first; i++) {
        const struct term *term = &play->terms[i];
        if (term_is_card(term))
            counts[FEATURE_FRIENDLY_CARDS] +=
                is_friendly(term->value, target) && !fraction_is(term->value, 1);
        if (i == step->left || i == step->right)
            continue;
        counts[FEATURE_UNFRIENDLY_LEFT] += !is_friendly(term->value, target);
        counts[FEATURE_ONES_LEFT] += fraction_is(term->value, 1);
        if (term_is_card(term) && untouched)
            counts[FEATURE_PAIR_LEFT] = fraction_equal(term->value, untouched->value);
        untouched = term;
    }
}

static void count_step(const struct expression *play, int index, int *counts)
{
    const struct term *step = &play->terms[index];
    const struct term *left = &play->terms[step->left];
    const struct term *right = &play->terms[step->right];
    bool twins = fraction_equal(left->value, right->value);
    counts[FEATURE_TWIN_STEPS] += twins;
    counts[FEATURE_CARRIES] += carries(left->value, step->operation, right->value);
    counts[FEATURE_DIVISIONS] +=
        step->operation == OPERATION_DIV && !twins && !fraction_is(right->value, 1);

    if (index == play->count - 1) {
        counts[FEATURE_TWO_PARTS] =
            step->operation == OPERATION_MUL && !term_is_card(left) && !term_is_card(right);
        return;
    }
    int size = abs(step->value.numerator);
    counts[FEATURE_SIZE] += binary_digits(step->value);
    counts[FEATURE_BIG_ODDS] +=
        fraction_is_whole(step->value) && size > RULES_CLASSIC.top_rank && size % 2 == 1;
}

struct features effort_features(const struct expression *play)
{
    struct features features = {.counts[FEATURE_FRACTIONS] = effort_fraction_steps(play)};
    count_opening(play, features.counts);
    for (int i = first_step(play); i < play->count; i++)
        count_step(play, i, features.counts);
    return features;
}

int effort_cost(const struct expression *play)
{
    struct features features = effort_features(play);
    int cost = 0;
    for (int i = 0; i < FEATURE_COUNT; i++)
        cost += weights[i] * features.counts[i];
    return cost;
}

int effort_negative_steps(const struct expression *play)
{
    int steps = 0;
    for (int i = first_step(play); i < play->count; i++)
        steps += play->terms[i].value.numerator < 0;
    return steps;
}

int effort_fraction_steps(const struct expression *play)
{
    int steps = 0;
    for (int i = first_step(play); i < play->count; i++)
        steps += !fraction_is_whole(play->terms[i].value);
    return steps;
}

/* Cards are ordered by rank and not by slot. Results come before cards, so that the easiest play
 * carries on with the number that it has just made. */
static int operand_order(const struct expression *play, int term)
{
    return term_is_card(&play->terms[term]) ? play->terms[term].value.numerator : -term;
}

static int compare_steps(const struct expression *a, const struct expression *b, int index)
{
    const struct term *in_a = &a->terms[index];
    const struct term *in_b = &b->terms[index];
    int order = (int)in_a->operation - (int)in_b->operation;
    if (order == 0)
        order = operand_order(a, in_a->left) - operand_order(b, in_b->left);
    if (order == 0)
        order = operand_order(a, in_a->right) - operand_order(b, in_b->right);
    return order;
}

int effort_compare(const struct expression *a, const struct expression *b)
{
    int order = effort_negative_steps(a) - effort_negative_steps(b);
    if (order == 0)
        order = effort_fraction_steps(a) - effort_fraction_steps(b);
    if (order == 0)
        order = effort_cost(a) - effort_cost(b);
    for (int i = first_step(a); order == 0 && i < a->count; i++)
        order = compare_steps(a, b, i);
    return order;
}

void effort_keep_easiest(const struct expression *play, void *context)
{
    struct expression *easiest = context;
    if (easiest->count == 0 || effort_compare(play, easiest) < 0)
        *easiest = *play;
}
