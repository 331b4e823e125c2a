/* Race: all the seats get the same hand, and the first to solve it takes the points. */
#include "modes/table/shared_hand.h"

enum { HANDS = 10 };
/* Touches of one instant arrive one after another, and not always in order. */
static const int64_t settling_time = 50 * MILLISECOND;

static void deal_next(struct match *match, int64_t now)
{
    if (match->hand_number++ > 0)
        match->ladder = ladder_after_hand(match->ladder, match->takers != 0);
    struct hand hand = dealing_next(&match->dealing, match->ladder);
    shared_hand_deal(match, &hand, now);
}

/* Gives the takers their shares, or with a sign of -1 takes them back. */
static void share_out(struct match *match, int sign)
{
    for (int i = 0; i < SEAT_MAX; i++) {
        if (match->takers >> i & 1) {
            match->seats[i].score += sign * (POINTS_OF_A_HAND / __builtin_popcount(match->takers));
            match->seats[i].hands += sign;
        }
    }
}

static void act(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    if (match->takers && action.time > match->seats[__builtin_ctz(match->takers)].first_at)
        return;
    if (!event_solves(match_play(match, action, now)))
        return;
    seat->first_at = action.time;
    share_out(match, -1);
    match->takers = shared_hand_first_seats(match);
    share_out(match, 1);
    if (match->phase == PHASE_OPEN)
        match_enter_phase(match, PHASE_SETTLING, now + settling_time);
}

static bool advance(struct match *match, int64_t now)
{
    if (match->phase != PHASE_SETTLING || now < match->phase_end)
        return shared_hand_advance(match, now, deal_next);
    shared_hand_show(match, now);
    return true;
}

const struct match_game race_game = {
    .hands = HANDS, .begin = deal_next, .act = act, .advance = advance, .deal = shared_hand_deal};
