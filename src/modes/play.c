#include "modes/play.h"

#include "base/util.h"
#include "game/solver.h"

static const int64_t real_try = 60 * SECOND;
/* A player who presses nothing more may have walked off, so only this much thinking counts. */
static const int64_t thought_before_leaving = 45 * SECOND;

/* Trying every sign after a hint takes some ten seconds, and must not be quicker than thinking. */
static const int64_t least_time_of_a_guess = 40 * SECOND;
/* With only + and −, trying one thing after another would be quicker than thinking too. */
static const int64_t wait_for_a_slip = 3 * SECOND;
enum { SLIPS_COUNTED = 4, GUESSING_ENOUGH = 4 };

static int64_t time_spent(const struct play *play, int64_t now)
{
    return play->spent + clock_earlier(now - play->touched_at, thought_before_leaving);
}

void play_note_presence(struct play *play, int64_t now)
{
    play->spent += now - play->touched_at;
    play->touched_at = now;
}

static void select_slot(struct play *play, int slot, int64_t now)
{
    play->operation = NO_OPERATION;
    play->partner = NO_SLOT;
    play->early_sign_at = LONG_AGO;
    if (slot == play->selected)
        return;
    play->was_selected = play->selected;
    play->selected = slot;
    play->selected_since = now;
}

enum event_kind play_announce(struct play *play, enum event_kind news, int64_t now)
{
    play->news = news;
    play->news_since = now;
    return news;
}

void play_deal(struct play *play, const struct rules *rules, const struct hand *hand, int64_t now)
{
    *play = (struct play){.rules = *rules,
                          .board = board_of_hand(hand),
                          .selected = NO_SLOT,
                          .partner = NO_SLOT,
                          .operation = NO_OPERATION,
                          .last_hand = play->board.hand,
                          .slips = play->slips + play->has_seen_step,
                          .dealt_at = now,
                          .touched_at = now,
                          .epoch = play->epoch + 1,
                          .change = {.kind = CHANGE_DEALT, .since = now},
                          .was_selected = NO_SLOT,
                          .selected_since = LONG_AGO,
                          .early_sign_at = LONG_AGO};
}

void play_settle(struct play *play)
{
    play->change.since = LONG_AGO;
}

enum event_kind play_move(struct play *play, struct move move, int64_t now)
{
    play->change = (struct change){CHANGE_PLAYED, now, play->board, move};
    enum verdict verdict = board_apply(&play->board, &play->rules, move, &play->board);
    if (verdict != VERDICT_PLAYED) {
        play->change.kind = CHANGE_REFUSED;
        select_slot(play, NO_SLOT, now);
        return play_announce(play,
                             verdict == VERDICT_ZERO       ? EVENT_ZERO
                             : verdict == VERDICT_NEGATIVE ? EVENT_NEGATIVE
                                                           : EVENT_REMAINDER,
                             now);
    }
    play->earlier[board_moves_made(&play->change.before)] = play->change.before;
    play->advice = ADVICE_OFF;
    play->has_moved = true;
    select_slot(play, move.first, now);
    if (board_cards_left(&play->board) > 1)
        return EVENT_MOVED;
    play->solved = board_is_won(&play->board, &play->rules);
    play->wrong_ends += !play->solved;
    play->slips += !play->solved;
    if (play->wrong_ends == 0 && play->help == HELP_NONE)
        play->slips = 0;
    return play_announce(play, play->solved ? EVENT_WON : EVENT_WRONG, now);
}

static enum event_kind tap_card(struct play *play, int slot, int64_t now)
{
    if (!play_takes_moves(play) || !board_term(&play->board, slot) ||
        (slot == play->selected && play->partner == NO_SLOT))
        return EVENT_NONE;
    if (play->operation != NO_OPERATION)
        return play_move(play, (struct move){play->selected, (enum operation)play->operation, slot},
                         now);
    select_slot(play, slot, now);
    return EVENT_SELECTED;
}

void play_pick_pair(struct play *play, int first, int second, int64_t now)
{
    select_slot(play, first, now);
    play->partner = second;
}

static enum event_kind drop_card(struct play *play, int slot, int onto, int64_t now)
{
    if (!play_takes_moves(play) || !board_term(&play->board, slot) ||
        !board_term(&play->board, onto) || slot == onto)
        return EVENT_NONE;
    play_pick_pair(play, slot, onto, now);
    return EVENT_SELECTED;
}

static enum event_kind leave_pair(struct play *play, int64_t now)
{
    if (play->partner == NO_SLOT)
        return EVENT_NONE;
    select_slot(play, NO_SLOT, now);
    return EVENT_SELECTED;
}

struct move play_move_of_pair(const struct play *play, enum operation operation)
{
    struct move move = {play->selected, operation, play->partner};
    struct move swapped = {play->partner, operation, play->selected};
    struct board after;
    bool is_allowed = board_apply(&play->board, &play->rules, move, &after) == VERDICT_PLAYED;
    if (operation == OPERATION_SUB)
        return is_allowed && expression_value(&after.expression).numerator >= 0 ? move : swapped;
    if (operation == OPERATION_DIV && !is_allowed && !play->rules.fractions)
        return swapped;
    return move;
}

static enum event_kind tap_operation(struct play *play, int operation, int64_t now)
{
    if (!play_takes_moves(play))
        return EVENT_NONE;
    if (play->selected == NO_SLOT) {
        play->early_sign_at = now;
        return EVENT_NONE;
    }
    if (play->partner != NO_SLOT)
        return play_move(play, play_move_of_pair(play, (enum operation)operation), now);
    play->operation = play->operation == operation ? NO_OPERATION : operation;
    return EVENT_SELECTED;
}

static enum event_kind take_back_to(struct play *play, int moves, int64_t now)
{
    play->change = (struct change){.kind = CHANGE_TAKEN_BACK, .since = now, .before = play->board};
    if (moves < board_moves_made(&play->board)) {
        if (play->help == HELP_HINTED)
            play->guessing += play->has_seen_step ? GUESSING_ENOUGH : GUESSING_ENOUGH / 2;
        play->board = play->earlier[moves];
        play->advice = ADVICE_OFF;
        play->given_aim = false;
    }
    play->news = EVENT_NONE;
    play->epoch++;
    select_slot(play, NO_SLOT, now);
    return EVENT_TAKEN_BACK;
}

enum event_kind play_reset(struct play *play, int64_t now)
{
    return play->solved ? EVENT_NONE : take_back_to(play, 0, now);
}

static enum event_kind undo(struct play *play, int64_t now)
{
    if (!play_can_undo(play))
        return EVENT_NONE;
    if (play->partner != NO_SLOT)
        return leave_pair(play, now);
    return take_back_to(play, board_moves_made(&play->board) - 1, now);
}

static void note_help(struct play *play, enum help help)
{
    if (help > play->help)
        play->help = help;
}

/* In a hand of fewer than four cards, the aim is half of the answer or all of it. */
bool play_hint_would_forfeit(const struct play *play)
{
    struct move move = play->hint.move;
    struct move seen = play->step_seen;
    bool is_as_seen = play->step_seen_after == board_moves_made(&play->board) &&
                      move.first == seen.first && move.operation == seen.operation &&
                      move.second == seen.second;
    bool is_second =
        (play->has_seen_step && !is_as_seen) || play->board.hand.count < RULES_CLASSIC.cards;
    return play->is_counted && play->help != HELP_PLAYED && play_advises(play, HINT_STEP) &&
           (is_second || play->advice == ADVICE_STEP);
}

bool play_withholds_aim(const struct play *play)
{
    return play_hint_would_forfeit(play) && play->advice == ADVICE_AIM &&
           board_cards_left(&play->board) == 2;
}

static void show_step(struct play *play, int64_t now)
{
    if (play_hint_would_forfeit(play))
        note_help(play, HELP_PLAYED);
    play->has_seen_step = true;
    play->step_seen = play->hint.move;
    play->step_seen_after = board_moves_made(&play->board);
    /* A selection left standing would turn the first marked tap into some other move. */
    select_slot(play, play->selected == play->hint.move.first ? play->selected : NO_SLOT, now);
    play->advice = ADVICE_STEP;
}

static enum event_kind hint(struct play *play, int64_t now)
{
    if (!play_takes_moves(play))
        return EVENT_NONE;
    leave_pair(play, now);
    play->news = EVENT_NONE;
    play->guessing += play->help == HELP_HINTED && play->advice == ADVICE_OFF;
    note_help(play, HELP_HINTED);
    if (play->advice == ADVICE_OFF) {
        play->hint = hint_preferring(&play->board, &play->rules, play->taught);
        play->advice = ADVICE_AIM;
        /* To be told that there is no way is to be told the answer. */
        if (play->is_counted && play->hint.kind == HINT_NONE)
            note_help(play, HELP_PLAYED);
    } else if (play->hint.kind == HINT_STEP && play->advice == ADVICE_AIM) {
        show_step(play, now);
    } else if (play->hint.kind == HINT_STEP) {
        note_help(play, HELP_PLAYED);
        return play_move(play, play->hint.move, now);
    }
    return EVENT_HINTED;
}

static enum event_kind call_no_way(struct play *play, int64_t now)
{
    if (play->solved)
        return EVENT_NONE;
    leave_pair(play, now);
    struct board dealt = board_of_hand(&play->board.hand);
    bool solvable = solver_can_win(&dealt, &play->rules);
    if (!solvable || !play_takes_moves(play))
        play_reset(play, now);
    if (solvable)
        note_help(play, HELP_HINTED);
    play->solved = !solvable;
    return play_announce(play, solvable ? EVENT_KEEP_TRYING : EVENT_NO_WAY, now);
}

enum event_kind play_act(struct play *play, struct action action, int64_t now)
{
    play_note_presence(play, now);
    if (play_must_wait(play))
        return EVENT_NONE;
    switch (action.verb) {
    case VERB_CARD:
        return tap_card(play, action.argument, now);
    case VERB_OPERATION:
        return tap_operation(play, action.argument, now);
    case VERB_PAIR:
        return drop_card(play, action.argument, action.onto, now);
    case VERB_UNPAIR:
        return leave_pair(play, now);
    case VERB_UNDO:
        return undo(play, now);
    case VERB_RESET:
        return play_reset(play, now);
    case VERB_HINT:
        return hint(play, now);
    case VERB_NO_WAY:
        return call_no_way(play, now);
    default:
        return EVENT_NONE;
    }
}

int64_t play_news_end(const struct play *play)
{
    int64_t end = play->news_since + NEWS_DURATION;
    if (play->is_counted && play->news == EVENT_WRONG)
        return end + min_int(play->slips - 1, SLIPS_COUNTED) * wait_for_a_slip;
    bool was_guessed =
        play->is_counted && play->solved && play->help == HELP_HINTED &&
        (play->guessing >= GUESSING_ENOUGH || (play->has_seen_step && play->slips > 0));
    return was_guessed ? clock_later(end, play->dealt_at + least_time_of_a_guess) : end;
}

bool play_must_wait(const struct play *play)
{
    return play->news != EVENT_NONE && play_news_end(play) > play->news_since + NEWS_DURATION;
}

bool play_advance(struct play *play, int64_t now)
{
    int64_t end = play_news_end(play);
    if (play->news == EVENT_NONE || now < end)
        return false;
    if (play->solved)
        return true;
    if (board_cards_left(&play->board) == 1)
        play_reset(play, end);
    play->news = EVENT_NONE;
    return false;
}

void play_give_aim(struct play *play)
{
    if (play->given_aim || board_moves_made(&play->board) > 0)
        return;
    play->hint = hint_for_board(&play->board, &play->rules);
    play->given_aim = true;
}

void play_reveal(struct play *play, struct board board, int64_t now)
{
    struct rules rules = play->rules;
    play_deal(play, &rules, &board.hand, now);
    play->board = board;
    play->change.kind = CHANGE_REVEALED;
    play->frozen = true;
}

bool play_is_won(const struct play *play)
{
    return play->solved && board_cards_left(&play->board) == 1;
}

bool play_takes_moves(const struct play *play)
{
    return !play->frozen && !play->solved && board_cards_left(&play->board) > 1;
}

bool play_can_undo(const struct play *play)
{
    return !play->frozen && !play->solved && !play_must_wait(play) &&
           (board_moves_made(&play->board) > 0 || play->partner != NO_SLOT);
}

int play_early_target(const struct play *play)
{
    for (int slot = 0; slot < HAND_MAX && play_takes_moves(play); slot++) {
        const struct term *term = board_term(&play->board, slot);
        if (term && fraction_is(term->value, play->rules.target))
            return slot;
    }
    return NO_SLOT;
}

bool play_overlooks_cards(const struct play *play)
{
    int slot = play_early_target(play);
    return slot != NO_SLOT &&
           (slot == play->selected || !term_is_card(board_term(&play->board, slot)));
}

int64_t play_last_change(const struct play *play)
{
    return clock_later(clock_later(play->change.since, play->selected_since), play->early_sign_at);
}

bool play_advises(const struct play *play, enum hint_kind kind)
{
    return play->advice != ADVICE_OFF && play->hint.kind == kind && play_takes_moves(play);
}

int play_points(const struct play *play)
{
    static const int points[] = {
        [HELP_NONE] = POINTS_OF_A_HAND, [HELP_HINTED] = POINTS_OF_A_HAND / 2, [HELP_PLAYED] = 0};
    return points[play->help];
}

enum outcome play_outcome(const struct play *play)
{
    static const enum outcome outcomes[] = {[HELP_NONE] = OUTCOME_ALONE,
                                            [HELP_HINTED] = OUTCOME_HELPED,
                                            [HELP_PLAYED] = OUTCOME_MISSED};
    return outcomes[play->help];
}

bool play_was_tried(const struct play *play, int64_t now)
{
    return play->help != HELP_NONE || play->wrong_ends > 0 ||
           (play->has_moved && time_spent(play, now) >= real_try);
}

struct event play_hand_over(const struct play *play, int seat, enum outcome outcome, int64_t now)
{
    struct attempt attempt = {outcome, play->solved ? play_points(play) : 0, play->wrong_ends,
                              (int)clock_earlier(time_spent(play, now) / MILLISECOND, INT32_MAX)};
    return (struct event){EVENT_HAND_OVER, seat, attempt, play->board.hand, play->rules};
}
