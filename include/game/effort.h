/* How hard one winning play is to find. A play is an expression that uses every card of its hand.
 * Everything here is in integers, so that every machine puts plays in the same order. */
#pragma once

#include "game/expression.h"

/* Each feature is a count. A "friendly" number is 0 or a factor of the target. */
enum feature {
    FEATURE_FRIENDLY_CARDS,   /* dealt cards of 2, 3, 4, 6, 8 or 12: each is a lead to try */
    FEATURE_UNFRIENDLY_START, /* 1 if the first step's result is not friendly */
    FEATURE_UNFRIENDLY_LEFT,  /* numbers on the table after the first step that are not friendly */
    FEATURE_ONES_LEFT,        /* ones on the table after the first step */
    FEATURE_PAIR_LEFT,        /* 1 if the first step leaves two equal cards untouched */
    FEATURE_TWIN_STEPS,       /* steps that join two equal numbers */
    FEATURE_CARRIES,          /* additions that go past a ten, and subtractions that borrow */
    FEATURE_DIVISIONS,        /* divisions other than a ÷ 1 and a ÷ a */
    FEATURE_TWO_PARTS,        /* 1 if the last step multiplies two earlier results */
    FEATURE_SIZE,             /* binary digits in the results before the last */
    FEATURE_BIG_ODDS,         /* odd results above 13 */
    FEATURE_FRACTIONS,        /* results that are not whole */
};
enum { FEATURE_COUNT = FEATURE_FRACTIONS + 1 };

struct features {
    int counts[FEATURE_COUNT];
};

struct features effort_features(const struct expression *play);
/* Returns the weighted sum of the features, in hundredths. The sum may be negative. */
int effort_cost(const struct expression *play);

int effort_negative_steps(const struct expression *play);
int effort_fraction_steps(const struct expression *play);

/* Orders the plays of one hand, the easiest first, in the manner of strcmp(): by negative steps,
 * then fractions, then cost. Only plays that read alike step for step are equal, so the easiest
 * never depends on the slots that the cards lie in. */
int effort_compare(const struct expression *a, const struct expression *b);
/* This solver visitor keeps the easiest play in *context, an expression that starts zeroed. */
void effort_keep_easiest(const struct expression *play, void *context);
