#include "ui/fingers.h"

#include <string.h>

/* A quick player lands on an operator while the other hand is still lifting from the card. A
 * longer touch that began on a disabled control is a resting palm. */
static const int64_t longest_early_tap = 400 * MILLISECOND;

static const int64_t longest_tap_of_a_finger = 1500 * MILLISECOND;
static const int64_t double_tap_time = 350 * MILLISECOND;

bool finger_is_phantom(int id, int64_t held)
{
    return held < MILLISECOND && id != FINGER_POINTER;
}

static void drop(struct fingers *fingers, int index)
{
    fingers->count--;
    memmove(&fingers->all[index], &fingers->all[index + 1],
            (size_t)(fingers->count - index) * sizeof *fingers->all);
}

static bool belongs_to(const struct finger *finger, const struct hit_target *control)
{
    return finger->epoch == control->epoch && strcmp(finger->control, control->name) == 0;
}

static bool holds(const struct fingers *fingers, const struct finger *finger,
                  const struct hit_target *control)
{
    return control->enabled && belongs_to(finger, control) &&
           rect_has_point(rect_grown(control->rect, fingers->slack), finger->at);
}

static void land(struct fingers *fingers, const struct hit_targets *hit_targets,
                 const struct input *input)
{
    const struct hit_target *control = hit_targets_control_at(hit_targets, input->at);
    bool is_second_tap =
        fingers->expects_echo && input->time < fingers->last_press_time + double_tap_time &&
        rect_has_point(rect_around(fingers->last_press_at, 2 * fingers->slack, 2 * fingers->slack),
                       input->at);
    if (!control || is_second_tap || (control->on_landing && !control->enabled))
        return;
    if (fingers->count == FINGER_CAPACITY)
        drop(fingers, 0);
    struct finger *finger = &fingers->all[fingers->count++];
    *finger = (struct finger){.id = input->finger,
                              .epoch = control->epoch,
                              .found_enabled = control->enabled,
                              .on_landing = control->on_landing,
                              .at = input->at,
                              .since = input->time};
    memcpy(finger->control, control->name, sizeof finger->control);
}

static bool lift(struct fingers *fingers, const struct hit_targets *hit_targets,
                 const struct finger *finger, int64_t time, struct action *action)
{
    const struct hit_target *control = hit_targets_named(hit_targets, finger->control);
    int64_t held = time - finger->since;
    bool phantom = finger_is_phantom(finger->id, held);
    if (!control || !holds(fingers, finger, control) || phantom)
        return false;
    if ((!finger->found_enabled && held > longest_early_tap) ||
        (control->rejects_palms && held > longest_tap_of_a_finger))
        return false;

    /* Two fingers on one control are one press, or an operator would be chosen and dropped. */
    for (int i = fingers->count - 1; i >= 0; i--) {
        if (belongs_to(&fingers->all[i], control))
            drop(fingers, i);
    }
    fingers->last_press_at = finger->at;
    fingers->last_press_time = time;
    fingers->expects_echo = false;
    *action = hit_target_action(control, finger->on_landing ? finger->since : time);
    return true;
}

bool fingers_follow(struct fingers *fingers, const struct hit_targets *hit_targets,
                    const struct input *input, struct action *action)
{
    int index = 0;
    while (index < fingers->count && fingers->all[index].id != input->finger)
        index++;

    bool pressed = false;
    if (index < fingers->count) {
        if (input->kind == INPUT_MOVE || input->kind == INPUT_HOVER) {
            fingers->all[index].at = input->at;
        } else {
            struct finger gone = fingers->all[index];
            drop(fingers, index);
            if (input->kind == INPUT_UP)
                pressed = lift(fingers, hit_targets, &gone, input->time, action);
        }
    }
    if (input->kind == INPUT_DOWN)
        land(fingers, hit_targets, input);
    return pressed;
}

bool fingers_take_landing(struct fingers *fingers, const struct hit_targets *hit_targets,
                          int64_t now, struct action *action)
{
    for (int i = 0; i < fingers->count; i++) {
        struct finger finger = fingers->all[i];
        if (!finger.on_landing || now < finger.since + LANDING_CONFIRM_TIME)
            continue;
        drop(fingers, i--);
        if (lift(fingers, hit_targets, &finger, now, action))
            return true;
    }
    return false;
}

int64_t fingers_next_landing(const struct fingers *fingers)
{
    int64_t next = NEVER;
    for (int i = 0; i < fingers->count; i++) {
        if (fingers->all[i].on_landing)
            next = clock_earlier(next, fingers->all[i].since + LANDING_CONFIRM_TIME);
    }
    return next;
}

bool fingers_are_on(const struct fingers *fingers, const struct hit_target *control)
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

void fingers_expect_echo(struct fingers *fingers)
{
    fingers->expects_echo = true;
}
