/* The named things on a screen, back to front: what a finger can press and what `dump` lists. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/geometry.h"
#include "base/phrase.h"

/* What a control asks of its screen, which alone knows the verbs. */
struct action {
    int verb;
    int argument;
};

enum { NO_SEAT = -1 };

/* An action, as its screen gets it. */
struct press {
    int verb, argument;
    int seat;     /* or NO_SEAT */
    int64_t time; /* the touch's own, which may be a little before the screen hears of it */
};

enum { SPOT_NAME_CAPACITY = 32, SPOT_CAPACITY = 128 };

struct spot {
    char name[SPOT_NAME_CAPACITY];
    struct rect rect; /* native panel pixels; empty for a control that is put away for now */
    struct phrase text, value;
    bool control, enabled, selected, marked;
    bool on_landing; /* it is pressed by a finger coming down, not lifting */
    bool wary;       /* it affects much, so a touch that lasts is taken for a resting palm */
    struct action action;
    int seat;
    /* Changes when the control comes to mean something else, as a slot does with a new hand. */
    unsigned epoch;
};

struct spots {
    int count;
    struct spot all[SPOT_CAPACITY];
};

void spot_name_in_seat(char full[SPOT_NAME_CAPACITY], int seat, const char *name);

/* Each gives NULL when there is none. */
const struct spot *spots_named(const struct spots *spots, const char *name);
const struct spot *spots_control_at(const struct spots *spots, struct point point);

struct press spot_press(const struct spot *control, int64_t time);

/* Writes them as a JSON array. */
void spots_write_json(const struct spots *spots, FILE *file);
