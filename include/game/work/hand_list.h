/* Hands that a teacher has picked, in order, each with the rules that it is played by. */
#pragma once

#include "game/cards.h"

enum { HAND_LIST_MAX = 12 };

struct listed_hand {
    struct hand hand;
    struct rules rules;
};

/* A zeroed list is empty. */
struct hand_list {
    int count;
    struct listed_hand all[HAND_LIST_MAX];
};
