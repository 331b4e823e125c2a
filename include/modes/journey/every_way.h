/* Every way, the puzzle beyond the last chapter: one player finds each way of a hand. */
#pragma once

#include "modes/class/round.h"
#include "modes/play.h"

enum { VERB_SHOW_WAY = BOARD_VERB_COUNT, VERB_NEXT_PUZZLE, EVERY_WAY_VERB_COUNT };

struct every_way {
    struct random *random; /* The caller sets this, and zeroes the rest. */
    struct play play;
    struct round round;
    int latest;    /* the entry of the way that was last made */
    bool is_new;   /* that way had not been made before */
    int completed; /* hands whose ways the player has all found; later hands have more */
};

void every_way_start(struct every_way *puzzle, int64_t now);
/* Replaces the hand in play with this one, which lies at rest. */
void every_way_deal(struct every_way *puzzle, const struct hand *hand, int64_t now);
/* A hand goes to the records when its first way is made. */
struct events every_way_act(struct every_way *puzzle, struct action action, int64_t now);
/* Lays the cards out again after a way, unless it was the last. */
void every_way_advance(struct every_way *puzzle, int64_t now);
/* The player leaves. A hand that they really tried, and found no way for, is a miss. */
struct events every_way_leave(const struct every_way *puzzle, int64_t now);

bool every_way_is_complete(const struct every_way *puzzle);
