#include "screens/navigator.h"

#include <stdlib.h>
#include <string.h>

struct slot {
    const struct screen *screen;
    void *state;
    int64_t covered_at;
};

struct navigator {
    struct slot slots[SCREEN_MAX];
    struct slot *stack[SCREEN_MAX];
    int depth;
    bool has_changed, must_resume;
};

struct navigator *navigator_create(const struct screen *const *screens)
{
    struct navigator *navigator = calloc(1, sizeof *navigator);
    for (int i = 0; navigator && screens[i]; i++) {
        /* The extra byte is for the screens that have no state. */
        navigator->slots[i] = (struct slot){screens[i], calloc(1, screens[i]->state_size + 1)};
        if (!navigator->slots[i].state) {
            navigator_destroy(navigator);
            return NULL;
        }
    }
    return navigator;
}

void navigator_destroy(struct navigator *navigator)
{
    for (int i = 0; navigator && i < SCREEN_MAX; i++)
        free(navigator->slots[i].state);
    free(navigator);
}

static struct slot *slot_of(struct navigator *navigator, const struct screen *screen)
{
    struct slot *slot = navigator->slots;
    while (slot->screen != screen)
        slot++;
    return slot;
}

/* Returns the depth of the stack for a screen that is not on it. */
static int place_of(const struct navigator *navigator, const struct screen *screen)
{
    int place = 0;
    while (place < navigator->depth && navigator->stack[place]->screen != screen)
        place++;
    return place;
}

/* Leaves every screen above the lowest `depth`. */
static void set_depth(struct context *context, int depth, bool must_resume)
{
    struct navigator *navigator = context->navigator;
    /* A screen that was uncovered but not yet resumed has been away all along. */
    if (navigator->depth > 0 && !navigator->must_resume)
        navigator->stack[navigator->depth - 1]->covered_at = context->now;
    while (navigator->depth > depth) {
        struct slot *left = navigator->stack[--navigator->depth];
        if (left->screen->leave)
            left->screen->leave(left->state, context);
    }
    navigator->must_resume = must_resume;
    navigator->has_changed = true;
    if (context->awaited.job)
        worker_abandon(context->school.worker, context->awaited.job);
    context->awaited.job = NULL;
}

void *navigator_push(struct context *context, const struct screen *screen)
{
    struct navigator *navigator = context->navigator;
    struct slot *slot = slot_of(navigator, screen);
    set_depth(context, place_of(navigator, screen), false);
    navigator->stack[navigator->depth++] = slot;
    if (!screen->keeps_state)
        memset(slot->state, 0, screen->state_size);
    return slot->state;
}

void navigator_pop(struct context *context)
{
    set_depth(context, context->navigator->depth - 1, true);
}

void navigator_pop_to(struct context *context, const struct screen *screen)
{
    set_depth(context, place_of(context->navigator, screen) + 1, true);
}

void navigator_go_home(struct context *context)
{
    set_depth(context, 1, true);
}

const struct screen *navigator_top(const struct context *context)
{
    const struct navigator *navigator = context->navigator;
    return navigator->depth > 0 ? navigator->stack[navigator->depth - 1]->screen : NULL;
}

bool navigator_holds(const struct context *context, const struct screen *screen)
{
    return place_of(context->navigator, screen) < context->navigator->depth;
}

bool navigator_is_unlocked(const struct context *context)
{
    bool any = false;
    for (int place = 0; place < context->navigator->depth; place++)
        any |= context->navigator->stack[place]->screen->locks;
    return any;
}

void *navigator_state(const struct context *context, const struct screen *screen)
{
    return slot_of(context->navigator, screen)->state;
}

bool navigator_follow(struct context *context)
{
    struct navigator *navigator = context->navigator;
    bool has_changed = false;
    do {
        struct slot *top = navigator->stack[navigator->depth - 1];
        bool resumes = navigator->must_resume && top->screen->resume;
        has_changed |= navigator->has_changed;
        navigator->has_changed = navigator->must_resume = false;
        if (resumes)
            top->screen->resume(top->state, context, context->now - top->covered_at);
        if (!navigator->has_changed && top->screen->advance)
            top->screen->advance(top->state, context);
    } while (navigator->has_changed);
    return has_changed;
}
