/* Each rank stands for an arbitrary number modulo a prime. A run of + and − adds up the prints of
 * its parts, so order and grouping drop out and + 5 − 5 cancels. A run of × and ÷ does the same
 * with scrambled prints, so that no law links the two kinds of run: 7 × 7 − 5 × 5 stays apart from
 * (7 + 5) × (7 − 5). A print describes a term's size only; its sign is read from its value. */
#include "game/fingerprint.h"

#include <stdlib.h>

#include "game/random.h"

enum { PRIME = INT32_MAX };

static int64_t wrapped(int64_t number)
{
    return (number % PRIME + PRIME) % PRIME;
}

/* The reciprocal, by Fermat's little theorem. It undoes itself, which lets a run go on over several
 * steps, and it keeps 0, the print of a run in which everything has cancelled. */
static int64_t scrambled(int64_t print)
{
    int64_t power = 1;
    for (int exponent = PRIME - 2; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            power = power * print % PRIME;
        print = print * print % PRIME;
    }
    return power;
}

static int sign(const struct term *term)
{
    return (term->value.numerator > 0) - (term->value.numerator < 0);
}

static bool has_size_one(const struct term *term)
{
    return abs(term->value.numerator) == term->value.denominator;
}

static int64_t print_of_term(const struct expression *play, const struct term *term)
{
    if (term_is_card(term)) {
        struct random random = random_from_seed((uint64_t)term->value.numerator);
        return random_below(&random, PRIME);
    }

    const struct term *left = &play->terms[term->left];
    const struct term *right = &play->terms[term->right];
    int64_t left_print = print_of_term(play, left);
    int64_t right_print = print_of_term(play, right);
    int direction = term->operation == OPERATION_ADD || term->operation == OPERATION_MUL ? 1 : -1;
    if (term->operation == OPERATION_ADD || term->operation == OPERATION_SUB)
        return wrapped(sign(term) *
                       (sign(left) * left_print + direction * sign(right) * right_print));

    /* The right side is dropped first, so that 1 ÷ 1 and 1 × 1 both leave an ace. */
    if (has_size_one(right))
        return left_print;
    int64_t run = has_size_one(left) ? 0 : scrambled(left_print);
    return scrambled(wrapped(run + direction * scrambled(right_print)));
}

uint32_t fingerprint_of_play(const struct expression *play)
{
    return (uint32_t)print_of_term(play, &play->terms[play->count - 1]);
}
