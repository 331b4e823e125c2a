/* Fair and Together, in which each seat works through hands of its own, at its own level. */
#include "modes/table/handicap.h"
#include "screens/players.h"
#include "screens/table/match.h"
#include "ui/symbols.h"

static void deal_to(struct seat *seat, const struct match *match, struct context *context)
{
    struct hand hand = dealer_deal(&context->dealer, seat->level, &context->random);
    play_deal(&seat->play, &match->rules, &hand, context_cue(context));
    seat->dealt_at = context->now;
}

static void begin(struct match *match, struct context *context)
{
    for (struct seat *seat = match->seats; seat < match->seats + match->seating.seats; seat++) {
        seat->ladder = ladder_start_at(seat->level);
        deal_to(seat, match, context);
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

/* True when the press solves a hand. One with a step played for the child does not count. */
static bool play_on(struct seat *seat, struct context *context, struct press press)
{
    if (!board_act(&seat->play, press, context->now))
        return false;
    seat->score += play_points(&seat->play);
    seat->hands += seat->play.help != HELP_PLAYED;
    seat_record_hand(seat, context, outcome_of_play(&seat->play));
    return true;
}

/* The last hand stays in view for as long as any other would. */
static void finish(struct match *match, int64_t time)
{
    if (match->phase == PHASE_OPEN)
        match_enter_phase(match, PHASE_SHOWING, time + TOAST_DURATION);
}

static void act_fair(struct match *match, struct context *context, struct press press)
{
    struct seat *seat = &match->seats[press.seat];
    /* Only a touch of the same instant as the winning one can still draw level. */
    if (match->phase == PHASE_SHOWING && press.time > match->phase_end - TOAST_DURATION)
        return;
    if (!play_on(seat, context, press))
        return;
    if (seat->hands == FAIR_GOAL)
        finish(match, press.time);
    if (seat->hands == FAIR_GOAL || seat->keeps_level)
        return;
    if (seat->play.help == HELP_PLAYED)
        seat->level = max_int(1, seat->level - 1);
    else
        seat->level =
            fair_next_level(standing_of(seat), rival_of(match, seat), context->now - seat->dealt_at,
                            seat->play.help != HELP_NONE || seat->play.given_aim);
}

static void act_together(struct match *match, struct context *context, struct press press)
{
    struct seat *seat = &match->seats[press.seat];
    if (!play_on(seat, context, press))
        return;
    if (context->settings.level < 1 && !seat->keeps_level) {
        seat->ladder = ladder_after_hand(seat->ladder, seat->play.help == HELP_NONE);
        seat->level = ladder_level(seat->ladder);
    }
    if (match_hands_solved(match) >= match->goal)
        finish(match, context->now);
}

static bool advance(struct match *match, struct context *context)
{
    if (context->now >= match->phase_end) {
        match_end(match, context);
        return true;
    }
    for (struct seat *seat = match->seats; seat < match->seats + match->seating.seats; seat++) {
        if (play_advance(&seat->play, context->now) && match->phase == PHASE_OPEN)
            deal_to(seat, match, context);
        if (!match->game->is_cooperative &&
            fair_gives_aim(standing_of(seat), rival_of(match, seat)))
            play_give_aim(&seat->play);
    }
    return false;
}

const struct match_game fair_game = {.name = "fair",
                                     .symbol = SYMBOL_SCALES,
                                     .title = STRING_FAIR,
                                     .blurb = STRING_FAIR_BLURB,
                                     .second_button = VERB_HINT,
                                     .begin = begin,
                                     .act = act_fair,
                                     .advance = advance};

const struct match_game together_game = {.name = "together",
                                         .symbol = SYMBOL_HEART,
                                         .title = STRING_TOGETHER,
                                         .blurb = STRING_TOGETHER_BLURB,
                                         .second_button = VERB_HINT,
                                         .is_cooperative = true,
                                         .begin = begin,
                                         .act = act_together,
                                         .advance = advance};
