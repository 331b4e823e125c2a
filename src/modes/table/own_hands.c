/* Fair and Together, in which each seat works through hands of its own, by its own rules and at its
 * own level. */
#include "modes/table/match.h"

/* Swapping any sooner would be a way to pick out the easy hands. */
static const int64_t swap_after = 60 * SECOND;

static void lay(struct seat *seat, const struct rules *rules, const struct hand *hand, int64_t now)
{
    play_deal(&seat->play, rules, hand, now);
    seat->play.is_counted = true;
    seat->given_by = NO_SEAT;
}

static void deal_to(struct seat *seat, const struct match *match, int64_t now)
{
    if (seat->gift.hand.count > 0) {
        lay(seat, &seat->gift.rules, &seat->gift.hand, now);
        seat->given_by = seat->gift.from;
        seat->gift = (struct gift){0};
        return;
    }
    struct hand hand = dealer_deal(seat->dealer, seat->level, match->dealing.random);
    lay(seat, match_rules_of(match, seat), &hand, now);
}

static void start_seat(struct match *match, int place, int64_t now)
{
    struct seat *seat = &match->seats[place];
    seat->ladder = ladder_start_at(seat->level);
    seat->first_level = seat->level;
    seat->gift = (struct gift){0};
    seat->has_pressed = false;
    deal_to(seat, match, now);
}

static void begin(struct match *match, int64_t now)
{
    for (int place = 0; place < match->seat_count; place++)
        start_seat(match, place, now);
}

static void deal(struct match *match, const struct hand *hand, int64_t now)
{
    for (struct seat *seat = match->seats; seat < match->seats + match->seat_count; seat++) {
        if (match_rules_of(match, seat)->cards == hand->count)
            lay(seat, match_rules_of(match, seat), hand, now);
    }
}

static struct footing footing_of(const struct seat *seat)
{
    return (struct footing){seat->hands, seat->level, seat->level - seat->first_level};
}

static struct footing rival_of(const struct match *match, const struct seat *own)
{
    struct footing rival = {0};
    for (const struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        bool better =
            seat->hands > rival.hands || (seat->hands == rival.hands && seat->level > rival.level);
        if (seat != own && seat->joined && better)
            rival = footing_of(seat);
    }
    return rival;
}

/* Returns true when the action solves a hand. A hand with too much help is not counted. */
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

/* A child of six is not to be asked for help with fractions. */
static bool can_take(const struct rules *own, const struct rules *of_hand)
{
    return own->cards >= of_hand->cards && own->operations >= of_hand->operations &&
           own->fractions >= of_hand->fractions;
}

/* Returns the strongest other seat that can take the hand and has no gift waiting, or NO_SEAT. */
static int friend_of(const struct match *match, int place)
{
    int best = NO_SEAT;
    for (int step = 1; step < SEAT_MAX; step++) {
        int other = (place + step) % SEAT_MAX;
        const struct seat *seat = &match->seats[other];
        if (seat->joined && seat->gift.hand.count == 0 &&
            can_take(match_rules_of(match, seat), &match->seats[place].play.rules) &&
            (best == NO_SEAT || seat->level > match->seats[best].level))
            best = other;
    }
    return best;
}

int64_t match_may_swap_at(const struct match *match, int seat)
{
    const struct play *play = &match->seats[seat].play;
    if (match->phase != PHASE_OPEN || play->solved || play_must_wait(play))
        return NEVER;
    if (!match->game->is_cooperative)
        return play->dealt_at + swap_after;
    return friend_of(match, seat) == NO_SEAT ? NEVER : play->dealt_at;
}

/* The seat's level must already allow for the hand that it gives up. */
static void swap(struct match *match, int place, int64_t now)
{
    struct seat *seat = &match->seats[place];
    bool is_missed = !match->game->is_cooperative || play_was_tried(&seat->play, now);
    match_hand_over(match, place, is_missed ? OUTCOME_MISSED : OUTCOME_PASSED, now);
    events_add(&match->events, (struct event){EVENT_PASSED, place});
    deal_to(seat, match, now);
}

static bool is_swap(const struct match *match, struct action action, int64_t now)
{
    return action.verb == VERB_SWAP && now >= match_may_swap_at(match, action.seat);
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
    if (is_swap(match, action, now)) {
        seat->level = max_int(1, seat->level - !seat->keeps_level);
        swap(match, action.seat, now);
    }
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
            fair_next_level(footing_of(seat), rival_of(match, seat), now - seat->play.dealt_at,
                            seat->play.help != HELP_NONE || seat->play.given_aim);
}

/* A friend's hand says nothing of this seat's level. */
static void follow_ladder(struct seat *seat, const struct match *match, bool solved_alone)
{
    if (match->dealing.level < 1 && !seat->keeps_level && seat->given_by == NO_SEAT) {
        seat->ladder = ladder_after_hand(seat->ladder, solved_alone);
        seat->level = ladder_level(seat->ladder);
    }
}

static void act_together(struct match *match, struct action action, int64_t now)
{
    struct seat *seat = &match->seats[action.seat];
    if (is_swap(match, action, now)) {
        match->seats[friend_of(match, action.seat)].gift =
            (struct gift){seat->play.board.hand, seat->play.rules, action.seat, now};
        follow_ladder(seat, match, false);
        swap(match, action.seat, now);
    }
    if (!play_on(match, action, now))
        return;
    follow_ladder(seat, match, seat->play.help == HELP_NONE);
    if (seat->play.help != HELP_PLAYED && match->piece_count < match->goal)
        match->pieces[match->piece_count++] = action.seat;
    if (match->piece_count == match->goal)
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
        if (!match->game->is_cooperative && fair_gives_aim(footing_of(seat), rival_of(match, seat)))
            play_give_aim(&seat->play);
    }
    return false;
}

const struct match_game fair_game = {
    .begin = begin, .start_seat = start_seat, .act = act_fair, .advance = advance, .deal = deal};

const struct match_game together_game = {.is_cooperative = true,
                                         .begin = begin,
                                         .start_seat = start_seat,
                                         .act = act_together,
                                         .advance = advance,
                                         .deal = deal};
