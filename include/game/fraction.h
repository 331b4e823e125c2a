/* Exact numbers. A fraction is always in lowest terms with a positive denominator, so equal
 * numbers have equal fields. Nothing that four cards can make overflows an int. */
#pragma once

#include <stdbool.h>

#include "base/phrase.h"

struct fraction {
    int numerator, denominator;
};

enum operation { OPERATION_ADD, OPERATION_SUB, OPERATION_MUL, OPERATION_DIV };
enum { OPERATION_COUNT = 4 };

/* How expressions are written: 8/(3-8/3) for programs, 8 ÷ (3 − 8 ÷ 3) for people. */
enum notation { NOTATION_ASCII, NOTATION_SCHOOL };

static inline bool operation_is_additive(enum operation operation)
{
    return operation == OPERATION_ADD || operation == OPERATION_SUB;
}

static inline bool operation_commutes(enum operation operation)
{
    return operation == OPERATION_ADD || operation == OPERATION_MUL;
}

struct fraction fraction_whole(int number);
bool fraction_is_whole(struct fraction fraction);
bool fraction_is(struct fraction fraction, int number);
bool fraction_equal(struct fraction a, struct fraction b);

/* Returns false, and leaves *result alone, for a division by zero. */
bool fraction_combine(struct fraction left, enum operation operation, struct fraction right,
                      struct fraction *result);

/* Returns text like "12", "-4" or "8/3". */
struct phrase fraction_phrase(struct fraction fraction, enum notation notation);
const char *operation_sign(enum operation operation, enum notation notation);
/* Returns the first `count` signs, like "+ − ×". */
struct phrase operation_signs(int count);
