/* What a player carries from one hand to the next, as a value. */
#pragma once

#include "game/ladder.h"
#include "game/levels.h"

enum { COMEBACK_MAX = 8, SCORE_MAX = 9999990 };

/* A missed hand, of which only the ranks matter. */
struct comeback {
    struct hand hand;
    int wait; /* other hands to play before it comes again */
};

struct progress {
    int score;
    struct ladder ladder;
    int fixed_level; /* by the teacher, or 0 to follow the ladder */
    int sprint_best;
    bool taught; /* has no need of the first lesson */
    int comeback_count;
    struct comeback comebacks[COMEBACK_MAX]; /* oldest first */
};

struct progress progress_start(void);
/* The fixed level, or else the ladder's. */
int progress_level(const struct progress *progress);
/* With 0, the ladder goes on from the level that was fixed. */
void progress_fix_level(struct progress *progress, int level);

/* Counts a finished hand toward the comebacks. A missed one joins them, and a solved one leaves. */
void progress_note_hand(struct progress *progress, const struct hand *hand, bool missed);
/* A comeback that is due and that these levels can deal, in new suits and slots. False for none. */
bool progress_deal_comeback(struct progress *progress, const struct levels *levels,
                            struct random *random, struct hand *hand);
