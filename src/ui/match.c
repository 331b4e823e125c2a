#include "ui/match.h"

#include "game/fair.h"

static const int64_t countdown = 3 * SECOND;

const struct match_game *const match_games[TABLE_GAME_COUNT] = {[GAME_RACE] = &race_game,
                                                                [GAME_FAIR] = &fair_game,
                                                                [GAME_TOGETHER] = &together_game,
                                                                [GAME_BUZZER] = &buzzer_game};

struct seating match_seating(const struct context *context)
{
    struct seating seating = {context->settings.seats, context->one_a_side};
    while (!seating_fits(seating, &context->panel)) {
        if (seating.one_a_side)
            seating.one_a_side = false;
        else if (--seating.seats < 2)
            return (struct seating){0};
    }
    return seating;
}

void match_init(struct match *match, const struct context *context)
{
    match->game = match_games[context->settings.table_game];
    match->seating = match_seating(context);
    match->rules = context->rules;
    match->ladder = ladder_start();
    for (int i = 0; i < SEAT_MAX; i++)
        match->seats[i].level = max_int(1, context->settings.level);
    match_enter_phase(match, PHASE_JOINING, NEVER);
}

void match_enter_phase(struct match *match, enum phase phase, int64_t end)
{
    match->phase = phase;
    match->phase_end = end;
    match->vote = (struct vote){0};
}

static void count_all_as_present(struct match *match, int64_t now)
{
    for (int i = 0; i < SEAT_MAX; i++)
        match->last_press[i] = now;
}

static void clear_scores(struct match *match)
{
    for (struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        seat->score = seat->hands = 0;
        seat->locked_out = false;
    }
}

void match_begin(struct match *match, struct context *context)
{
    count_all_as_present(match, context->now);
    match->hand_number = 0;
    match_enter_phase(match, PHASE_OPEN, NEVER);
    match->game->begin(match, context);
}

unsigned match_joined(const struct match *match)
{
    unsigned joined = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        joined |= (unsigned)match->seats[i].joined << i;
    return joined;
}

int64_t match_vote_carries_at(const struct match *match)
{
    unsigned voters = match_joined(match);
    for (int i = 0; i < SEAT_MAX && match->phase != PHASE_RESULTS; i++)
        voters &= ~((unsigned)match->seats[i].locked_out << i);
    return vote_carries_at(&match->vote, voters, match->last_press);
}

static int64_t vote_to_end_carries_at(const struct match *match)
{
    return vote_carries_at(&match->vote_to_end, match_joined(match), match->last_press);
}

static void set_paused(struct match *match, bool paused, int64_t now)
{
    if (match->paused == paused)
        return;
    if (paused)
        match->paused_since = now;
    else if (match->phase_end != NEVER)
        match->phase_end += now - match->paused_since;
    match->paused = paused;
    match->vote = match->vote_to_end = (struct vote){0};
    /* Nobody could press anything meanwhile, and nobody may be outvoted for that. */
    count_all_as_present(match, now);
}

static void choose_next_level(struct seat *seat, const struct levels *levels)
{
    do
        seat->level = seat->level % LEVEL_COUNT + 1;
    while (levels->hands[seat->level] == 0);
}

static void act_in_seat(struct match *match, struct context *context, struct press press)
{
    struct seat *seat = &match->seats[press.seat];
    match->last_press[press.seat] = context->now;
    switch (press.verb) {
    case VERB_JOIN:
        seat->joined = true;
        break;
    case VERB_SEAT_LEVEL:
        choose_next_level(seat, &context->dealer.levels);
        break;
    case VERB_BEGIN:
        match_enter_phase(match, PHASE_COUNTDOWN, context->now + countdown);
        break;
    case VERB_PASS:
    case VERB_REMATCH:
        vote_toggle(&match->vote, press.seat, context->now);
        break;
    case VERB_RESUME:
        set_paused(match, false, context->now);
        break;
    case VERB_END:
        vote_toggle(&match->vote_to_end, press.seat, context->now);
        break;
    default:
        match->game->act(match, context, press);
    }
}

void match_act(struct match *match, struct context *context, struct press press)
{
    if (press.verb == VERB_PAUSE)
        set_paused(match, !match->paused, context->now);
    else
        act_in_seat(match, context, press);
}

static bool advance_once(struct match *match, struct context *context)
{
    if (match->paused) {
        if (context->now < vote_to_end_carries_at(match))
            return false;
        set_paused(match, false, context->now);
        match_enter_phase(match, PHASE_RESULTS, context->now);
    } else if (match->phase == PHASE_COUNTDOWN && context->now >= match->phase_end) {
        match_begin(match, context);
    } else if (match->phase == PHASE_RESULTS && context->now >= match_vote_carries_at(match)) {
        clear_scores(match);
        match_enter_phase(match, PHASE_COUNTDOWN, context->now + countdown);
    } else {
        bool in_play = match->phase >= PHASE_OPEN && match->phase < PHASE_RESULTS;
        return in_play && match->game->advance(match, context);
    }
    return true;
}

void match_advance(struct match *match, struct context *context)
{
    while (advance_once(match, context))
        continue;
}

int64_t match_next_change(const struct match *match)
{
    if (match->paused)
        return vote_to_end_carries_at(match);
    return clock_earlier(match->phase == PHASE_RESULTS ? NEVER : match->phase_end,
                         match_vote_carries_at(match));
}

int match_hands_solved(const struct match *match)
{
    int hands = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        hands += match->seats[i].hands;
    return hands;
}

int match_goal(const struct match *match)
{
    return FAIR_GOAL * __builtin_popcount(match_joined(match));
}

unsigned match_leaders(const struct match *match)
{
    unsigned leaders = 0;
    int best = 1;
    for (int i = 0; i < SEAT_MAX; i++) {
        int result = match->game == &fair_game ? match->seats[i].hands : match->seats[i].score;
        if (result > best)
            leaders = 0;
        if (result >= best)
            leaders |= 1U << i;
        best = max_int(best, result);
    }
    return leaders;
}
