#include "ui/fingers.h"

#include <stdlib.h>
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

static bool is_dragging(const struct finger *finger)
{
    return finger->drag.until == NEVER;
}

/* A drag is remembered after its end, so that its control can glide back. */
static void take_off(struct fingers *fingers, int index, int64_t time)
{
    if (is_dragging(&fingers->all[index])) {
        memmove(fingers->let_go + 1, fingers->let_go,
                sizeof fingers->let_go - sizeof *fingers->let_go);
        fingers->let_go[0] = fingers->all[index];
        fingers->let_go[0].drag.until = time;
    }
    fingers->count--;
    memmove(&fingers->all[index], &fingers->all[index + 1],
            (size_t)(fingers->count - index) * sizeof *fingers->all);
}

static bool began_on(const struct finger *finger, const char *control, unsigned epoch)
{
    return finger->epoch == epoch && strcmp(finger->control, control) == 0;
}

static bool belongs_to(const struct finger *finger, const struct hit_target *control)
{
    return began_on(finger, control->name, control->epoch);
}

static bool is_near(const struct fingers *fingers, const struct hit_target *control,
                    struct point at)
{
    return rect_has_point(rect_grown(control->rect, fingers->slack), at);
}

static bool holds(const struct fingers *fingers, const struct finger *finger,
                  const struct hit_target *control)
{
    return (control->enabled || control->listens) && belongs_to(finger, control) &&
           !finger->has_left && is_near(fingers, control, finger->at);
}

static bool has_slid(const struct finger *finger, int distance)
{
    return max_int(abs(finger->at.x - finger->from.x), abs(finger->at.y - finger->from.y)) >
           distance;
}

/* The control under the finger takes a drop, or else the one under the middle of what it drags,
 * or else one that it only just misses. */
static int drop_place(const struct fingers *fingers, const struct hit_targets *hit_targets,
                      const struct finger *finger, const struct hit_target *dragged)
{
    /* Neighbours may lie within the slack, and a tap that slides onto one is still a tap. */
    bool is_home = is_near(fingers, dragged, finger->at);
    if (is_home && !has_slid(finger, 3 * fingers->slack))
        return NO_DROP;
    struct point middle =
        rect_centre(rect_moved(dragged->rect, finger->drag.offset.x, finger->drag.offset.y));
    int onto = NO_DROP;
    int best = 0;
    for (int i = 0; i < hit_targets->count; i++) {
        const struct hit_target *hit = &hit_targets->all[i];
        if (hit == dragged || !hit->draggable || !hit->enabled || hit->seat != dragged->seat)
            continue;
        int claim = rect_has_point(hit->rect, finger->at) ? 3
                    : is_home                             ? 0
                    : rect_has_point(hit->rect, middle)   ? 2
                                                          : is_near(fingers, hit, finger->at);
        if (claim > best) {
            best = claim;
            onto = hit->action.argument;
        }
    }
    return onto;
}

static void follow_drag(const struct fingers *fingers, const struct hit_targets *hit_targets,
                        struct finger *finger)
{
    const struct hit_target *control = hit_targets_named(hit_targets, finger->control);
    finger->drag.onto = NO_DROP;
    if (!control || !control->draggable || !control->enabled || !finger->found_enabled ||
        !belongs_to(finger, control))
        return;
    if (!is_dragging(finger) && !has_slid(finger, fingers->slack / 2))
        return;
    finger->drag.until = NEVER;
    finger->drag.offset =
        (struct point){finger->at.x - finger->from.x, finger->at.y - finger->from.y};
    finger->drag.onto = drop_place(fingers, hit_targets, finger, control);
    finger->has_left |= finger->drag.onto != NO_DROP || (!is_near(fingers, control, finger->at) &&
                                                         has_slid(finger, 3 * fingers->slack));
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
        take_off(fingers, 0, input->time);
    struct finger *finger = &fingers->all[fingers->count++];
    *finger = (struct finger){.id = input->finger,
                              .epoch = control->epoch,
                              .found_enabled = control->enabled,
                              .on_landing = control->on_landing,
                              .from = input->at,
                              .at = input->at,
                              .since = input->time,
                              .drag = {.onto = NO_DROP, .until = LONG_AGO}};
    memcpy(finger->control, control->name, sizeof finger->control);
}

static bool lift(struct fingers *fingers, const struct hit_targets *hit_targets,
                 const struct finger *finger, int64_t time, struct action *action)
{
    const struct hit_target *control = hit_targets_named(hit_targets, finger->control);
    int64_t held = time - finger->since;
    bool drops = finger->drag.onto != NO_DROP;
    if (!control || !(drops || holds(fingers, finger, control)) ||
        finger_is_phantom(finger->id, held))
        return false;
    if ((control->enabled && !finger->found_enabled && held > longest_early_tap) ||
        ((control->rejects_palms || control->listens) && held > longest_tap_of_a_finger))
        return false;

    /* Two fingers on one control are one press, or an operator would be chosen and dropped. */
    for (int i = fingers->count - 1; i >= 0; i--) {
        if (belongs_to(&fingers->all[i], control))
            take_off(fingers, i, time);
    }
    fingers->last_press_at = finger->at;
    fingers->last_press_time = time;
    fingers->expects_echo = false;
    *action = hit_target_action(control, finger->on_landing ? finger->since : time);
    if (drops) {
        action->verb = control->drop_verb;
        action->onto = finger->drag.onto;
    }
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
        bool moves = input->kind == INPUT_MOVE || input->kind == INPUT_HOVER;
        if (moves)
            fingers->all[index].at = input->at;
        /* The cards may have changed under a finger that has kept still, so a lift looks again. */
        follow_drag(fingers, hit_targets, &fingers->all[index]);
        if (!moves) {
            struct finger gone = fingers->all[index];
            take_off(fingers, index, input->time);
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
        take_off(fingers, i--, now);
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

struct drag fingers_drag(const struct fingers *fingers, const char *control, unsigned epoch)
{
    for (int i = 0; i < fingers->count; i++) {
        if (is_dragging(&fingers->all[i]) && began_on(&fingers->all[i], control, epoch))
            return fingers->all[i].drag;
    }
    for (int i = 0; i < LET_GO_CAPACITY; i++) {
        if (began_on(&fingers->let_go[i], control, epoch))
            return fingers->let_go[i].drag;
    }
    return (struct drag){.onto = NO_DROP, .until = LONG_AGO};
}

void fingers_forget(struct fingers *fingers)
{
    fingers->count = 0;
    memset(fingers->let_go, 0, sizeof fingers->let_go);
}

void fingers_expect_echo(struct fingers *fingers)
{
    fingers->expects_echo = true;
}
