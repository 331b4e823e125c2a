#include "modes/play.h"

#include "game/solver.h"

static void select_slot(struct play *play, int slot, int64_t now)
{
    play->operation = NO_OPERATION;
    if (slot == play->selected)
        return;
    play->was_selected = play->selected;
    play->selected = slot;
    play->selected_since = now;
}

void play_show_toast(struct play *play, enum toast toast, int64_t now)
{
    play->toast = toast;
    play->toast_since = now;
}

void play_deal(struct play *play, const struct rules *rules, const struct hand *hand, int64_t now)
{
    *play = (struct play){.rules = *rules,
                          .board = board_of_hand(hand),
                          .selected = NO_SLOT,
                          .operation = NO_OPERATION,
                          .last_hand = play->board.hand,
                          .epoch = play->epoch + 1,
                          .change = {.kind = CHANGE_DEALT, .since = now},
                          .was_selected = NO_SLOT,
                          .selected_since = LONG_AGO};
}

void play_show_move(struct play *play, struct move move, int64_t now)
{
    play->change = (struct change){CHANGE_PLAYED, now, play->board, move};
    enum verdict verdict = board_apply(&play->board, &play->rules, move, &play->board);
    if (verdict != VERDICT_PLAYED) {
        play->change.kind = CHANGE_REFUSED;
        select_slot(play, NO_SLOT, now);
        play_show_toast(play, verdict == VERDICT_ZERO ? TOAST_ZERO : TOAST_REMAINDER, now);
        return;
    }
    play->earlier[board_moves_made(&play->change.before)] = play->change.before;
    play->advice = ADVICE_OFF;
    select_slot(play, move.first, now);
    if (board_cards_left(&play->board) == 1)
        play_show_toast(play, board_is_won(&play->board, &play->rules) ? TOAST_WIN : TOAST_WRONG,
                        now);
}

void play_tap_card(struct play *play, int slot, int64_t now)
{
    if (!play_takes_moves(play) || !board_term(&play->board, slot) || slot == play->selected)
        return;
    if (play->operation == NO_OPERATION)
        select_slot(play, slot, now);
    else
        play_show_move(play, (struct move){play->selected, (enum operation)play->operation, slot},
                       now);
}

void play_tap_operation(struct play *play, enum operation operation)
{
    if (play->selected != NO_SLOT && play_takes_moves(play))
        play->operation = play->operation == (int)operation ? NO_OPERATION : (int)operation;
}

static void take_back_to(struct play *play, int moves, int64_t now)
{
    play->change = (struct change){.kind = CHANGE_TAKEN_BACK, .since = now, .before = play->board};
    if (moves < board_moves_made(&play->board)) {
        play->board = play->earlier[moves];
        play->advice = ADVICE_OFF;
        play->given_aim = false;
    }
    play->toast = TOAST_NONE;
    play->epoch++;
    select_slot(play, NO_SLOT, now);
}

void play_reset(struct play *play, int64_t now)
{
    if (!play_is_solved(play))
        take_back_to(play, 0, now);
}

void play_undo(struct play *play, int64_t now)
{
    if (play_can_undo(play))
        take_back_to(play, board_moves_made(&play->board) - 1, now);
}

static void note_help(struct play *play, enum help help)
{
    if (help > play->help)
        play->help = help;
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

void play_hint(struct play *play, int64_t now)
{
    if (!play_takes_moves(play))
        return;
    play->toast = TOAST_NONE;
    note_help(play, HELP_HINTED);
    if (play->advice == ADVICE_OFF) {
        play->hint = hint_for_board(&play->board, &play->rules);
        play->advice = ADVICE_AIM;
    } else if (play->hint.kind == HINT_STEP && play->advice == ADVICE_AIM) {
        /* A selection left standing would turn the first marked tap into some other move. */
        select_slot(play, play->selected == play->hint.move.first ? play->selected : NO_SLOT, now);
        play->advice = ADVICE_STEP;
    } else if (play->hint.kind == HINT_STEP) {
        note_help(play, HELP_PLAYED);
        play_show_move(play, play->hint.move, now);
    }
}

void play_call_no_way(struct play *play, int64_t now)
{
    if (play_is_solved(play))
        return;
    struct board dealt = board_of_hand(&play->board.hand);
    bool solvable = solver_can_win(&dealt, &play->rules);
    if (!solvable || !play_takes_moves(play))
        play_reset(play, now);
    if (solvable)
        note_help(play, HELP_HINTED);
    play_show_toast(play, solvable ? TOAST_KEEP_TRYING : TOAST_NO_WAY, now);
}

bool play_advance(struct play *play, int64_t now)
{
    int64_t end = play->toast_since + TOAST_DURATION;
    if (play->toast == TOAST_NONE || now < end)
        return false;
    if (play_is_solved(play))
        return true;
    if (play->toast == TOAST_WRONG)
        play_reset(play, end);
    play->toast = TOAST_NONE;
    return false;
}

bool play_is_solved(const struct play *play)
{
    return play->toast == TOAST_WIN || play->toast == TOAST_NO_WAY;
}

bool play_takes_moves(const struct play *play)
{
    return !play->frozen && !play_is_solved(play) && board_cards_left(&play->board) > 1;
}

bool play_can_undo(const struct play *play)
{
    return !play->frozen && !play_is_solved(play) && board_moves_made(&play->board) > 0;
}

int play_points(const struct play *play)
{
    static const int points[] = {[HELP_NONE] = 10, [HELP_HINTED] = 5, [HELP_PLAYED] = 0};
    return points[play->help];
}

bool play_advises(const struct play *play, enum hint_kind kind)
{
    return play->advice != ADVICE_OFF && play->hint.kind == kind && play_takes_moves(play);
}
