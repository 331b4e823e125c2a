/* Describes the picker: its keys, or else the list that it fills. */
#pragma once

#include "game/work/hand_list.h"
#include "screens/screen.h"
#include "ui/listing.h"

enum {
    VERB_RANK = LIST_VERB_COUNT, /* the argument is the rank */
    VERB_UNDO_RANK,
    VERB_PEEK,
    VERB_ADD_HAND,
    VERB_USE,
    VERB_OPEN_LIST,
    VERB_SELECT_HAND, /* the argument is its index */
    VERB_REMOVE_HAND,
    VERB_CLEAR_LIST,
    VERB_USE_LIST,
};

struct pick {
    struct classroom *room; /* or NULL, when the list is for a task */
    struct hand_list *list;
    struct listed_hand picked; /* so far */
    int ways;                  /* of the picked hand */
    bool needs_fractions;      /* it has a way only with them, and they are off */
    bool peeks;                /* the teacher has asked for that number, which a class can see */
    bool shows_list;
    int selected; /* in the list, or NOT_LISTED */
    int page;
};

/* Returns whether the picked hand would be one more in the list. */
bool pick_can_add(const struct pick *pick, const struct context *context);
/* This is a screen's `describe`, for a struct pick. */
void pick_describe(const void *state, const struct context *context, struct page *page);
