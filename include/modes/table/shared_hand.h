/* What Race and Buzzer have in common: one hand lies on every board, and all see how it ends. */
#pragma once

#include "modes/table/match.h"

/* How long a hand waits for a buzz. */
#define UNCLAIMED_AFTER (60 * SECOND)

/* Puts the hand on every board, joined or not, and opens play. */
void shared_hand_deal(struct match *match, const struct hand *hand, int64_t now);

/* Returns the seats that have the earliest `first_at`. */
unsigned shared_hand_first_seats(const struct match *match);

/* Ends the hand. The other seats see the takers' expression, or a way if there are no takers. */
void shared_hand_show(struct match *match, int64_t now);

/* Serves as a game's `advance`. It passes a hand by vote or for lack of time. Once the end of a
 * hand has been shown, it calls `deal_next` or ends the match. */
bool shared_hand_advance(struct match *match, int64_t now,
                         void (*deal_next)(struct match *match, int64_t now));
