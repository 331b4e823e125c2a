/* Each rank stands for an arbitrary number modulo a prime. A run of + and − adds up the hashes of
 * its parts, so order and grouping drop out and + 5 − 5 cancels. A run of × and ÷ does the same
 * with scrambled hashes, so that no law links the two kinds of run: 7 × 7 − 5 × 5 stays apart from
 * (7 + 5) × (7 − 5). A hash describes a term's size only; its sign is read from its value. */
#include "game/fingerprint.h"

#include <stdlib.h>

#include "game/random.h"

enum { PRIME = INT32_MAX };

static int64_t wrapped(int64_t number)
{
    return (number % PRIME + PRIME) % PRIME;
}

/* Returns the reciprocal, by Fermat's little theorem. Scrambling twice undoes it, which lets a run
 * go on over several steps. It leaves 0 alone, the hash of a run in which everything cancelled. */
static int64_t scrambled(int64_t hash)
{
    int64_t power = 1;
    for (int exponent = PRIME - 2; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            power = power * hash % PRIME;
        hash = hash * hash % PRIME;
    }
    return power;
}

/* A sum of 0 counts as positive, so that its parts carry on into the run around it. */
static int sign(const struct term *term)
{
    return term->value.numerator < 0 ? -1 : 1;
}

/* Returns whether a factor does nothing. 2 × 3 ÷ 6 does not count, since its cards belong to the
 * run around it however they are grouped. */
static bool is_idle(const struct expression *play, const struct term *term)
{
    return abs(term->value.numerator) == term->value.denominator &&
           (term_is_card(term) || operation_is_additive(term->operation) ||
            (is_idle(play, &play->terms[term->left]) && is_idle(play, &play->terms[term->right])));
}

static int64_t hash_of_term(const struct expression *play, const struct term *term)
{
    if (term_is_card(term)) {
        struct random random = random_from_seed((uint64_t)term->value.numerator);
        return random_below(&random, PRIME);
    }

    const struct term *left = &play->terms[term->left];
    const struct term *right = &play->terms[term->right];
    int64_t left_hash = hash_of_term(play, left);
    int64_t right_hash = hash_of_term(play, right);
    int direction = term->operation == OPERATION_ADD || term->operation == OPERATION_MUL ? 1 : -1;
    if (operation_is_additive(term->operation))
        return wrapped(sign(term) *
                       (sign(left) * left_hash + direction * sign(right) * right_hash));

    if (term->value.numerator == 0)
        return 0;
    /* Of two idle factors one must stay, and an ace is the one to go. */
    if (is_idle(play, right))
        return is_idle(play, left) && term_is_card(left) ? right_hash : left_hash;
    int64_t run = is_idle(play, left) ? 0 : scrambled(left_hash);
    return scrambled(wrapped(run + direction * scrambled(right_hash)));
}

uint32_t fingerprint_of_play(const struct expression *play)
{
    return (uint32_t)hash_of_term(play, &play->terms[play->count - 1]);
}
