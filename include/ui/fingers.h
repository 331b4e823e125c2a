/* Turns touches into presses. A finger belongs to the control that it first touched until it lifts
 * or is cancelled, and presses it by lifting on it or near it. No finger blocks another. */
#pragma once

#include "base/input.h"
#include "ui/spots.h"

enum { FINGER_CAPACITY = 32 };

struct finger {
    int id;
    char control[SPOT_NAME_CAPACITY];
    unsigned epoch;
    bool found_enabled;
    struct point at;
    int64_t since;
};

/* Only fingers that are on a control, oldest first. Zeroed, it is empty. */
struct fingers {
    int slack; /* pixels that a finger may slide off its control */
    int count;
    struct finger all[FINGER_CAPACITY];
};

/* The control that this input presses, or NULL. */
const struct spot *fingers_follow(struct fingers *fingers, const struct spots *spots,
                                  const struct input *input);

/* Whether the control should look pressed. */
bool fingers_are_on(const struct fingers *fingers, const struct spot *control);

/* Makes every finger that is down now do nothing. */
void fingers_forget(struct fingers *fingers);
