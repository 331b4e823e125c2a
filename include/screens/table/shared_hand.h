/* What Race and Buzzer have in common: one hand on every board, and how its end is shown. */
#pragma once

#include "screens/table/match.h"

/* How long a hand waits for a buzz. */
#define UNCLAIMED_AFTER (60 * SECOND)

/* Puts it on every board, joined or not, and opens play. */
void shared_hand_deal(struct match *match, const struct context *context, const struct hand *hand,
                      int64_t since);

/* Those of the seats with the earliest `first_at`. */
unsigned shared_hand_first_seats(const struct match *match);

/* Ends the hand. Every seat but the takers sees their sum, or a way if there are none. */
void shared_hand_show(struct match *match, struct context *context);

/* For a game's `advance`. Passes a hand by vote or for lack of time; after a showing it calls
 * `deal_next`, or ends the match. */
bool shared_hand_advance(struct match *match, struct context *context,
                         void (*deal_next)(struct match *match, struct context *context));
