/* What the app needs of a screen. A screen keeps its own state, and describes itself from that
 * state and the time; it never paints and never reads a clock. */
#pragma once

#include <stddef.h>

#include "base/settings.h"
#include "game/cards.h"
#include "ui/page.h"

/* What outlasts any one screen. */
struct context {
    struct settings settings;
    struct rules rules;
    struct random random;
    int64_t now;
};

struct screen {
    const char *name;
    size_t state_size;
    /* The state arrives zeroed. */
    void (*enter)(void *state, struct context *context);
    /* Does what has fallen due. `describe` asks to be woken for it. */
    void (*advance)(void *state, struct context *context);
    void (*describe)(const void *state, const struct context *context, struct page *page);
    void (*act)(void *state, struct context *context, struct action action);
    /* Puts this hand on every board, at rest. */
    void (*deal)(void *state, struct context *context, const struct hand *hand);
};

extern const struct screen solo_screen;

/* Every screen, ending in NULL. The tests walk this list. */
extern const struct screen *const all_screens[];
