/* Arithmetic on a hand, as a value: a list of terms, each a card or one step that joins two
 * earlier terms. A term is known by its index. */
#pragma once

#include "game/fraction.h"
#include "game/rules.h"

enum { TERM_MAX = 2 * HAND_MAX - 1, NO_TERM = -1 };

struct term {
    struct fraction value;
    int left, right; /* NO_TERM for a card */
    enum operation operation;
};

struct expression {
    int count;
    struct term terms[TERM_MAX];
};

bool term_is_card(const struct term *term);

/* These functions add a term and return its index, or NO_TERM for a step that divides by zero. */
int expression_add_card(struct expression *expression, int rank);
int expression_add_step(struct expression *expression, int left, enum operation operation,
                        int right);

/* Returns the value of the last term, which for a winning play is the target. */
struct fraction expression_value(const struct expression *expression);

/* Returns whether `part` is `term` itself or one of the terms that it was made from. */
bool expression_term_uses(const struct expression *expression, int term, int part);

/* Writes a term out down to its cards, like (8 − 5) × 9, with only the brackets that it needs. */
struct phrase expression_phrase(const struct expression *expression, int term,
                                enum notation notation);

/* Writes one step between two numbers, like 3 − 8/3 or 5 × (−4). */
struct phrase step_phrase(struct fraction left, enum operation operation, struct fraction right,
                          enum notation notation);
