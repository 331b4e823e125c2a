/* Writes a worksheet: a PDF of hands to solve on paper, with an answer key. */
#pragma once

#include "base/person.h"
#include "export/puzzle.h"

enum { WORKSHEET_SHEETS_MOST = 40, WORKSHEET_PAGE_HANDS = 12, WORKSHEET_HANDS_MOST = PUZZLES_MOST };

struct worksheet {
    struct rules rules;
    int level; /* 1 to LEVEL_COUNT; LEVEL_ANY or any other value mixes them */
    enum language language;
    enum paper paper;
    int sheets; /* all different; the key follows them */
    uint64_t seed;

    /* The rest may be zero. */
    int hands;     /* on each sheet, which takes as many pages as it needs; 0 fills one page */
    int chapter;   /* from 1; its hands and rules take the place of `rules` and `level` */
    bool is_round; /* of a contest: it has boxes to fill in, and all sheets mix the levels alike */
    char title[NAME_LIMIT + 1];
    struct phrase name, class_name; /* written into the blanks of a sheet that is not a round */
    int picked_count;
    struct puzzle picked[WORKSHEET_PAGE_HANDS];
};

/* Makes it one sheet of just the hands that are picked, each under its own rules. A hand is left
 * out if it has no way, is there already, or finds the page full. */
void worksheet_pick(struct worksheet *worksheet, const struct hand *hand,
                    const struct rules *rules);
/* Returns the title that is printed, which for an empty `title` depends on the rest. */
struct phrase worksheet_title(const struct worksheet *worksheet);
/* Deals by rules_playable, as the game does, and never replaces a file. The function loads fonts of
 * its own, so any thread may call it. */
bool worksheet_write(const struct worksheet *worksheet, const char *path, struct message *message);
