/* All get the same hand, and the first to 24 takes the points. */
#include "screens/table/shared_hand.h"
#include "ui/symbols.h"

enum { HANDS = 10, POINTS = 10 };
/* Touches of one instant reach us one after another, and not always in order. */
static const int64_t settling_time = 50 * MILLISECOND;

static void deal_next(struct match *match, struct context *context)
{
    if (match->hand_number++ > 0)
        match->ladder = ladder_after_hand(match->ladder, match->takers != 0);
    struct hand hand = dealer_deal(
        &context->dealer, level_to_deal(context->settings.level, match->ladder), &context->random);
    shared_hand_deal(match, context, &hand, context_cue(context));
}

/* Gives the takers their shares, or with a sign of -1 takes them back. */
static void share_out(struct match *match, int sign)
{
    for (int i = 0; i < SEAT_MAX; i++) {
        if (match->takers >> i & 1) {
            match->seats[i].score += sign * (POINTS / __builtin_popcount(match->takers));
            match->seats[i].hands += sign;
        }
    }
}

static void act(struct match *match, struct context *context, struct press press)
{
    struct seat *seat = &match->seats[press.seat];
    if (match->takers && press.time > match->seats[__builtin_ctz(match->takers)].first_at)
        return;
    if (!board_act(&seat->play, press, context->now))
        return;
    seat->first_at = press.time;
    share_out(match, -1);
    match->takers = shared_hand_first_seats(match);
    share_out(match, 1);
    if (match->phase == PHASE_OPEN)
        match_enter_phase(match, PHASE_SETTLING, context->now + settling_time);
}

static bool advance(struct match *match, struct context *context)
{
    if (match->phase != PHASE_SETTLING || context->now < match->phase_end)
        return shared_hand_advance(match, context, deal_next);
    shared_hand_show(match, context);
    return true;
}

const struct match_game race_game = {.name = "race",
                                     .symbol = SYMBOL_FLAG,
                                     .title = STRING_RACE,
                                     .blurb = STRING_RACE_BLURB,
                                     .hands = HANDS,
                                     .second_button = VERB_PASS,
                                     .begin = deal_next,
                                     .act = act,
                                     .advance = advance};
