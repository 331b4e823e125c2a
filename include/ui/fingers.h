/* Turns touches into presses. A finger belongs to the control that it first touched until it lifts
 * or is cancelled, and presses it by lifting on it or near it. No finger blocks another. */
#pragma once

#include "base/clock.h"
#include "base/input.h"
#include "ui/hit_targets.h"

enum { FINGER_CAPACITY = 32 };

/* How long a finger stays on a control that acts on landing before it is believed. The press then
 * bears the time when it landed. */
#define LANDING_PROOF (30 * MILLISECOND)

struct finger {
    int id;
    char control[HIT_TARGET_NAME_CAPACITY];
    unsigned epoch;
    bool found_enabled, on_landing;
    struct point at;
    int64_t since;
};

/* Only fingers that are on a control, oldest first. Zeroed, it is empty. */
struct fingers {
    int slack; /* pixels that a finger may slide off its control */
    int count;
    struct finger all[FINGER_CAPACITY];
    struct point last_press_at;
    int64_t last_press_time;
    bool expects_echo; /* of that press */
};

/* Some panels invent taps that end as they begin. No finger is that quick, but a click can be. */
bool finger_is_phantom(int id, int64_t held);

/* True when this input presses something. */
bool fingers_follow(struct fingers *fingers, const struct hit_targets *hit_targets,
                    const struct input *input, struct press *press);

/* Takes one landing that has been proved by `now`, if there is one. */
bool fingers_take_landing(struct fingers *fingers, const struct hit_targets *hit_targets,
                          int64_t now, struct press *press);
/* When the next will be, or NEVER. */
int64_t fingers_next_landing(const struct fingers *fingers);

/* Whether the control should look pressed. */
bool fingers_are_on(const struct fingers *fingers, const struct hit_target *control);

/* Makes every finger that is down now do nothing. */
void fingers_forget(struct fingers *fingers);
/* The last press changed the screen: if it was half of a double tap, the rest does nothing. */
void fingers_expect_echo(struct fingers *fingers);
