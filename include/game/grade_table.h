/* The level of every hand under all rules, so that dealing needs no solving. The build makes the
 * definition by running src/game/generate/grade_table.c. Read it through game/levels.h. */
#pragma once

#include "game/catalogue.h"
#include "game/fraction.h"

enum { GRADE_TABLE_MIN_OPERATIONS = 2 };

/* A grade is half a byte, and the hand with the even number has the low half. It is the hand's
 * level, or NO_LEVEL if there is no solution, with a flag for a hand that needs fractions. */
enum { GRADE_BITS = 4, GRADE_LEVEL_MASK = 7, GRADE_NEEDS_FRACTIONS = 8 };

struct grade_row {
    int target, cards, operations;
    int start; /* the place in grade_bytes of the first hand in the catalogue */
};

/* The rows end in one whose target is 0. */
extern const struct grade_row grade_rows[];
extern const uint8_t grade_bytes[];
