/* What a player asks for by pressing a control. Only the screen or mode that offered the control
 * knows what its verb and argument mean. */
#pragma once

#include "base/clock.h"

/* A finger must stay this long on a control that acts on landing before it counts as real. The
 * action then carries the time when the finger landed. */
#define LANDING_CONFIRM_TIME (30 * MILLISECOND)

enum { NO_SEAT = -1 };

struct action {
    int verb, argument;
    /* These are filled in when the control is pressed or dropped. */
    int seat;     /* or NO_SEAT */
    int64_t time; /* of the touch itself, which may be a little before the screen hears of it */
    int onto;     /* after a drop, the argument of the control that took it */
};
