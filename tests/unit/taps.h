/* The taps with which a player finishes a board, for the tests of the modes. */
#pragma once

#include "modes/play.h"

struct taps {
    int count;
    struct action all[3 * (HAND_MAX - 1)]; /* only the verb and the argument are set */
};

/* These functions fail the test if the board cannot end that way. */
struct taps taps_to_win(const struct play *play);
struct taps taps_to_go_wrong(const struct play *play);

/* Returns the only event of this kind for this seat, or fails the test. */
struct event only_event(struct events events, enum event_kind kind, int seat);

#define HAND(a, b, c, d) hand_of_ranks((int[]){a, b, c, d}, 4)
