/* What outlasts any one screen, and how one screen leads to another. */
#pragma once

#include "base/clock.h"
#include "base/panel.h"
#include "game/board.h"
#include "game/dealer.h"
#include "game/ladder.h"
#include "game/teams.h"

struct screen;

/* Whoever is playing alone. */
struct guest {
    int score;
    struct ladder ladder;
    bool taught; /* has no need of the first lesson */
    int sprint_best;
};

/* What the ways screen shows, and where it returns to. */
struct review {
    struct board board; /* as the child left it */
    const struct screen *from;
};

struct sprint_result {
    int solved, skipped, score;
    bool is_best;
};

/* What the teacher has chosen for a class round. */
struct class_options {
    int level;                         /* like the setting */
    int timer_seconds;                 /* 0 for no timer */
    int teams;                         /* 0 for no points */
    struct hand picked;                /* the next hand, unless it is empty */
    bool has_previous, wants_previous; /* the hand before this one */
};

/* How the screen's set-up gets to the next start. */
struct keeper {
    void *data;
    /* NULL forgets it. False when that cannot be stored. */
    bool (*keep)(void *data, const struct settings *settings);
    struct settings unkept; /* what holds once it is forgotten */
};

struct context {
    struct settings settings; /* with what has been changed on screen */
    struct rules rules;
    bool ranks_widened; /* the settings asked for rules with too few hands */
    int usual_level;    /* that the settings gave, before anybody picked one */
    struct random random;
    struct dealer dealer;
    struct panel_report report;
    struct panel panel;
    struct keeper keeper;
    int64_t now;
    bool starting; /* the first screen is being entered */

    struct guest guest;
    struct review review;
    struct sprint_result sprint;
    bool one_a_side; /* at the table, with `settings.seats` */
    struct class_options class_options;
    struct teams teams; /* here, since turning teams off in the options clears them */

    const struct screen *before_setup;
    const struct screen *next;
    bool resuming;
};

/* Logs what it must change to make a game of these settings. */
void context_init(struct context *context, const struct settings *settings, uint64_t seed);

/* Takes from these settings the turn of the picture and the axes of touch. */
void context_set_screen(struct context *context, const struct settings *settings);
/* Whoever comes next is somebody else. */
void context_expect_new_guest(struct context *context);

/* Each takes effect once the caller has returned. To go starts the screen afresh; to go back finds
 * it as it was left. */
void context_go(struct context *context, const struct screen *screen);
void context_go_back(struct context *context, const struct screen *screen);

/* When a motion that starts now begins: LONG_AGO at the start, so the first frame is at rest. */
int64_t context_cue(const struct context *context);

/* What a value of the `level` setting means for this player: 1 to LEVEL_COUNT, or LEVEL_ANY. */
int level_to_deal(int setting, struct ladder ladder);
/* A solvable hand of that level, or a fair draw under `deals = any`. */
struct hand context_deal(struct context *context, struct ladder ladder);
