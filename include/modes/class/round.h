/* One hand before a class, as a value: its ways, and which of them are on the board. A way gets
 * there by a child's solution, or by being shown a step at a time. */
#pragma once

#include "game/board.h"
#include "game/ways.h"

struct entry {
    int way;
    struct expression expression; /* as the child played it, or as it is shown */
    bool by_child;
};

struct round {
    struct hand hand;
    struct rules rules;
    struct ways ways;
    int count;
    struct entry entries[WAYS_MAX];
    int hidden_steps;            /* of the last entry, while it is being shown */
    bool is_told_no_way;         /* the teacher has revealed that the hand has no way */
    bool is_listed;              /* it was taken from the prepared list */
    bool has_borrowed_fractions; /* which the rules that it was dealt under do not have */
};

struct round round_of_hand(const struct hand *hand, const struct rules *rules);

/* Takes a winning play. Returns its entry, and says whether the way is new. Finishing the
 * way that is being shown counts as finding it. */
int round_offer(struct round *round, const struct expression *play, bool *is_new);

/* These two return false when there is nothing to do. Showing begins with the easiest way that
 * is not on the board, and hiding stops at a way that a child found. */
bool round_show_step(struct round *round);
bool round_hide_step(struct round *round);

/* Once the class has been told that a hand needs fractions, this allows them for that hand, so
 * that its ways can be shown. For any other round it returns false. */
bool round_borrow_fractions(struct round *round);

bool round_has_more_to_show(const struct round *round);
/* Returns how many of the entries children found. The rest were shown. */
int round_found(const struct round *round);
/* Until a way is on the board, or the teacher reveals that there is none, the class may be told
 * nothing of how many there are. */
bool round_is_a_question(const struct round *round);
/* Returns the board after those steps of the last entry that are on show. There must be one. */
struct board round_board(const struct round *round);
