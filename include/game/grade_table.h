/* The level of every hand under all rules, so that dealing needs no solving. The build makes the
 * definition by running src/game/generate/grade_table.c. Read it through game/levels.h. */
#pragma once

#include "game/catalogue.h"
#include "game/fraction.h"

enum { GRADE_TABLE_MIN_OPERATIONS = 2 };

/* The indexes are the cards and the operations, each counted from its minimum, then whether
 * fractions are allowed, then the catalogue number. A hand with no solution has NO_LEVEL. */
extern const uint8_t grade_table[HAND_MAX - HAND_MIN + 1]
                                [OPERATION_COUNT - GRADE_TABLE_MIN_OPERATIONS + 1][2]
                                [CATALOGUE_MAX];
