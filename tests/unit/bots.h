/* Simulated children, of whom only the first does any arithmetic. docs/development/games.md states
 * how fast each is taken to be. */
#pragma once

#include "modes/table/match.h"

enum habit {
    CALCULATES,
    GUESSES,          /* tries all +, then all ×, and then moves at random */
    FOLLOWS_HINTS,    /* presses Hint twice at each step, and taps what is marked */
    GUESSES_AT_HINTS, /* has one step shown, and tries the rest */
    ASKS_THE_ORACLE,  /* moves at random, and asks Hint whether to undo */
    CALLS_NO_WAY,
    COPIES, /* repeats the rival's moves */
    STALLS, /* taps a card now and then, and sits on the buzzer */
    HABIT_COUNT
};

extern const char *const habit_names[HABIT_COUNT];

struct bot {
    enum habit habit;
    int level; /* at which one who calculates typically takes 17 seconds */
    int64_t due, dealt_at;
    int tries;
};

/* What a bot sees and may press. */
struct bot_view {
    const struct play *own, *rival;
    bool has_hints, has_no_way;
    int skip_verb; /* that takes new cards, or 0 */
    void (*press)(void *data, int verb, int argument);
    void *data;
};

/* Returns a time from a log-normal spread about this median. */
int64_t bot_time(double median_seconds, struct random *random);
double bot_median_seconds(int level_of_hand, int own_level);
/* Does the next thing, if it is due, and sets when the one after is. */
void bot_act(struct bot *bot, const struct bot_view *view, int64_t now, struct random *random);
