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

/* How numbers and sums are written: 8/(3-8/3) for programs, 8 ÷ (3 − 8 ÷ 3) for people. */
enum notation { NOTATION_ASCII, NOTATION_SCHOOL };

struct fraction fraction_whole(int number);
bool fraction_is_whole(struct fraction fraction);
bool fraction_equal(struct fraction a, struct fraction b);

/* False, with *result left alone, when it would divide by zero. */
bool fraction_combine(struct fraction left, enum operation operation, struct fraction right,
                      struct fraction *result);

/* Like 12, -4 or 8/3. */
struct phrase fraction_phrase(struct fraction fraction, enum notation notation);
const char *operation_sign(enum operation operation, enum notation notation);
