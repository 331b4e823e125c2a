/* Hands for paper: dealing them, and how a hand and its answer are printed. */
#pragma once

#include "export/pdf.h"
#include "game/chapters.h"
#include "game/dealer.h"

enum { PUZZLES_MOST = 50 }; /* in any one call */

struct puzzle {
    struct hand hand;
    struct rules rules;
    const struct chapter *chapter; /* whose idea the answer shows, or NULL */
};

/* Deals a hand that is not among the `count` so far, unless those hold all that the level has. */
struct puzzle puzzle_of_level(struct dealer *dealer, int level, const struct puzzle *so_far,
                              int count, struct random *random);
/* Fills `puzzles` from a chapter. No hand comes twice unless the chapter has too few. Hands that
 * show its idea plainly are used if there are enough. */
void puzzles_of_chapter(struct puzzle *puzzles, int count, int chapter, struct random *random);
/* Puts the easiest first. */
void puzzles_sort(struct puzzle *puzzles, int count);

/* Returns the easiest way, or the chapter's, as in (8 − 5) × 8 = 24; or a dash for no way. */
struct phrase puzzle_answer(const struct puzzle *puzzle);
/* Says what to do with these puzzles, whose rules may differ. */
struct phrase puzzles_task(const struct puzzle *puzzles, int count, enum language language);
enum string puzzle_chapter_title(int chapter);

enum { PAPER_CARD_WIDTH = 33, PAPER_CARD_HEIGHT = 50, PAPER_CARD_GAP = 4 };

void puzzle_draw_number(struct pdf *pdf, float x, float y, int number);
void puzzle_draw_cards(struct pdf *pdf, float middle, float top, const struct hand *hand);
/* Draws a numbered box with the cards, and under them a line to write each step on. */
void puzzle_draw(struct pdf *pdf, struct pdf_rect area, int number, const struct puzzle *puzzle);
