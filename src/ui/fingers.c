#include "ui/fingers.h"

#include <string.h>

#include "base/clock.h"

/* Some panels invent taps that end as they begin. No finger is that quick, but a click can be. */
static const int64_t shortest_tap = MILLISECOND;
/* A quick player lands on an operator while the other hand is still lifting from the card. A
 * longer touch that began on a disabled control is a resting palm. */
static const int64_t longest_early_tap = 400 * MILLISECOND;

static void drop(struct fingers *fingers, int index)
{
    fingers->count--;
    memmove(&fingers->all[index], &fingers->all[index + 1],
            (size_t)(fingers->count - index) * sizeof *fingers->all);
}

static bool belongs_to(const struct finger *finger, const struct spot *control)
{
    return finger->epoch == control->epoch && strcmp(finger->control, control->name) == 0;
}

static bool holds(const struct fingers *fingers, const struct finger *finger,
                  const struct spot *control)
{
    return control->enabled && belongs_to(finger, control) &&
           rect_has_point(rect_grown(control->rect, fingers->slack), finger->at);
}

static void land(struct fingers *fingers, const struct spots *spots, const struct input *input)
{
    const struct spot *control = spots_control_at(spots, input->at);
    if (!control)
        return;
    if (fingers->count == FINGER_CAPACITY)
        drop(fingers, 0);
    struct finger *finger = &fingers->all[fingers->count++];
    *finger = (struct finger){.id = input->finger,
                              .epoch = control->epoch,
                              .found_enabled = control->enabled,
                              .at = input->at,
                              .since = input->time};
    memcpy(finger->control, control->name, sizeof finger->control);
}

static const struct spot *lift(struct fingers *fingers, const struct spots *spots,
                               const struct finger *finger, int64_t time)
{
    const struct spot *control = spots_named(spots, finger->control);
    int64_t held = time - finger->since;
    bool phantom = held < shortest_tap && finger->id != FINGER_POINTER;
    bool resting = !finger->found_enabled && held > longest_early_tap;
    if (!control || !holds(fingers, finger, control) || phantom || resting)
        return NULL;

    /* Two fingers on one control are one press, or an operator would be chosen and dropped. */
    for (int i = fingers->count - 1; i >= 0; i--) {
        if (belongs_to(&fingers->all[i], control))
            drop(fingers, i);
    }
    return control;
}

const struct spot *fingers_follow(struct fingers *fingers, const struct spots *spots,
                                  const struct input *input)
{
    int index = 0;
    while (index < fingers->count && fingers->all[index].id != input->finger)
        index++;

    const struct spot *pressed = NULL;
    if (index < fingers->count) {
        if (input->kind == INPUT_MOVE || input->kind == INPUT_HOVER) {
            fingers->all[index].at = input->at;
        } else {
            struct finger gone = fingers->all[index];
            drop(fingers, index);
            if (input->kind == INPUT_UP)
                pressed = lift(fingers, spots, &gone, input->time);
        }
    }
    if (input->kind == INPUT_DOWN)
        land(fingers, spots, input);
    return pressed;
}

bool fingers_are_on(const struct fingers *fingers, const struct spot *control)
{
    for (int i = 0; i < fingers->count; i++) {
        if (fingers->all[i].found_enabled && holds(fingers, &fingers->all[i], control))
            return true;
    }
    return false;
}

void fingers_forget(struct fingers *fingers)
{
    fingers->count = 0;
}
