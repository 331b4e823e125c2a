#include "modes/table/match.h"

static const int64_t countdown = 3 * SECOND;

void match_init(struct match *match)
{
    match->rules = *dealing_rules(&match->dealing);
    match->ladder = ladder_start();
    for (int i = 0; i < SEAT_MAX; i++) {
        match->seats[i].dealer = match->dealing.dealer;
        match->seats[i].given_by = NO_SEAT;
        match->seats[i].level = max_int(1, match->dealing.level);
    }
    match_enter_phase(match, PHASE_JOINING, NEVER);
}

void match_enter_phase(struct match *match, enum phase phase, int64_t end)
{
    match->phase = phase;
    match->phase_end = end;
    match->claim_was_paused = false;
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

void match_change_tenant(struct match *match, int seat, int64_t now)
{
    match->seats[seat].play.slips = 0;
    if (match->game->start_seat && match->phase == PHASE_OPEN)
        match->game->start_seat(match, seat, match->paused ? match->paused_since : now);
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

/* If a pause stopped the clock of a seat that has buzzed, the child could think on for ever. */
static bool clock_runs(const struct match *match)
{
    return !match->paused || (match->game->has_buzzer &&
                              (match->phase == PHASE_SETTLING || match->phase == PHASE_CLAIMED));
}

void match_set_paused(struct match *match, bool paused, int64_t now)
{
    if (match->paused == paused)
        return;
    int64_t stopped = clock_runs(match) ? 0 : now - match->paused_since;
    match->paused = paused;
    match->claim_was_paused = match->phase == PHASE_CLAIMED;
    match->vote = match->vote_to_end = (struct vote){0};
    if (paused) {
        match->paused_since = now;
        return;
    }
    if (match->phase_end != NEVER)
        match->phase_end += stopped;
    /* Waiting out a pause is not being idle, and not thinking about the hand. */
    for (int i = 0; i < SEAT_MAX; i++) {
        match->last_press[i] = clock_earlier(now, match->last_press[i] + stopped);
        struct play *play = &match->seats[i].play;
        play->news_since += play_must_wait(play) ? stopped : 0;
        play->dealt_at += stopped;
        match->seats[i].is_leaving = false;
    }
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
static void abandon_hand(struct match *match, int place, int64_t now)
{
    const struct seat *seat = &match->seats[place];
    bool missed =
        seat->locked_out || (match->phase != PHASE_SHOWING && play_was_tried(&seat->play, now));
    match_hand_over(match, place,
                    seat->play.solved ? OUTCOME_ALONE
                    : missed          ? OUTCOME_MISSED
                                      : OUTCOME_PASSED,
                    now);
}

static void abandon_hands(struct match *match, int64_t now)
{
    for (int i = 0; i < SEAT_MAX; i++)
        abandon_hand(match, i, now);
}

struct events match_leave(struct match *match, int64_t now)
{
    abandon_hands(match, now);
    return events_take(&match->events);
}

void match_end(struct match *match, int64_t now)
{
    match->was_played_out = !match->paused && __builtin_popcount(match_joined(match)) >= 2;
    abandon_hands(match, now);
    match_set_paused(match, false, now);
    match_enter_phase(match, PHASE_RESULTS, NEVER);
    match->ended_at = now;
    for (int i = 0; i < SEAT_MAX; i++)
        match->seats[i].wins += (int)(match_winners(match) >> i & 1);
    events_add(&match->events, (struct event){EVENT_FINISHED, NO_SEAT});
}

/* A vote to end never carries by time alone, so that no single tap can end a match. */
static void ask_to_end(struct match *match, int seat, int64_t now)
{
    bool confirmed = vote_has(&match->vote_to_end, seat) && now >= match_may_end_at(match);
    if (!confirmed)
        vote_toggle(&match->vote_to_end, seat, now);
    if (confirmed ||
        2 * __builtin_popcount(match->vote_to_end.ayes) > __builtin_popcount(match_joined(match)))
        match_end(match, now);
}

/* Other children may play the rematch, so the names are shown again before any hand counts. */
static void play_again(struct match *match, bool from_joining, int64_t now)
{
    for (struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        seat->score = seat->hands = seat->recorded = 0;
        seat->play.slips = 0;
        seat->locked_out = false;
        seat->joined_at = now;
    }
    match->part++;
    match->rematches++;
    match->hand_number = match->piece_count = 0;
    match_set_paused(match, false, now);
    if (from_joining || __builtin_popcount(match_joined(match)) < 2)
        match_enter_phase(match, PHASE_JOINING, NEVER);
    else
        match_enter_phase(match, PHASE_COUNTDOWN, now + countdown);
}

/* The next child in the seat starts from nothing, and so does one who comes back. */
static void leave_seat(struct match *match, int place, int64_t now)
{
    struct seat *seat = &match->seats[place];
    /* A single stray tap must not cost a child their points. */
    seat->is_leaving = !seat->is_leaving && match->paused && (seat->score > 0 || seat->hands > 0);
    if (seat->is_leaving)
        return;
    abandon_hand(match, place, now);
    seat->joined = false;
    seat->score = seat->hands = seat->wins = 0;
    match->vote.ayes &= ~(1U << place);
    match->vote_to_end = (struct vote){0};
    /* A podium with one of its children gone would tell of another match. */
    if (match_joined(match) == 0 || match->phase == PHASE_RESULTS)
        play_again(match, true, now);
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
        seat->is_late = match->phase != PHASE_JOINING;
        seat->joined_at = now;
        events_add(&match->events, (struct event){EVENT_JOINED, action.seat});
        break;
    case VERB_LEAVE_SEAT:
        leave_seat(match, action.seat, now);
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

static bool advance_once(struct match *match, int64_t now)
{
    if (!clock_runs(match))
        return false;
    if (match->paused)
        match->paused_since = now;
    if (match->phase == PHASE_COUNTDOWN && now >= match->phase_end) {
        match_begin(match, now);
    } else if (match->phase == PHASE_RESULTS && now >= match_vote_carries_at(match)) {
        play_again(match, match->has_names, now);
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
    if (clock_runs(match) && match->phase != PHASE_SETTLING && match->phase != PHASE_SHOWING)
        events_tick(&match->events, match->phase_end, now, &match->ticked);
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
        return clock_earlier(match_may_end_at(match), clock_runs(match) ? match->phase_end : NEVER);
    return clock_earlier(match->phase_end, match_vote_carries_at(match));
}

int match_result(const struct match *match, int seat)
{
    return match->game->hands == 0 ? match->seats[seat].hands : match->seats[seat].score;
}

int match_place(const struct match *match, int seat)
{
    int place = 1;
    for (int other = 0; other < SEAT_MAX; other++)
        place += match_result(match, other) > match_result(match, seat);
    return place;
}

static int best_result(const struct match *match)
{
    int best = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        best = max_int(best, match_result(match, i));
    return best;
}

unsigned match_leaders(const struct match *match)
{
    unsigned leaders = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        leaders |= (unsigned)(match_result(match, i) == max_int(1, best_result(match))) << i;
    return leaders;
}

unsigned match_winners(const struct match *match)
{
    if (!match->game->is_cooperative)
        return match_leaders(match);
    return match->piece_count >= match->goal ? match_joined(match) : 0;
}

float match_share(const struct match *match, int seat)
{
    bool is_open = match->phase < PHASE_SHOWING && !(match->takers && !match->game->has_buzzer);
    int hands_left = match->game->hands - match->hand_number + is_open;
    int whole =
        match->game->hands == 0 ? FAIR_GOAL : best_result(match) + POINTS_OF_A_HAND * hands_left;
    return (float)match_result(match, seat) / (float)max_int(1, whole);
}
