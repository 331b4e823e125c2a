/* What every screen may need: the settings, the cards, the panel, the time, the players and the
 * records. Whatever only one screen needs is an argument of the function that opens it. */
#pragma once

#include "base/panel.h"
#include "jobs/school.h"
#include "modes/dealing.h"
#include "modes/table/vote.h"
#include "sound/cue.h"

struct context;
struct navigator;

/* A player who is zeroed is a guest. */
struct player {
    int64_t id;
    struct person person;
    int animal; /* as it was when they signed in */
};

/* The turn of whoever is playing alone; see screens/work/turn.h. */
struct player_turn {
    void (*game)(struct context *context); /* that they signed in for, or NULL outside a turn */
    int64_t pupil;
    int hands, solved;
    int64_t since, left_at;
    int64_t ends_at; /* NEVER until a hand has ended past the limit */
};

struct players {
    struct progress guest;
    struct experience guest_experience;
    struct player solo;
    struct player seated[SEAT_MAX]; /* at the table */
    int64_t last_class;             /* the id of the class last signed in from */
    struct player_turn turn;
};

#define STICK_PATIENCE (30 * SECOND)

/* The job that the screen on top is waiting for; see screens/await.h. */
struct awaited {
    const struct job *job; /* or NULL */
    void (*done)(struct context *context, const void *job);
    bool closes_on_failure, uses_stick;
    int64_t since;
};

struct context {
    struct settings settings;
    unsigned settings_epoch; /* changes when the teacher changes a setting; never 0 */
    int level;               /* the children's pick; a value of the `level` setting */
    struct random random;
    struct dealer dealer;
    struct dealer own_dealers[SEAT_MAX]; /* for pupils with rules of their own */
    struct panel_report report;
    struct panel panel;
    int64_t now;
    bool starting; /* the first screen is being opened, and its first frame must be at rest */
    struct players players;
    struct school school;
    struct navigator *navigator;
    struct awaited awaited;
    bool is_muted; /* until power-off */
    struct cues cues;
};

/* Puts these settings in force, and logs what it must change to make a game of them. */
void context_take_settings(struct context *context, struct settings settings);
/* Takes only the turn of the picture and the axes of touch from these settings. */
void context_set_screen(struct context *context, const struct settings *settings);
/* The teacher changes one setting, or undoes every such change but that of `place`. It holds at
 * once, and is saved. */
void context_change_setting(struct context *context, const struct setting *setting, int value);
void context_reset_settings(struct context *context);

const struct rules *context_rules(const struct context *context);
/* Returns whether the rules asked for have too few hands, and if so says what is played instead. */
bool context_rules_widened(const struct context *context, struct message *note);
/* Returns whether the children may pick a level on the home screen. */
bool context_offers_levels(const struct context *context);
/* Returns the `level` setting, or the level that it is merged into. */
int context_usual_level(const struct context *context);
struct dealing context_dealing(struct context *context);
/* These two follow a player's own rules. The seat is NO_SEAT for one who plays alone. */
struct levels context_levels_for(const struct context *context, const struct progress *progress);
struct dealing context_dealing_for(struct context *context, const struct progress *progress,
                                   int seat);
/* Returns NULL if there is no such pupil. */
const struct school_class *context_class_of(const struct context *context, int64_t pupil);
bool context_is_home(const struct context *context);
enum language context_language(const struct context *context);
