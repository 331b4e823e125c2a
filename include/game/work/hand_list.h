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

enum { NOT_LISTED = -1, HAND_LIST_TEXT_CAPACITY = HAND_LIST_MAX * 17 };

/* Returns the hand with these rules, widened or narrowed to its number of cards and its ranks. */
struct listed_hand listed_hand_of(const struct hand *hand, const struct rules *rules);

/* Returns the hand's index, or NOT_LISTED. Neither the suits nor the order of the cards count. */
int hand_list_find(const struct hand_list *list, const struct listed_hand *hand);
/* Adds the hand at the end, unless it is listed already. Returns false if there is no room. */
bool hand_list_add(struct hand_list *list, const struct listed_hand *hand);
void hand_list_remove(struct hand_list *list, int index);

/* This form is stored, so it never changes. It is like "358Q:24:13:4:0:0,2T:20:10:3:0:1". Each hand
 * has its ranks, with T for 10, and then its target, top rank, operations, fractions and
 * no_negatives. Suits are not kept. An empty list is an empty text. */
struct hand_list_text {
    char text[HAND_LIST_TEXT_CAPACITY];
};

struct hand_list_text hand_list_text(const struct hand_list *list);
/* Takes any text, or NULL. Unless it is exactly in the form above, with rules that the game has,
 * this returns false and leaves the list empty. A hand may have no way. */
bool hand_list_parse(const char *text, struct hand_list *list);
