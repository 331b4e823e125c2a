/* Hands to solve on paper, with an answer key, as a PDF. */
#pragma once

#include <stdint.h>

#include "base/message.h"
#include "game/rules.h"

enum paper { PAPER_A4, PAPER_LETTER };
enum { WORKSHEET_PAGES_MOST = 40 };

struct worksheet {
    struct rules rules;
    int level; /* 1 to LEVEL_COUNT; LEVEL_ANY or any other value mixes them */
    enum language language;
    enum paper paper;
    int pages; /* each with other hands; the key follows them */
    uint64_t seed;
};

/* The rules that it is dealt by. As in the game, those with too few hands get cards up to K. */
struct rules worksheet_rules(const struct worksheet *worksheet);

/* Never replaces a file. It loads fonts of its own, so any thread may call. */
bool worksheet_write(const struct worksheet *worksheet, const char *path, struct message *message);
