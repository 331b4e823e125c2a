/* Fair and Together, in which each seat works through hands of its own, by its own rules and at its
 * own level. */
#include "modes/table/handicap.h"
#include "modes/table/match.h"

static void deal_to(struct seat *seat, const struct match *match, int64_t now)
{
    struct hand hand = dealer_deal(seat->dealer, seat->level, match->dealing.random);
    play_deal(&seat->play, match_rules_of(match, seat), &hand, now);
    seat->dealt_at = now;
}

static void begin(struct match *match, int64_t now)
{
    for (struct seat *seat = match->seats; seat < match->seats + match->seat_count; seat++) {
        seat->ladder = ladder_start_at(seat->level);
        deal_to(seat, match, now);
    }
}

static void deal(struct match *match, const struct hand *hand, int64_t now)
{
    for (struct seat *seat = match->seats; seat < match->seats + match->seat_count; seat++) {
        if (match_rules_of(match, seat)->cards == hand->count)
            play_deal(&seat->play, match_rules_of(match, seat), hand, now);
    }
}

static struct standing standing_of(const struct seat *seat)
{
    return (struct standing){seat->hands, seat->level};
}

static struct standing rival_of(const struct match *match, const struct seat *own)
{
    struct standing rival = {0};
    for (const struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        bool better =
            seat->hands > rival.hands || (seat->hands == rival.hands && seat->level > rival.level);
        if (seat != own && seat->joined && better)
            rival = standing_of(seat);
    }
    return rival;
}

/* Returns true when the action solves a hand. A hand is not counted if a hint played a step. */
static bool play_on(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    if (!event_solves(match_play(match, action, now)))
        return false;
    seat->score += play_points(&seat->play);
    seat->hands += seat->play.help != HELP_PLAYED;
    match_hand_over(match, action.seat, play_outcome(&seat->play), now);
    return true;
}

/* The last hand stays in view for as long as any other would. */
static void finish(struct match *match, int64_t time)
{
    if (match->phase == PHASE_OPEN)
        match_enter_phase(match, PHASE_SHOWING, time + NEWS_DURATION);
}

static void act_fair(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    /* Only a touch of the same instant as the winning one can still draw level. */
    if (match->phase == PHASE_SHOWING && action.time > match->phase_end - NEWS_DURATION)
        return;
    if (!play_on(match, action, now))
        return;
    if (seat->hands == FAIR_GOAL)
        finish(match, action.time);
    if (seat->hands == FAIR_GOAL || seat->keeps_level)
        return;
    if (seat->play.help == HELP_PLAYED)
        seat->level = max_int(1, seat->level - 1);
    else
        seat->level =
            fair_next_level(standing_of(seat), rival_of(match, seat), now - seat->dealt_at,
                            seat->play.help != HELP_NONE || seat->play.given_aim);
}

static void act_together(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    if (!play_on(match, action, now))
        return;
    if (match->dealing.level < 1 && !seat->keeps_level) {
        seat->ladder = ladder_after_hand(seat->ladder, seat->play.help == HELP_NONE);
        seat->level = ladder_level(seat->ladder);
    }
    if (match_hands_solved(match) >= match->goal)
        finish(match, now);
}

static bool advance(struct match *match, int64_t now)
{
    if (now >= match->phase_end) {
        match_end(match, now);
        return true;
    }
    for (struct seat *seat = match->seats; seat < match->seats + match->seat_count; seat++) {
        if (play_advance(&seat->play, now) && match->phase == PHASE_OPEN)
            deal_to(seat, match, now);
        if (!match->game->is_cooperative &&
            fair_gives_aim(standing_of(seat), rival_of(match, seat)))
            play_give_aim(&seat->play);
    }
    return false;
}

const struct match_game fair_game = {
    .begin = begin, .act = act_fair, .advance = advance, .deal = deal};

const struct match_game together_game = {
    .is_cooperative = true, .begin = begin, .act = act_together, .advance = advance, .deal = deal};
