/* The state of the class screen, shared by its rules and its view. */
#pragma once

#include "modes/class/round.h"
#include "screens/context.h"
#include "ui/board/controls.h"

enum {
    VERB_TRY = BOARD_VERB_COUNT,
    VERB_SHOW,
    VERB_NEXT,
    VERB_BACK,
    VERB_OPTIONS,
    VERB_QUIT,
    VERB_POINT,
    VERB_UNDO_POINT
};
enum { NO_HIGHLIGHT = -1 };

struct classroom {
    struct round round;
    struct round previous; /* with an empty hand when there is none */
    struct ladder ladder;
    struct play play; /* the big cards */
    bool trying;      /* a child is at the screen */
    int highlight;    /* the entry that was last found or shown */
    bool was_new;
    int64_t finale_end; /* or NEVER */
    int64_t timer_start;
    int level, timer_seconds; /* as they were when the hand was dealt */
};

void classroom_describe(struct page *page, const struct classroom *room,
                        const struct context *context);
