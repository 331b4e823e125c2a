/* One visit to a chapter of the Journey: its example, its guided hands, and those played alone.
 *
 * The calls keep the player's journey up to date, and return what has happened. */
#pragma once

#include "modes/journey/lineup.h"
#include "modes/play.h"

enum { VERB_LEAVE_EXAMPLE = BOARD_VERB_COUNT, VERB_REPEAT_EXAMPLE, VISIT_VERB_COUNT };

enum visit_phase { VISIT_EXAMPLE, VISIT_GUIDED, VISIT_ALONE };

struct visit {
    /* The caller sets these two, and zeroes the rest. */
    int chapter;
    struct random *random;

    struct place place; /* of the hand on the table */
    int interrupted;    /* the step to go back to after the example, or 0 */
    struct lineup lineup;
    struct play play;
    bool was_hinted;     /* before the player left this hand and came back */
    bool is_guided;      /* the guide is on show, by the phase or after a hint */
    struct hint guide;   /* for the board as it is */
    unsigned right_side; /* the dealt cards on the right of the first guide, as bits by slot */
    int64_t grouped_at;  /* when the guide grouped the cards so, or NEVER */
    int64_t beat;        /* when the example next taps, or NEVER */
    int stars;           /* that the visit has earned, once it is finished */
    int stars_before;
};

/* Goes on from where the last visit was left. */
void visit_start(struct visit *visit, const struct journey *journey, int64_t now);
/* Replaces the hand in play with this one, which lies at rest. */
void visit_deal(struct visit *visit, const struct hand *hand, int64_t now);
struct events visit_act(struct visit *visit, struct journey *journey, struct action action,
                        int64_t now);
/* Does what has fallen due. */
struct events visit_advance(struct visit *visit, int64_t now);
/* The player leaves. A hand that they really tried alone is a miss, and waits for them. */
struct events visit_leave(const struct visit *visit, int64_t now);

enum visit_phase visit_phase(const struct visit *visit);
/* Returns how many steps the player has behind them, also while they watch the example again. */
int visit_steps_done(const struct visit *visit);
/* The hint is offered after two wrong ends. */
bool visit_offers_hint(const struct visit *visit);
