/* The named things on a screen, back to front: what a finger can press and what `dump` lists. */
#pragma once

#include <stdio.h>

#include "base/action.h"
#include "base/geometry.h"
#include "base/phrase.h"

enum { HIT_TARGET_NAME_CAPACITY = 32, HIT_TARGET_CAPACITY = 128 };

struct hit_target {
    char name[HIT_TARGET_NAME_CAPACITY];
    struct rect rect; /* native panel pixels; empty for a control that is hidden for now */
    struct phrase text, value;
    bool control, enabled, selected, marked;
    bool on_landing;    /* a finger presses it by landing, not by lifting */
    bool rejects_palms; /* a long touch is taken for a resting palm, and ignored */
    bool listens;       /* it hears a tap even though it is not enabled */
    bool is_ground;     /* it takes the taps that miss every control, and `dump` leaves it out */
    bool draggable;     /* it can be dropped on another such control of its seat, for `drop_verb` */
    int drop_verb;
    struct action action;
    int seat;
    /* The epoch changes when the control takes on a new meaning, as a slot does with a new hand. */
    unsigned epoch;
};

struct hit_targets {
    int count;
    struct hit_target all[HIT_TARGET_CAPACITY];
};

void hit_target_name_in_seat(char full[HIT_TARGET_NAME_CAPACITY], int seat, const char *name);

/* These functions return NULL when they find nothing. */
const struct hit_target *hit_targets_named(const struct hit_targets *hit_targets, const char *name);
/* Where there is no control, this one returns the ground, if there is any. */
const struct hit_target *hit_targets_control_at(const struct hit_targets *hit_targets,
                                                struct point point);

/* Of the hit targets from `first` on, the enabled controls become ground, and the others go. A
 * second picture of a control then takes a tap, while keys and scripts find only the first. */
void hit_targets_make_ground(struct hit_targets *hit_targets, int first);

struct action hit_target_action(const struct hit_target *control, int64_t time);

/* Writes the hit targets as a JSON array. */
void hit_targets_write_json(const struct hit_targets *hit_targets, FILE *file);
