/* Turns touches into presses. A finger belongs to the control that it first touched until it lifts
 * or is cancelled, and presses it by lifting on it or near it. No finger blocks another. */
#pragma once

#include "base/input.h"
#include "ui/hit_targets.h"

enum { FINGER_CAPACITY = 32 };

struct finger {
    int id;
    char control[HIT_TARGET_NAME_CAPACITY];
    unsigned epoch;
    bool found_enabled, on_landing;
    struct point at;
    int64_t since;
};

/* This holds only the fingers that are on a control, oldest first. A zeroed struct is empty. */
struct fingers {
    int slack; /* pixels that a finger may slide off its control */
    int count;
    struct finger all[FINGER_CAPACITY];
    struct point last_press_at;
    int64_t last_press_time;
    bool expects_echo; /* that press may be the first half of a double tap */
};

/* Some panels report phantom taps, which end as they begin. Only a mouse click is that quick. */
bool finger_is_phantom(int id, int64_t held);

/* Returns true, and fills *action, when this input presses a control. */
bool fingers_follow(struct fingers *fingers, const struct hit_targets *hit_targets,
                    const struct input *input, struct action *action);

/* Fills *action for a finger that has stayed for LANDING_CONFIRM_TIME, or returns false. */
bool fingers_take_landing(struct fingers *fingers, const struct hit_targets *hit_targets,
                          int64_t now, struct action *action);
/* Returns when fingers_take_landing will next have a finger to take, or NEVER. */
int64_t fingers_next_landing(const struct fingers *fingers);

/* Returns whether the control should look pressed. */
bool fingers_are_on(const struct fingers *fingers, const struct hit_target *control);

/* Makes every finger that is down now do nothing. */
void fingers_forget(struct fingers *fingers);
/* Call this when a press has changed the screen, so that a double tap's second half is ignored. */
void fingers_expect_echo(struct fingers *fingers);
