#include "modes/table/match.h"

#include "modes/table/handicap.h"

static const int64_t countdown = 3 * SECOND;

void match_init(struct match *match)
{
    match->rules = *dealing_rules(&match->dealing);
    if (match->game->has_buzzer) /* The traditional game deals its deck four cards at a time. */
        match->rules.cards = RULES_CLASSIC.cards;
    match->ladder = ladder_start();
    for (int i = 0; i < SEAT_MAX; i++) {
        match->seats[i].dealer = match->dealing.dealer;
        match->seats[i].level = max_int(1, match->dealing.level);
    }
    match_enter_phase(match, PHASE_JOINING, NEVER);
}

void match_enter_phase(struct match *match, enum phase phase, int64_t end)
{
    match->phase = phase;
    match->phase_end = end;
    match->vote = (struct vote){0};
}

void match_begin(struct match *match, int64_t now)
{
    for (int i = 0; i < SEAT_MAX; i++)
        match->last_press[i] = now;
    match->hand_number = 0;
    match->goal = FAIR_GOAL * __builtin_popcount(match_joined(match));
    match_enter_phase(match, PHASE_OPEN, NEVER);
    match->game->begin(match, now);
}

const struct rules *match_rules_of(const struct match *match, const struct seat *seat)
{
    return match->game->hands > 0 ? &match->rules : &seat->dealer->levels.rules;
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

enum event_kind match_play(struct match *match, struct action action, int64_t now)
{
    enum event_kind kind = play_act(&match->seats[action.seat].play, action, now);
    events_add(&match->events, (struct event){kind, action.seat});
    return kind;
}

void match_hand_over(struct match *match, int seat, enum outcome outcome, int64_t now)
{
    struct seat *own = &match->seats[seat];
    if (!own->has_pressed)
        return;
    struct event over = play_hand_over(&own->play, seat, outcome, now);
    over.part = match->part;
    over.step = ++own->recorded;
    events_add(&match->events, over);
    own->has_pressed = false;
}

/* A hand that a rival's win cut short says nothing of the child, however hard they tried. */
static void abandon_hands(struct match *match, int64_t now)
{
    bool cut_short = match->phase == PHASE_SHOWING;
    for (int i = 0; i < SEAT_MAX; i++) {
        const struct seat *seat = &match->seats[i];
        bool missed = seat->locked_out || (!cut_short && play_was_tried(&seat->play, now));
        match_hand_over(match, i,
                        seat->play.solved ? OUTCOME_ALONE
                        : missed          ? OUTCOME_MISSED
                                          : OUTCOME_PASSED,
                        now);
    }
}

struct events match_leave(struct match *match, int64_t now)
{
    abandon_hands(match, now);
    return events_take(&match->events);
}

void match_end(struct match *match, int64_t now)
{
    abandon_hands(match, now);
    match_set_paused(match, false, now);
    match_enter_phase(match, PHASE_RESULTS, NEVER);
    match->ended_at = now;
    events_add(&match->events, (struct event){EVENT_FINISHED, NO_SEAT});
}

/* A vote to end never carries by time alone, so that no single tap can end a match. */
static void ask_to_end(struct match *match, int seat, int64_t now)
{
    bool confirmed = vote_has(&match->vote_to_end, seat) && now >= match_may_end_at(match);
    if (!confirmed)
        vote_toggle(&match->vote_to_end, seat, now);
    if (confirmed || match->vote_to_end.ayes == match_joined(match))
        match_end(match, now);
}

static void choose_next_level(struct seat *seat)
{
    do
        seat->level = seat->level % LEVEL_COUNT + 1;
    while (seat->dealer->levels.hands[seat->level] == 0);
}

static void act_in_seat(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    match->last_press[action.seat] = now;
    if (match->paused) /* A pause is not time spent on the hand. */
        seat->play.touched_at = now;
    play_note_presence(&seat->play, now);
    switch (action.verb) {
    case VERB_JOIN:
        seat->joined = true;
        seat->joined_at = now;
        break;
    case VERB_SEAT_LEVEL:
        choose_next_level(seat);
        break;
    case VERB_BEGIN:
        match_enter_phase(match, PHASE_COUNTDOWN, now + countdown);
        break;
    case VERB_PASS:
    case VERB_REMATCH:
        seat->has_pressed = action.verb == VERB_PASS;
        vote_toggle(&match->vote, action.seat, now);
        break;
    case VERB_RESUME:
        match_set_paused(match, false, now);
        break;
    case VERB_END:
        ask_to_end(match, action.seat, now);
        break;
    default:
        seat->has_pressed |= !seat->play.solved;
        match->game->act(match, action, now);
    }
}

struct events match_act(struct match *match, struct action action, int64_t now)
{
    if (action.verb == VERB_PAUSE)
        match_set_paused(match, !match->paused, now);
    else
        act_in_seat(match, action, now);
    return events_take(&match->events);
}

/* Other children may play the rematch, so the names are shown again before any hand counts. */
static void play_again(struct match *match, int64_t now)
{
    for (struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        seat->score = seat->hands = seat->recorded = 0;
        seat->locked_out = false;
        seat->joined_at = now;
    }
    match->part++;
    if (match->has_names)
        match_enter_phase(match, PHASE_JOINING, NEVER);
    else
        match_enter_phase(match, PHASE_COUNTDOWN, now + countdown);
}

static bool advance_once(struct match *match, int64_t now)
{
    if (match->paused)
        return false;
    if (match->phase == PHASE_COUNTDOWN && now >= match->phase_end) {
        match_begin(match, now);
    } else if (match->phase == PHASE_RESULTS && now >= match_vote_carries_at(match)) {
        play_again(match, now);
    } else {
        bool in_play = match->phase >= PHASE_OPEN && match->phase < PHASE_RESULTS;
        return in_play && match->game->advance(match, now);
    }
    return true;
}

struct events match_advance(struct match *match, int64_t now)
{
    while (advance_once(match, now))
        continue;
    return events_take(&match->events);
}

struct events match_deal(struct match *match, const struct hand *hand, int64_t now)
{
    match_set_paused(match, false, now);
    if (match->phase < PHASE_OPEN)
        match_begin(match, now);
    /* A hand that is over counts, however soon the next is dealt. */
    while (match->phase == PHASE_SHOWING || (match->phase == PHASE_SETTLING && match->takers)) {
        match->phase_end = now;
        advance_once(match, now);
    }
    if (match->phase != PHASE_RESULTS)
        match->game->deal(match, hand, now);
    for (int i = 0; i < SEAT_MAX; i++)
        play_settle(&match->seats[i].play);
    return events_take(&match->events);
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
