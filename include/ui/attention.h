/* Whether anybody is there, from every touch on the panel, on a control or not. Phantom taps and
 * points off the panel count for nothing here. */
#pragma once

#include "base/clock.h"
#include "base/input.h"
#include "ui/fingers.h"

struct contact {
    int id;
    struct point at; /* where it landed */
    int64_t since;
    bool proved;
};

struct attention {
    int64_t last_use;
    int64_t alone_since; /* when the one finger that is down landed; NEVER if it has had company */
    int count;
    struct contact contacts[FINGER_CAPACITY];
};

struct attention attention_start(int64_t now);

/* True when this input ends a real tap, which began at *tap. */
bool attention_follow(struct attention *attention, const struct input *input, struct rect panel,
                      struct point *tap);

/* Believes the fingers that have stayed down long enough by `now`. */
void attention_advance(struct attention *attention, int64_t now);
/* When there will next be one, or NEVER. */
int64_t attention_next_proof(const struct attention *attention);

/* Fingers that are down now will end no tap and no hold. */
void attention_forget(struct attention *attention);
