#include "modes/journey/visit.h"

#include "game/catalogue.h"
#include "modes/next_tap.h"

/* The example waits while the child takes in the cards, and again after each result. */
static const int64_t first_look = 2200 * MILLISECOND;
static const int64_t look_at_result = 1700 * MILLISECOND;
static const int64_t between_taps = 1000 * MILLISECOND;

enum visit_phase visit_phase(const struct visit *visit)
{
    int step = visit->place.step;
    return step == 0 ? VISIT_EXAMPLE : step < FIRST_ALONE ? VISIT_GUIDED : VISIT_ALONE;
}

int visit_steps_done(const struct visit *visit)
{
    return visit_phase(visit) == VISIT_EXAMPLE ? visit->interrupted
                                               : visit->place.step + visit->play.solved;
}

bool visit_offers_hint(const struct visit *visit)
{
    return visit->play.wrong_ends >= 2 && visit->play.help == HELP_NONE && !visit->is_guided &&
           play_takes_moves(&visit->play);
}

static unsigned bit_of_hand(const struct visit *visit)
{
    return visit_phase(visit) == VISIT_ALONE ? 1U << (visit->place.step - FIRST_ALONE) : 0;
}

/* The sides of the aim then read in the order of the cards, and equal cards do not split them. */
static struct hint in_reading_order(struct hint hint, const struct board *board)
{
    unsigned *sides = hint.sides;
    bool commutes = operation_commutes(hint.aim.operation);
    const struct term *first = board_term(board, 0);
    bool keeps_first =
        first && __builtin_popcount(sides[1]) == 1 && fraction_equal(first->value, hint.aim.right);
    if (commutes && (keeps_first || __builtin_ctz(sides[1]) < __builtin_ctz(sides[0]))) {
        hint.aim = (struct aim){hint.aim.right, hint.aim.operation, hint.aim.left};
        unsigned left = sides[1];
        sides[1] = sides[0];
        sides[0] = left;
    }
    for (int i = 0; i < HAND_MAX * HAND_MAX; i++) {
        int low = i / HAND_MAX;
        int high = i % HAND_MAX;
        if (low < high && sides[1] >> low & 1 && sides[0] >> high & 1 &&
            fraction_equal(board_term(board, low)->value, board_term(board, high)->value)) {
            sides[0] ^= 1U << low | 1U << high;
            sides[1] ^= 1U << low | 1U << high;
            struct move *move = &hint.move;
            move->first = move->first == low ? high : move->first == high ? low : move->first;
            move->second = move->second == low ? high : move->second == high ? low : move->second;
        }
    }
    return hint;
}

/* The cards are grouped once in a hand, so that they do not jump about while the child plays. */
static void group_cards(struct visit *visit, int64_t now)
{
    const struct board *board = &visit->play.board;
    visit->grouped_at = now;
    visit->right_side = 0;
    for (int card = 0; card < board->hand.count; card++)
        visit->right_side |= (visit->guide.sides[1] >> board_slot_holding(board, card) & 1) << card;
}

static void follow_board(struct visit *visit, int64_t now)
{
    struct play *play = &visit->play;
    if (!visit->is_guided || !play_takes_moves(play))
        return;
    visit->guide = hint_preferring(&play->board, &play->rules, play->taught);
    if (visit->guide.kind == HINT_STEP) {
        visit->guide = in_reading_order(visit->guide, &play->board);
        if (visit->grouped_at == NEVER)
            group_cards(visit, now);
    } else {
        play->advice = ADVICE_AIM; /* A dead end is told at once. */
    }
    play->hint = visit->guide;
}

static void lay(struct visit *visit, const struct rules *rules, const struct hand *hand,
                int64_t now)
{
    play_deal(&visit->play, rules, hand, now);
    visit->play.taught = chapters[visit->chapter].idea;
    /* Leaving and coming back does not undo a hint. */
    visit->was_hinted = visit->place.hinted & bit_of_hand(visit);
    visit->play.help = visit->was_hinted ? HELP_HINTED : HELP_NONE;
    visit->is_guided = visit->was_hinted || visit_phase(visit) != VISIT_ALONE;
    visit->grouped_at = NEVER;
    follow_board(visit, LONG_AGO);
    bool plays_itself = visit_phase(visit) == VISIT_EXAMPLE && visit->guide.kind == HINT_STEP;
    visit->beat = plays_itself ? now + first_look : NEVER;
}

/* Appends the cards under a term as they are written. A card that is kept for last comes first. */
static void add_as_written(struct hand *to, const struct board *won, int index, bool card_leads)
{
    const struct term *term = &won->expression.terms[index];
    if (term_is_card(term)) {
        to->cards[to->count++] = won->hand.cards[index];
        return;
    }
    bool commutes = operation_commutes(term->operation);
    bool is_turned = card_leads && commutes && term_is_card(&won->expression.terms[term->right]);
    add_as_written(to, won, is_turned ? term->right : term->left, false);
    add_as_written(to, won, is_turned ? term->left : term->right, false);
}

static struct hand as_written(const struct hand *hand, const struct rules *rules,
                              const struct chapter *chapter)
{
    struct board board = hint_follow_all(hand, rules, chapter->idea);
    struct hand ordered = {0};
    add_as_written(&ordered, &board, board.expression.count - 1, !chapter->is_counting);
    return ordered;
}

static void deal_step(struct visit *visit, int64_t now)
{
    const struct chapter *chapter = &chapters[visit->chapter];
    struct pooled_hand pooled = visit->lineup.hands[visit->place.step];
    struct rules rules = chapter->rules;
    rules.target = pooled.target;
    /* A hand lies the same way when the player comes back to it. */
    struct random random = random_from_seed((uint64_t)(visit->place.seed << 4 | visit->place.step));
    struct hand hand = hand_shuffled(catalogue_hand(rules.cards, pooled.number), &random);
    if (visit_phase(visit) != VISIT_ALONE)
        hand = as_written(&hand, &rules, chapter);
    lay(visit, &rules, &hand, now);
}

void visit_start(struct visit *visit, const struct journey *journey, int64_t now)
{
    visit->stars_before = journey->stars[visit->chapter];
    visit->place = place_unpack(journey->places[visit->chapter]);
    if (visit->place.step == 0)
        visit->place = (struct place){.seed = random_below(visit->random, VISIT_SEEDS)};
    visit->lineup = lineup_of(visit->chapter, visit->stars_before, visit->place.seed);
    deal_step(visit, now);
}

void visit_deal(struct visit *visit, const struct hand *hand, int64_t now)
{
    struct rules rules = visit->play.rules;
    if (visit->stars)
        return;
    visit->place.step += visit->play.solved && visit_phase(visit) != VISIT_EXAMPLE;
    lay(visit, &rules, hand, now);
    play_settle(&visit->play);
}

static struct event hand_over(const struct visit *visit, enum outcome outcome, int64_t now)
{
    struct event over = play_hand_over(
        &visit->play, NO_SEAT, visit_phase(visit) == VISIT_ALONE ? outcome : OUTCOME_PASSED, now);
    over.attempt.points = visit->stars;
    over.part = visit->chapter + 1;
    over.step = visit->place.step;
    return over;
}

/* The first hint is the guide. That already shows the aim, so the second goes on to the step. */
static enum event_kind hint(struct visit *visit, struct action action, int64_t now)
{
    struct play *play = &visit->play;
    if (!play_takes_moves(play))
        return EVENT_NONE;
    if (!visit->is_guided) {
        play_note_presence(play, now);
        play->help = HELP_HINTED;
        visit->is_guided = true;
        return EVENT_HINTED;
    }
    if (play->advice == ADVICE_OFF)
        play->advice = ADVICE_AIM;
    return play_act(play, action, now);
}

static struct events tap_for_example(struct visit *visit, int64_t now)
{
    struct events events = {0};
    struct play *play = &visit->play;
    if (visit->beat == NEVER)
        return events;
    enum event_kind kind = play_act(play, play_next_tap(play, visit->guide.move), now);
    events_add(&events, (struct event){kind, NO_SEAT});
    follow_board(visit, now);
    visit->beat =
        play->solved ? NEVER : now + (kind == EVENT_MOVED ? look_at_result : between_taps);
    return events;
}

struct events visit_act(struct visit *visit, struct journey *journey, struct action action,
                        int64_t now)
{
    struct events events = {0};
    struct place *place = &visit->place;
    if (action.verb == VERB_REPEAT_EXAMPLE || action.verb == VERB_LEAVE_EXAMPLE) {
        visit->interrupted = max_int(visit->interrupted, place->step);
        place->step = action.verb == VERB_LEAVE_EXAMPLE ? max_int(visit->interrupted, 1) : 0;
        if (place->step > 0)
            journey->places[visit->chapter] = place_pack(*place);
        deal_step(visit, now);
        return events;
    }
    /* A child who taps along with the animal sees it make its next tap. */
    if (visit_phase(visit) == VISIT_EXAMPLE)
        return tap_for_example(visit, now);
    if (visit->play.solved)
        return events;
    enum event_kind kind =
        action.verb == VERB_HINT ? hint(visit, action, now) : play_act(&visit->play, action, now);
    events_add(&events, (struct event){kind, NO_SEAT});
    follow_board(visit, now);
    if (visit->play.help != HELP_NONE)
        place->hinted |= bit_of_hand(visit);

    /* A won hand is behind the player at once, though it stays in view for a moment. */
    struct place next = {place->step + (kind == EVENT_WON), place->hinted, place->seed};
    if (next.step == VISIT_STEPS) {
        visit->stars = place_stars(next);
        journey->stars[visit->chapter] = max_int(journey->stars[visit->chapter], visit->stars);
        next.step = 0;
    }
    journey->places[visit->chapter] = place_pack(next);
    if (kind == EVENT_WON) {
        journey->last = visit->chapter;
        events_add(&events, hand_over(visit, play_outcome(&visit->play), now));
    }
    return events;
}

struct events visit_advance(struct visit *visit, int64_t now)
{
    struct events events = {0};
    struct play *play = &visit->play;
    if (visit_phase(visit) == VISIT_EXAMPLE)
        return now >= visit->beat ? tap_for_example(visit, now) : events;
    unsigned epoch = play->epoch;
    if (!play_advance(play, now)) {
        if (play->epoch != epoch)
            follow_board(visit, now);
    } else if (visit->stars) {
        events_add(&events, (struct event){EVENT_FINISHED, NO_SEAT});
    } else {
        visit->place.step++;
        deal_step(visit, now);
    }
    return events;
}

struct events visit_leave(const struct visit *visit, int64_t now)
{
    struct events events = {0};
    struct play play = visit->play;
    /* An earlier hint was counted when the player left after it. */
    if (visit->was_hinted && play.help == HELP_HINTED)
        play.help = HELP_NONE;
    if (visit_phase(visit) == VISIT_ALONE && !play.solved && play_was_tried(&play, now))
        events_add(&events, hand_over(visit, OUTCOME_MISSED, now));
    return events;
}
