/* Deals the heats of a contest, in which every pupil has different hands that are equally hard.
 *
 * Each hand of an attempt comes from its own band of hands, whose difficulties differ by at most
 * BAND_WIDTH. The bands follow from the terms alone, so they are the same on every device, and they
 * climb from easy to hard. An attempt's draw is a number that picks one hand from each. Draws that
 * follow each other share no hand until a band has run out. */
#pragma once

#include "game/catalogue.h"
#include "game/work/contest.h"

enum {
    BAND_WIDTH = 14, /* in hundredths of the unit of game/grade.h */
    DRAW_LIMIT = 1 << 30,
};

struct heats {
    struct contest terms;
    struct band {
        int first, count;
    } bands[CONTEST_HANDS_MAX];
    int16_t numbers[CATALOGUE_MAX]; /* in the catalogue, easiest first */
};

/* Grades every hand of the rules, which takes too long for the touch loop. The rules must have a
 * hand that can be solved. If they have fewer than an attempt takes, some come more than once. */
void heats_plan(struct heats *heats, const struct contest *terms);
/* Returns whether the bands will be so small that pupils often meet the same hands. */
bool heats_are_scarce(const struct contest *terms);

/* `step` counts from 0, and `draw` is not negative. The ranks are in ascending order. */
struct hand heats_hand(const struct heats *heats, int draw, int step);
/* Returns a draw, `wanted` if it will do, that has none of the hands of `earlier` where a band has
 * any other. */
int heats_draw_unlike(const struct heats *heats, int wanted, int earlier);
