/* The traditional card game: one deck, four cards at a time, and the first to buzz must answer. */
#include "screens/table/shared_hand.h"
#include "ui/symbols.h"

enum { HANDS = RANK_MAX * SUIT_COUNT / HAND_MAX, POINTS = 10 };

static void deal_next(struct match *match, struct context *context)
{
    match->hand_number++;
    struct hand hand = deck_draw(&match->deck, HAND_MAX, &context->random);
    shared_hand_deal(match, context, &hand, context_cue(context));
}

static void begin(struct match *match, struct context *context)
{

    match->deck = deck_of_ranks(RANK_MAX);
    deal_next(match, context);
}

/* By then every finger that landed as early has been proved, too. */
static void buzz(struct match *match, struct press press)
{
    /* The hand may have been passed or paused since the finger landed. */
    if (match->phase > PHASE_SETTLING || match->paused)
        return;
    struct seat *seat = &match->seats[press.seat];
    seat->first_at = clock_earlier(seat->first_at, press.time);
    int64_t end = press.time + LANDING_PROOF;
    if (match->phase == PHASE_OPEN || end < match->phase_end)
        match_enter_phase(match, PHASE_SETTLING, end);
}

static void give_the_buzzer(struct match *match, struct context *context)
{
    unsigned first = shared_hand_first_seats(match);
    for (int passed_over = random_below(&context->random, __builtin_popcount(first));
         passed_over > 0; passed_over--)
        first &= first - 1;
    int claimant = __builtin_ctz(first);
    match->takers = 1U << claimant;
    match->seats[claimant].play.frozen = false;
    for (int i = 0; i < SEAT_MAX; i++)
        match->seats[i].first_at = NEVER;
    match_enter_phase(match, PHASE_CLAIMED,
                      context->now + context->settings.buzzer_seconds * SECOND);
}

static void lock_out(struct match *match, struct context *context)
{
    struct seat *seat = &match->seats[__builtin_ctz(match->takers)];
    seat->called_wrongly = seat->play.toast == TOAST_KEEP_TRYING;
    if (seat->play.toast != TOAST_WRONG) /* which restores the hand when it ends */
        play_reset(&seat->play, context->now);
    seat->play.frozen = seat->locked_out = true;
    match->takers = 0;

    bool anyone_left = false;
    for (int i = 0; i < SEAT_MAX; i++)
        anyone_left |= match->seats[i].joined && !match->seats[i].locked_out;
    if (anyone_left)
        match_enter_phase(match, PHASE_OPEN, context->now + UNCLAIMED_AFTER);
    else
        shared_hand_show(match, context);
}

static void act(struct match *match, struct context *context, struct press press)
{
    struct seat *seat = &match->seats[press.seat];
    if (press.verb == VERB_BUZZ) {
        buzz(match, press);
    } else if (board_act(&seat->play, press, context->now)) {
        seat->score += POINTS;
        seat->hands++;
        shared_hand_show(match, context);
    } else if (seat->play.toast == TOAST_WRONG || seat->play.toast == TOAST_KEEP_TRYING) {
        lock_out(match, context);
    }
}

static bool advance(struct match *match, struct context *context)
{
    bool due = context->now >= match->phase_end;
    if (due && match->phase == PHASE_SETTLING)
        give_the_buzzer(match, context);
    else if (due && match->phase == PHASE_CLAIMED)
        lock_out(match, context);
    else
        return shared_hand_advance(match, context, deal_next);
    return true;
}

const struct match_game buzzer_game = {.name = "buzzer",
                                       .symbol = SYMBOL_BELL,
                                       .title = STRING_BUZZER,
                                       .blurb = STRING_BUZZER_BLURB,
                                       .hands = HANDS,
                                       .second_button = VERB_NO_WAY,
                                       .has_buzzer = true,
                                       .begin = begin,
                                       .act = act,
                                       .advance = advance};
