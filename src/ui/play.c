#include "ui/play.h"

static void select_slot(struct play *play, int slot, int64_t now)
{
    play->operation = NO_OPERATION;
    if (slot == play->selected)
        return;
    play->was_selected = play->selected;
    play->selected = slot;
    play->selected_since = now;
}

static void show_toast(struct play *play, enum toast toast, int64_t now)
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
                          .epoch = play->epoch + 1,
                          .change = {.kind = CHANGE_DEALT, .since = now},
                          .was_selected = NO_SLOT,
                          .selected_since = LONG_AGO};
}

static void make_move(struct play *play, struct move move, int64_t now)
{
    play->change = (struct change){CHANGE_PLAYED, now, play->board, move};
    enum verdict verdict = board_apply(&play->board, &play->rules, move, &play->board);
    if (verdict != VERDICT_PLAYED) {
        play->change.kind = CHANGE_REFUSED;
        select_slot(play, NO_SLOT, now);
        show_toast(play, verdict == VERDICT_ZERO ? TOAST_ZERO : TOAST_REMAINDER, now);
        return;
    }
    select_slot(play, move.first, now);
    if (play_is_over(play))
        show_toast(play, board_is_won(&play->board) ? TOAST_WIN : TOAST_WRONG, now);
}

bool play_tap_card(struct play *play, int slot, int64_t now)
{
    if (play_is_over(play) || !board_term(&play->board, slot) || slot == play->selected)
        return false;
    if (play->operation == NO_OPERATION)
        select_slot(play, slot, now);
    else
        make_move(play, (struct move){play->selected, (enum operation)play->operation, slot}, now);
    return board_is_won(&play->board);
}

void play_tap_operation(struct play *play, enum operation operation)
{
    if (play->selected != NO_SLOT && !play_is_over(play))
        play->operation = play->operation == (int)operation ? NO_OPERATION : (int)operation;
}

void play_reset(struct play *play, int64_t now)
{
    play->change = (struct change){.kind = CHANGE_TAKEN_BACK, .since = now, .before = play->board};
    play->board = board_of_hand(&play->board.hand);
    play->toast = TOAST_NONE;
    play->epoch++;
    select_slot(play, NO_SLOT, now);
}

bool play_advance(struct play *play, int64_t now)
{
    int64_t end = play->toast_since + TOAST_DURATION;
    if (play->toast == TOAST_NONE || now < end)
        return false;
    if (play->toast == TOAST_WIN)
        return true;
    if (play->toast == TOAST_WRONG)
        play_reset(play, end);
    play->toast = TOAST_NONE;
    return false;
}

bool play_is_over(const struct play *play)
{
    return board_cards_left(&play->board) == 1;
}
