/* The state of the table screen, which the views of its seats describe. */
#pragma once

#include "modes/table/match.h"
#include "screens/context.h"
#include "screens/table/seating.h"

enum { VERB_SEAT_WHO = MATCH_VERB_COUNT, VERB_TABLE_HOME };

/* How one of the games looks. */
struct table_game_look {
    const struct match_game *game;
    const char *name, *picture;
    uint32_t fill; /* of its tile in the lobby */
    enum string title, blurb;
    int second_button; /* the verb of the button beside Undo */
};

/* This is indexed by enum table_game. */
extern const struct table_game_look table_games[TABLE_GAME_COUNT];

/* An animal's latest move along the track, in the shares of match_share. */
struct stride {
    float from, to;
    int64_t since;
};

struct table {
    struct match match;
    const struct table_game_look *look;
    struct seating seating;
    bool offers_sign_in;
    bool locks_levels;
    bool is_final;        /* of a contest; nobody may leave a seat, and there is no rematch */
    struct dealer dealer; /* of a final, which has the contest's rules */
    struct player players[SEAT_MAX];
    struct stride strides[SEAT_MAX];
    int pieces_shown; /* of Together's picture, the latest of which came at `piece_since` */
    int64_t piece_since;
};

struct phrase seat_name(const struct page *page, const struct table *table, int seat);
/* Draws the seat's animal on a disc of the seat's colour, in the square at the middle of `area`. */
void seat_describe_badge(struct page *page, const struct table *table, int seat, struct rect area);
const char *seat_animal(const struct table *table, int seat);
/* Returns the shape that marks a seat, for whoever cannot tell the colours apart. */
const char *seat_symbol(int seat);
