/* Turns touches into presses and drops. A finger belongs to the control that it first touched until
 * it lifts or is cancelled, and presses it by lifting on it or near it. A draggable control follows
 * the finger, and once it has been taken away it can only be dropped. No finger blocks another. */
#pragma once

#include "base/input.h"
#include "ui/hit_targets.h"

enum { FINGER_CAPACITY = 32, LET_GO_CAPACITY = 8, NO_DROP = -1 };

struct drag {
    struct point offset; /* how far the finger has taken the control */
    int onto;            /* the argument of the control that would take the drop, or NO_DROP */
    int64_t until;       /* when it was let go: NEVER while it is held, LONG_AGO for no drag */
};

struct finger {
    int id;
    char control[HIT_TARGET_NAME_CAPACITY];
    unsigned epoch;
    bool found_enabled, on_landing;
    struct point from, at;
    int64_t since;
    struct drag drag;
    bool has_left; /* it has dragged its control away, so it is no tap any more */
};

/* This holds only the fingers that are on a control, oldest first. A zeroed struct is empty. */
struct fingers {
    int slack; /* pixels that a finger may slide off its control */
    int count;
    struct finger all[FINGER_CAPACITY];
    struct finger let_go[LET_GO_CAPACITY]; /* the latest drags to end, newest first */
    struct point last_press_at;
    int64_t last_press_time;
    bool expects_echo; /* that press may be the first half of a double tap */
};

/* Some panels report phantom taps, which end as they begin. Only a mouse click is that quick. */
bool finger_is_phantom(int id, int64_t held);

/* Returns true, and fills *action, when this input presses or drops a control. */
bool fingers_follow(struct fingers *fingers, const struct hit_targets *hit_targets,
                    const struct input *input, struct action *action);

/* Fills *action for a finger that has stayed for LANDING_CONFIRM_TIME, or returns false. */
bool fingers_take_landing(struct fingers *fingers, const struct hit_targets *hit_targets,
                          int64_t now, struct action *action);
/* Returns when fingers_take_landing will next have a finger to take, or NEVER. */
int64_t fingers_next_landing(const struct fingers *fingers);

/* Returns whether the control should look pressed. */
bool fingers_are_on(const struct fingers *fingers, const struct hit_target *control);

/* Returns the drag that holds this control, or else the latest that did, in native pixels. */
struct drag fingers_drag(const struct fingers *fingers, const char *control, unsigned epoch);

/* Makes every finger that is down now do nothing. */
void fingers_forget(struct fingers *fingers);
/* Call this when a press has changed the screen, so that a double tap's second half is ignored. */
void fingers_expect_echo(struct fingers *fingers);
