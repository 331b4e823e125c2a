#include "modes/table/shared_hand.h"

#include "game/ways.h"

/* A seat that keeps tapping must not hold up the rest for good. */
static const int64_t longest_race = 120 * SECOND;
static const int64_t showing_time = 3 * SECOND;
static const int64_t showing_time_of_an_answer = 4 * SECOND;

void shared_hand_deal(struct match *match, const struct hand *hand, int64_t now)
{
    bool buzzing = match->game->has_buzzer;
    match->hand = *hand;
    match->rules.cards = hand->count;
    match->takers = 0;
    for (struct seat *seat = match->seats; seat < match->seats + SEAT_MAX; seat++) {
        play_deal(&seat->play, &match->rules, hand, now);
        seat->play.frozen = buzzing;
        seat->play.is_counted = !buzzing;
        seat->has_pressed = seat->locked_out = seat->called_wrongly = false;
        seat->first_at = NEVER;
    }
    match_enter_phase(match, PHASE_OPEN, now + (buzzing ? UNCLAIMED_AFTER : longest_race));
}

unsigned shared_hand_first_seats(const struct match *match)
{
    int64_t earliest = NEVER;
    unsigned first = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        earliest = clock_earlier(earliest, match->seats[i].first_at);
    for (int i = 0; i < SEAT_MAX; i++)
        first |= (unsigned)(match->seats[i].first_at == earliest) << i;
    return earliest == NEVER ? 0 : first;
}

/* A hand that has no way stays as it was dealt. */
static struct board easiest_answer(const struct match *match)
{
    struct ways ways;
    ways_find(&match->hand, &match->rules, &ways);
    return board_along(&match->hand, &match->rules, &ways.expressions[0],
                       ways.count > 0 ? match->hand.count - 1 : 0);
}

/* Being slower than another child, or away from the seat, is no miss. */
static enum outcome outcome_of_seat(const struct match *match, int seat, int64_t now)
{
    if (match->takers >> seat & 1)
        return OUTCOME_ALONE;
    bool gave_up = !match->takers &&
                   (vote_has(&match->vote, seat) || play_was_tried(&match->seats[seat].play, now));
    return gave_up || match->seats[seat].locked_out ? OUTCOME_MISSED : OUTCOME_PASSED;
}

void shared_hand_show(struct match *match, int64_t now)
{
    for (int i = 0; i < SEAT_MAX; i++)
        match_hand_over(match, i, outcome_of_seat(match, i, now), now);
    struct board board = match->takers ? match->seats[__builtin_ctz(match->takers)].play.board
                                       : easiest_answer(match);
    for (int i = 0; i < SEAT_MAX; i++) {
        if (!(match->takers >> i & 1))
            play_reveal(&match->seats[i].play, board, now);
    }
    match_enter_phase(match, PHASE_SHOWING,
                      now + (match->takers ? showing_time : showing_time_of_an_answer));
}

bool shared_hand_advance(struct match *match, int64_t now,
                         void (*deal_next)(struct match *match, int64_t now))
{
    /* A solved board stays up until the showing is over. */
    for (int i = 0; i < SEAT_MAX; i++)
        play_advance(&match->seats[i].play, now);

    if (match->phase == PHASE_OPEN && now >= match_next_change(match)) {
        events_add(&match->events,
                   (struct event){now >= match->phase_end ? EVENT_TIME_UP : EVENT_PASSED, NO_SEAT});
        shared_hand_show(match, now);
        return true;
    }
    if (match->phase != PHASE_SHOWING || now < match->phase_end)
        return false;
    if (match->hand_number == match->game->hands)
        match_end(match, now);
    else
        deal_next(match, now);
    return true;
}
