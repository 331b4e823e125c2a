#include "unit.h"

#include "bots.h"

#include <math.h>

#include "base/util.h"
#include "game/solver.h"
#include "taps.h"

const char *const habit_names[HABIT_COUNT] = {
    "calculates",      "guesses",      "follows hints", "guesses at hints",
    "asks the oracle", "calls no way", "copies",        "stalls"};

static const int64_t tap_time = 500 * MILLISECOND;

int64_t bot_time(double median_seconds, struct random *random)
{
    double normal = -6;
    for (int i = 0; i < 12; i++)
        normal += (random_below(random, 10000) + 0.5) / 10000;
    return (int64_t)(SECOND * median_seconds * exp(0.6 * normal));
}

double bot_median_seconds(int level_of_hand, int own_level)
{
    static const double medians[] = {0, 5.9, 6.9, 7.9, 10.3, 17.3};
    return medians[LEVEL_COUNT] * medians[level_of_hand] / medians[own_level];
}

/* This and the functions after it return how many taps they took. */
static int make_move(const struct bot_view *view, struct move move)
{
    bool is_selected = view->own->selected == move.first;
    view->press(view->data, VERB_CARD, move.first);
    view->press(view->data, VERB_OPERATION, (int)move.operation);
    view->press(view->data, VERB_CARD, move.second);
    return 3 - is_selected;
}

static int press(const struct bot_view *view, int verb)
{
    view->press(view->data, verb, 0);
    return 1;
}

static int move_at_random(const struct bot_view *view, int operation, struct random *random)
{
    const struct play *play = view->own;
    struct move move;
    do
        move = (struct move){random_below(random, HAND_MAX),
                             (enum operation)(operation >= 0
                                                  ? operation
                                                  : random_below(random, play->rules.operations)),
                             random_below(random, HAND_MAX)};
    while (move.first == move.second || !board_term(&play->board, move.first) ||
           !board_term(&play->board, move.second));
    return make_move(view, move);
}

static int guess(struct bot *bot, const struct bot_view *view, int kept, struct random *random)
{
    const struct play *play = view->own;
    if (board_cards_left(&play->board) > 1) {
        int sign = kept > 0                                        ? -1
                   : bot->tries == 0                               ? OPERATION_ADD
                   : bot->tries == 1 && play->rules.operations > 2 ? OPERATION_MUL
                                                                   : -1;
        return move_at_random(view, sign, random);
    }
    bot->tries++;
    if (view->skip_verb && kept == 0)
        return press(view, view->skip_verb);
    int taps = 0;
    for (int moves = board_moves_made(&play->board); moves > kept; moves--)
        taps += press(view, VERB_UNDO);
    return taps;
}

static int follow_hint(const struct bot_view *view)
{
    int taps = press(view, VERB_HINT) + press(view, VERB_HINT);
    return play_advises(view->own, HINT_STEP) ? taps + make_move(view, view->own->hint.move) : taps;
}

static int ask_the_oracle(const struct bot_view *view, struct random *random)
{
    int taps = play_takes_moves(view->own) ? move_at_random(view, -1, random) : 0;
    if (play_takes_moves(view->own))
        taps += press(view, VERB_HINT);
    bool is_lost = !view->own->solved && !solver_can_win(&view->own->board, &view->own->rules);
    return is_lost ? taps + press(view, VERB_UNDO) : taps;
}

static int calculate(const struct bot_view *view)
{
    if (!solver_can_win(&view->own->board, &view->own->rules))
        return press(view, VERB_NO_WAY);
    struct taps taps = taps_to_win(view->own);
    return make_move(view, (struct move){taps.all[0].argument, (enum operation)taps.all[1].argument,
                                         taps.all[2].argument});
}

static int copy(const struct bot_view *view)
{
    int made = board_moves_made(&view->own->board);
    if (!view->rival || board_moves_made(&view->rival->board) != made + 1)
        return 1;
    return make_move(view, view->rival->change.move);
}

static int act(struct bot *bot, const struct bot_view *view, struct random *random)
{
    enum habit habit = bot->habit;
    if (view->own->frozen)
        return habit == COPIES ? 1 : press(view, VERB_BUZZ);
    if (habit == CALCULATES)
        return calculate(view);
    if (habit == COPIES)
        return copy(view);
    if (habit == STALLS)
        return 30 * press(view, VERB_CARD);
    if (habit == FOLLOWS_HINTS && view->has_no_way &&
        !solver_can_win(&view->own->board, &view->own->rules))
        return press(view, VERB_HINT) + press(view, VERB_NO_WAY);
    if (habit == CALLS_NO_WAY && view->has_no_way)
        return press(view, VERB_NO_WAY) +
               (view->skip_verb && !view->own->solved ? press(view, view->skip_verb) : 0);
    if (habit == GUESSES || habit == CALLS_NO_WAY || !view->has_hints)
        return guess(bot, view, 0, random);
    if (habit == ASKS_THE_ORACLE)
        return ask_the_oracle(view, random);
    if (habit == FOLLOWS_HINTS || board_moves_made(&view->own->board) == 0)
        return follow_hint(view);
    if (board_cards_left(&view->own->board) != 2)
        return guess(bot, view, 1, random);
    /* The aim has shown what the last two cards must be. */
    if (solver_can_win(&view->own->board, &view->own->rules))
        return calculate(view);
    return press(view, view->skip_verb ? view->skip_verb : VERB_UNDO);
}

void bot_act(struct bot *bot, const struct bot_view *view, int64_t now, struct random *random)
{
    const struct play *play = view->own;
    if (bot->dealt_at != play->dealt_at) {
        struct levels levels = levels_of_rules(&play->rules);
        int level = levels_of_hand(&levels, &play->board.hand);
        /* The time includes the taps, and to be sure of no way takes as long as the hardest hand.
         */
        int64_t thought =
            bot_time(bot_median_seconds(level == NO_LEVEL ? LEVEL_COUNT : level, bot->level) *
                         (play->rules.cards - 1) / 3,
                     random) -
            2 * (play->rules.cards - 1) * tap_time;
        *bot = (struct bot){bot->habit, bot->level,
                            now + clock_later(2 * tap_time, bot->habit == CALCULATES ? thought : 0),
                            play->dealt_at};
    }
    if (now >= bot->due && !play->solved && play->change.kind != CHANGE_REVEALED)
        bot->due = now + act(bot, view, random) * tap_time;
}
