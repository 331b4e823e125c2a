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

/* Each adds a term and returns its index. A step that divides by zero gives NO_TERM instead. */
int expression_add_card(struct expression *expression, int rank);
int expression_add_step(struct expression *expression, int left, enum operation operation,
                        int right);

/* The value of the last term, which for a winning play is the target. */
struct fraction expression_value(const struct expression *expression);

/* Whether `part` is `term` or went into it. */
bool expression_term_uses(const struct expression *expression, int term, int part);

/* The term down to its cards, like (8 − 5) × 9, with just the brackets that keep its steps. */
struct phrase expression_phrase(const struct expression *expression, int term,
                                enum notation notation);

/* One step between two numbers, like 3 − 8/3 or 5 × (−4). */
struct phrase step_phrase(struct fraction left, enum operation operation, struct fraction right,
                          enum notation notation);
