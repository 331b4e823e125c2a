/* Buzzer, the traditional card game: the first seat to buzz must answer, or say that there is no
 * way. The classic cards come from one deck. */
#include "modes/table/shared_hand.h"

enum { HANDS = 13 };

static void deal_next(struct match *match, int64_t now)
{
    match->hand_number++;
    struct hand hand = rules_deal_classic(dealing_rules(&match->dealing))
                           ? deck_draw(&match->deck, match->rules.cards, match->dealing.random)
                           : dealer_deal_any(match->dealing.dealer, match->dealing.random);
    shared_hand_deal(match, &hand, now);
}

static void begin(struct match *match, int64_t now)
{
    match->deck = deck_of_ranks(RULES_CLASSIC.top_rank);
    deal_next(match, now);
}

/* A buzz arrives LANDING_CONFIRM_TIME after its finger lands, by when all earlier buzzes have. */
static void buzz(struct match *match, struct action action)
{
    /* The hand may have been passed or paused since the finger landed. */
    if (match->phase > PHASE_SETTLING || match->paused)
        return;
    struct seat *seat = &match->seats[action.seat];
    seat->first_at = clock_earlier(seat->first_at, action.time);
    int64_t end = action.time + LANDING_CONFIRM_TIME;
    if (match->phase == PHASE_OPEN || end < match->phase_end)
        match_enter_phase(match, PHASE_SETTLING, end);
}

static void give_the_buzzer(struct match *match, int64_t now)
{
    unsigned first = shared_hand_first_seats(match);
    for (int passed_over = random_below(match->dealing.random, __builtin_popcount(first));
         passed_over > 0; passed_over--)
        first &= first - 1;
    int claimant = __builtin_ctz(first);
    match->takers = 1U << claimant;
    match->seats[claimant].play.frozen = false;
    for (int i = 0; i < SEAT_MAX; i++)
        match->seats[i].first_at = NEVER;
    match_enter_phase(match, PHASE_CLAIMED, now + match->answer_time);
    events_add(&match->events, (struct event){EVENT_BUZZED, claimant});
}

static void lock_out(struct match *match, enum event_kind cause, int64_t now)
{
    struct seat *seat = &match->seats[__builtin_ctz(match->takers)];
    seat->called_wrongly = cause == EVENT_KEEP_TRYING;
    if (seat->called_wrongly)
        seat->score = max_int(0, seat->score - POINTS_OF_A_HAND);
    if (cause == EVENT_TIME_UP)
        events_add(&match->events, (struct event){cause, __builtin_ctz(match->takers)});
    if (cause != EVENT_WRONG) /* A wrong end stays in view, and is then taken back by itself. */
        play_reset(&seat->play, now);
    seat->play.frozen = seat->locked_out = true;
    match->takers = 0;

    bool anyone_left = false;
    for (int i = 0; i < SEAT_MAX; i++)
        anyone_left |= match->seats[i].joined && !match->seats[i].locked_out;
    if (anyone_left)
        match_enter_phase(match, PHASE_OPEN, now + UNCLAIMED_AFTER);
    else
        shared_hand_show(match, now);
}

static void act(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    enum event_kind kind = match_play(match, action, now);
    if (action.verb == VERB_BUZZ) {
        buzz(match, action);
    } else if (event_solves(kind)) {
        seat->score += POINTS_OF_A_HAND;
        seat->hands++;
        shared_hand_show(match, now);
    } else if (kind == EVENT_WRONG || kind == EVENT_KEEP_TRYING) {
        lock_out(match, kind, now);
    }
}

static bool advance(struct match *match, int64_t now)
{
    bool due = now >= match->phase_end;
    if (due && match->phase == PHASE_SETTLING)
        give_the_buzzer(match, now);
    else if (due && match->phase == PHASE_CLAIMED)
        lock_out(match, EVENT_TIME_UP, now);
    else
        return shared_hand_advance(match, now, deal_next);
    return true;
}

const struct match_game buzzer_game = {.hands = HANDS,
                                       .has_buzzer = true,
                                       .begin = begin,
                                       .act = act,
                                       .advance = advance,
                                       .deal = shared_hand_deal};
