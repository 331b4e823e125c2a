/* The named things on a screen, back to front: what a finger can press and what `dump` lists. */
#pragma once

#include <stdio.h>

#include "base/geometry.h"
#include "base/phrase.h"

/* What a control asks of its screen, which alone knows the verbs. */
struct action {
    int verb;
    int argument;
};

enum { SPOT_NAME_CAPACITY = 32, SPOT_CAPACITY = 128 };

struct spot {
    char name[SPOT_NAME_CAPACITY];
    struct rect rect; /* native panel pixels */
    struct phrase text, value;
    bool control, enabled, selected, marked;
    struct action action;
    /* Changes when the control comes to mean something else, as a slot does with a new hand. */
    unsigned epoch;
};

struct spots {
    int count;
    struct spot all[SPOT_CAPACITY];
};

/* Each gives NULL when there is none. */
const struct spot *spots_named(const struct spots *spots, const char *name);
const struct spot *spots_control_at(const struct spots *spots, struct point point);

/* Writes them as a JSON array. */
void spots_write_json(const struct spots *spots, FILE *file);
