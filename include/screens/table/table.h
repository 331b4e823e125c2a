/* The state of the table screen, which the views of its seats describe. */
#pragma once

#include "modes/table/match.h"
#include "screens/context.h"
#include "screens/table/seating.h"

enum { VERB_SEAT_WHO = MATCH_VERB_COUNT, VERB_LEAVE };

/* How one of the games looks. */
struct table_game_look {
    const struct match_game *game;
    const char *name, *symbol;
    enum string title, blurb;
    int second_button; /* the verb of the button beside Undo */
};

/* This is indexed by enum table_game. */
extern const struct table_game_look table_games[TABLE_GAME_COUNT];

struct table {
    struct match match;
    const struct table_game_look *look;
    struct seating seating;
    bool offers_sign_in;
    bool locks_levels;
    struct player players[SEAT_MAX];
};
