/* What the app needs of a screen. A screen keeps its own state, and describes itself from that
 * state and the time. It never paints, and never reads a clock. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

/* Only the name, `describe` and `act` are required. */
struct screen {
    const char *name;
    size_t state_size;
    bool keeps_state; /* its state is not zeroed when it is pushed again */
    bool stays_up;    /* idling never leaves it */
    bool locks;       /* it is the teacher's, and is left when nobody has touched it for a while */
    /* On a wall screen, its page is only the part that one child can reach; see ui/reach.h. */
    bool for_one_player;
    /* The screen is on top again, after it was covered for this long. */
    void (*resume)(void *state, struct context *context, int64_t away);
    /* The screen is being taken off the stack, or is about to start afresh. */
    void (*leave)(void *state, struct context *context);
    /* Does what has fallen due. `describe` asks to be woken in time for that. */
    void (*advance)(void *state, struct context *context);
    void (*describe)(const void *state, const struct context *context, struct page *page);
    void (*act)(void *state, struct context *context, struct action action);
    /* Puts this hand on every board, at rest. */
    void (*deal)(void *state, struct context *context, const struct hand *hand);
    /* Returns the cards in a hand, where that may differ from the rules in force. Of boards with
     * different rules, it answers for one that takes `offered` cards if there is one. */
    int (*hand_size)(const void *state, int offered);
    /* Follows a presenter's remote, on which Page Down is forward and Page Up is back. */
    void (*step)(void *state, struct context *context, bool forward);
    /* Follows a tap that pressed no control. The point is where it began, in native pixels. */
    void (*tap)(void *state, struct context *context, struct point at);
};
