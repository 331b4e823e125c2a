/* Tracks whether anybody is there, from every touch on the panel, on a control or not. Phantom taps
 * (see ui/fingers.h) and points off the panel do not count. */
#pragma once

#include "ui/fingers.h"

struct contact {
    int id;
    struct point at; /* where it landed */
    int64_t since;
    bool confirmed;
};

struct attention {
    int64_t last_use;
    int64_t alone_since; /* when the only finger landed; NEVER if another has joined it */
    int count;
    struct contact contacts[FINGER_CAPACITY];
};

struct attention attention_start(int64_t now);

/* Returns true when this input ends a real tap, and sets *tap to where the tap began. */
bool attention_follow(struct attention *attention, const struct input *input, struct rect panel,
                      struct point *tap);

/* Confirms as real the fingers that have stayed down long enough by `now`. */
void attention_advance(struct attention *attention, int64_t now);
/* Returns when the next finger will have stayed down long enough, or NEVER. */
int64_t attention_next_proof(const struct attention *attention);

/* Fingers that are down now will end no tap and no hold. */
void attention_forget(struct attention *attention);
