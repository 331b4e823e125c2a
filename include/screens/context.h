/* What outlasts any one screen, and how one screen leads to another. */
#pragma once

#include "base/clock.h"
#include "base/kept_settings.h"
#include "base/panel.h"
#include "game/board.h"
#include "game/dealer.h"
#include "jobs/environment.h"
#include "jobs/worker.h"
#include "modes/class/teams.h"
#include "modes/table/vote.h"
#include "records/pin.h"
#include "screens/teacher/desk.h"

struct context;
struct screen;

/* Zeroed, a guest. */
struct player {
    int64_t id;
    struct person person;
};

/* Whom the sign-in screen asks, and what follows. */
struct sign_in {
    int seat;       /* at the table, or negative for solo play */
    enum turn turn; /* that makes the screen upright for them */
    const struct screen *from, *to;
    int64_t class_id; /* that was last shown */
};

/* What the touch loop knows of the records. screens/errand.h keeps it up to date. */
struct school {
    struct worker *worker;
    struct roster roster;
    unsigned roster_epoch; /* changes whenever that is read again */
    struct health health;
    bool failing;      /* the latest errand did */
    bool file_unsaved; /* the latest change of the settings */
    bool repair_is_told;
    bool lock_is_known;
    struct pin lock;
    int64_t last_wrong_try;
};

/* The errand that the screen is waiting for. */
struct awaited {
    const struct job *task; /* or NULL */
    int64_t since;
    bool uses_stick;
};

/* What the ways screen shows, and where it returns to. */
struct review {
    struct board board; /* as the child left it */
    const struct screen *from;
};

struct sprint_result {
    int solved, skipped, score, best;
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

struct context {
    struct environment environment;
    struct kept_settings kept;
    struct settings usual;    /* as started, with the teacher's changes since */
    struct settings settings; /* with the children's choices too */
    struct rules rules;
    bool ranks_widened; /* the settings asked for rules with too few hands */
    int usual_level;    /* that the settings gave, before anybody picked one */
    struct random random;
    struct dealer dealer;
    struct panel_report report;
    struct panel panel;
    int64_t now;
    bool starting; /* the first screen is being entered */

    struct school school;
    struct awaited awaited;
    struct desk desk;

    struct progress guest;
    struct player player;           /* in solo play */
    struct player seated[SEAT_MAX]; /* at the table */
    struct sign_in sign_in;
    struct review review;
    struct sprint_result sprint;
    bool one_a_side; /* at the table, with `settings.seats` */
    struct class_options class_options;
    struct teams teams; /* here, since turning teams off in the options clears them */

    const struct screen *before_setup;
    const struct screen *current, *next;
    bool resuming;
};

/* Each logs what it must change to make a game of these settings. The second leaves the screen's
 * set-up as it is. */
void context_init(struct context *context, const struct settings *settings, uint64_t seed);
void context_take_settings(struct context *context, const struct settings *settings);

/* Takes from these settings the turn of the picture and the axes of touch. */
void context_set_screen(struct context *context, const struct settings *settings);
bool context_has_pupil_signed_in(const struct context *context);
void context_sign_out(struct context *context);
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
