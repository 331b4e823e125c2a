#include "screens/table/match.h"

#include "modes/table/handicap.h"
#include "screens/players.h"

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
    if (match->game->has_buzzer) /* a whole deck, four at a time */
        match->rules.cards = HAND_MAX;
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

static void clear_scores(struct match *match)
{
    for (struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        seat->score = seat->hands = 0;
        seat->locked_out = false;
    }
}

void match_begin(struct match *match, struct context *context)
{
    for (int i = 0; i < SEAT_MAX; i++)
        match->last_press[i] = context->now;
    match->hand_number = 0;
    match->goal = FAIR_GOAL * __builtin_popcount(match_joined(match));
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

int64_t match_may_end_at(const struct match *match)
{
    return vote_carries_at(&match->vote_to_end, match_joined(match), match->last_press);
}

void match_set_paused(struct match *match, bool paused, int64_t now)
{
    if (match->paused == paused)
        return;
    match->paused = paused;
    match->vote = match->vote_to_end = (struct vote){0};
    if (paused) {
        match->paused_since = now;
        return;
    }
    if (match->phase_end != NEVER)
        match->phase_end += now - match->paused_since;
    /* Waiting out a pause is not being idle. */
    for (int i = 0; i < SEAT_MAX; i++)
        match->last_press[i] = clock_earlier(now, match->last_press[i] + now - match->paused_since);
}

void seat_record_hand(struct seat *seat, struct context *context, enum outcome outcome)
{
    if (seat->has_tried)
        player_record_hand(context, &seat->player, MODE_TABLE, &seat->play, outcome);
    seat->has_tried = false;
}

void match_end(struct match *match, struct context *context)
{
    /* Whoever finishes no hand is the child that the teacher wants to hear of. */
    for (struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++)
        seat_record_hand(seat, context,
                         seat->play.help == HELP_NONE ? OUTCOME_PASSED : OUTCOME_MISSED);
    match_set_paused(match, false, context->now);
    match_enter_phase(match, PHASE_RESULTS, NEVER);
    match->ended_at = context->now;
}

/* Time alone never ends a match, so no single tap can. */
static void ask_to_end(struct match *match, int seat, struct context *context)
{
    bool confirmed = vote_has(&match->vote_to_end, seat) && context->now >= match_may_end_at(match);
    if (!confirmed)
        vote_toggle(&match->vote_to_end, seat, context->now);
    if (confirmed || match->vote_to_end.ayes == match_joined(match))
        match_end(match, context);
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
        seat->joined_at = context->now;
        break;
    case VERB_SEAT_LEVEL:
        choose_next_level(seat, &context->dealer.levels);
        break;
    case VERB_BEGIN:
        match_enter_phase(match, PHASE_COUNTDOWN, context->now + countdown);
        break;
    case VERB_PASS:
    case VERB_REMATCH:
        seat->has_tried = press.verb == VERB_PASS;
        vote_toggle(&match->vote, press.seat, context->now);
        break;
    case VERB_RESUME:
        match_set_paused(match, false, context->now);
        break;
    case VERB_END:
        ask_to_end(match, press.seat, context);
        break;
    default:
        seat->has_tried |= !play_is_solved(&seat->play);
        match->game->act(match, context, press);
    }
}

void match_act(struct match *match, struct context *context, struct press press)
{
    if (press.verb == VERB_PAUSE)
        match_set_paused(match, !match->paused, context->now);
    else
        act_in_seat(match, context, press);
}

/* The next to play may be other children, so names are shown again before they count. */
static void play_again(struct match *match, const struct context *context)
{
    clear_scores(match);
    if (!context_has_pupil_signed_in(context)) {
        match_enter_phase(match, PHASE_COUNTDOWN, context->now + countdown);
        return;
    }
    for (int i = 0; i < SEAT_MAX; i++)
        match->seats[i].joined_at = context->now;
    match_enter_phase(match, PHASE_JOINING, NEVER);
}

static bool advance_once(struct match *match, struct context *context)
{
    if (match->paused)
        return false;
    if (match->phase == PHASE_COUNTDOWN && context->now >= match->phase_end) {
        match_begin(match, context);
    } else if (match->phase == PHASE_RESULTS && context->now >= match_vote_carries_at(match)) {
        play_again(match, context);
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
        return match_may_end_at(match);
    return clock_earlier(match->phase_end, match_vote_carries_at(match));
}

int match_hands_solved(const struct match *match)
{
    int hands = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        hands += match->seats[i].hands;
    return hands;
}

unsigned match_leaders(const struct match *match)
{
    unsigned leaders = 0;
    int best = 1;
    for (int i = 0; i < SEAT_MAX; i++) {
        int result = match->game->hands == 0 ? match->seats[i].hands : match->seats[i].score;
        if (result > best)
            leaders = 0;
        if (result >= best)
            leaders |= 1U << i;
        best = max_int(best, result);
    }
    return leaders;
}
