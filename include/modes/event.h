/* What a mode tells its screen. Messages, records and the change of screen follow from events. */
#pragma once

#include "base/action.h"
#include "game/levels.h"
#include "game/outcome.h"

enum event_kind {
    EVENT_NONE,
    EVENT_SELECTED,    /* a card or an operation was chosen */
    EVENT_MOVED,       /* two cards became one, and more are left */
    EVENT_ZERO,        /* a move was refused, because it divides by zero */
    EVENT_REMAINDER,   /* a move was refused, because it needs a fraction */
    EVENT_NEGATIVE,    /* a move was refused, because it goes below 0 */
    EVENT_TAKEN_BACK,  /* by Undo or Reset */
    EVENT_HINTED,      /* advice is on show */
    EVENT_WON,         /* the last card is the target */
    EVENT_WRONG,       /* the last card is some other number */
    EVENT_NO_WAY,      /* the player rightly said that the hand has no way */
    EVENT_KEEP_TRYING, /* the player said so wrongly */
    EVENT_HAD_NO_WAY,  /* the hand that was just skipped had no way */
    EVENT_BUZZED,      /* a seat has been given the buzzer */
    EVENT_JOINED,      /* a child has taken a seat */
    EVENT_PASSED,      /* the seats have passed a hand, or one has swapped it or given it away */
    EVENT_TICK,        /* one of a clock's last seconds has begun */
    EVENT_TIME_UP,     /* for a hand, or for the seat that has the buzzer */
    EVENT_HAND_OVER,   /* a hand is ready for the records */
    EVENT_FINISHED,    /* the sprint or the match is over */
    EVENT_KIND_COUNT
};

struct event {
    enum event_kind kind;
    int seat; /* or NO_SEAT */
    /* These are set only for EVENT_HAND_OVER. */
    struct attempt attempt;
    struct hand hand;
    struct rules rules;
    int level;    /* that the player chose or has reached, or NO_LEVEL */
    int64_t part; /* these two are as in struct played */
    int step;
};

/* One call of a mode makes at most an event of its own and two for each seat. */
enum { EVENT_MAX = 16 };

struct events {
    int count;
    struct event all[EVENT_MAX]; /* oldest first */
};

/* EVENT_NONE is left out. */
static inline void events_add(struct events *events, struct event event)
{
    if (event.kind != EVENT_NONE && events->count < EVENT_MAX)
        events->all[events->count++] = event;
}

/* Adds an EVENT_TICK for each of the last five seconds before `end`, which may be NEVER. `*ticked`
 * remembers the latest tick. */
static inline void events_tick(struct events *events, int64_t end, int64_t now, int64_t *ticked)
{
    if (end <= now || end - 5 * SECOND > now)
        return;
    int64_t began = end - (end - now + SECOND - 1) / SECOND * SECOND;
    if (began != *ticked)
        events_add(events, (struct event){EVENT_TICK, NO_SEAT});
    *ticked = began;
}

static inline bool events_have(const struct events *events, enum event_kind kind)
{
    for (int i = 0; i < events->count; i++) {
        if (events->all[i].kind == kind)
            return true;
    }
    return false;
}

/* Returns the events, and leaves the list empty. */
static inline struct events events_take(struct events *events)
{
    struct events taken = *events;
    events->count = 0;
    return taken;
}
