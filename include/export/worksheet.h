/* Writes a worksheet: a PDF of hands to solve on paper, with an answer key. */
#pragma once

#include <stdint.h>

#include "export/pdf.h"
#include "game/rules.h"

enum { WORKSHEET_PAGES_MOST = 40 };

struct worksheet {
    struct rules rules;
    int level; /* 1 to LEVEL_COUNT; LEVEL_ANY or any other value mixes them */
    enum language language;
    enum paper paper;
    int pages; /* pages of hands, all different; the key follows them */
    uint64_t seed;
};

/* Deals by rules_playable, as the game does, and never replaces a file. The function loads fonts of
 * its own, so any thread may call it. */
bool worksheet_write(const struct worksheet *worksheet, const char *path, struct message *message);
