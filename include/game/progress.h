/* What a player carries from one hand to the next, as a value. */
#pragma once

#include "game/journey.h"
#include "game/ladder.h"
#include "game/levels.h"
#include "game/own_rules.h"
#include "game/work/task.h"

enum { RIGHT_HANDED = 1, LEFT_HANDED };
enum { ANIMAL_COUNT = 50, COMEBACK_MAX = 8, SCORE_MAX = 9999990 };

/* A comeback is a missed hand that will be dealt again. Only its ranks and its target matter. */
struct comeback {
    struct hand hand;
    int wait; /* other hands to play before it comes again */
    int target;
};

struct progress {
    int score;
    struct ladder ladder;
    int fixed_level;  /* set by the teacher, or 0 to follow the ladder */
    int played_level; /* at which they last played, however it was chosen; or 0 before any hand */
    int sprint_best;
    int table_wins;
    int taught; /* 1 if the player does not need the first lesson */
    int animal; /* from 1 to ANIMAL_COUNT, or 0 for a guest who has not chosen */
    struct journey journey;
    int comeback_count;
    struct comeback comebacks[COMEBACK_MAX]; /* oldest first */

    int best_level; /* the highest at which the ladder has stood, or 0 before any hand */
    int handedness; /* RIGHT_HANDED or LEFT_HANDED, or 0 to follow the setting */
    struct own_rules rules;
    struct task task;
    int had_turn; /* 1 if they have played since their class's ticks were cleared */
};

struct progress progress_start(void);
/* Returns the fixed level if there is one, and otherwise the ladder's level. */
int progress_level(const struct progress *progress);
/* Returns the level at which the player plays, which is what the teacher is told. */
int progress_level_played(const struct progress *progress);
/* Notes the level of a hand that counts. `asked` is the level that the player was kept at or had
 * reached, or NO_LEVEL. Without one, the level moves a step toward what the hand shows. */
void progress_note_level(struct progress *progress, int asked, int of_hand, bool missed);
/* Level 0 returns the player to the ladder, at the level that was fixed. */
void progress_fix_level(struct progress *progress, int level);

/* Replaces the task. A chapter that is set starts again from its example. */
void progress_set_task(struct progress *progress, const struct task *task);

/* Shortens each wait. A missed hand joins the comebacks, and a solved hand leaves them. */
void progress_note_hand(struct progress *progress, const struct hand *hand, int target,
                        bool missed);
/* Returns the comeback's level, or NO_LEVEL if these rules could not deal it. */
int comeback_level(const struct comeback *comeback, const struct levels *levels);
/* Deals a due comeback that these levels allow, in new suits and slots, or returns false. */
bool progress_deal_comeback(struct progress *progress, const struct levels *levels,
                            struct random *random, struct hand *hand);
