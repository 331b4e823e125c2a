/* How the Journey's lands and chapters look. */
#pragma once

#include "game/journey.h"
#include "ui/page.h"

enum { LAND_COUNT = 4, CHAPTERS_A_LAND = CHAPTER_COUNT / LAND_COUNT };

struct land {
    struct palette palette;
    const char *scenery[3]; /* the largest first */
};

struct chapter_look {
    const char *animal;
    const char *sign; /* says the idea in figures, on the map */
    enum string title;
};

extern const struct land lands[LAND_COUNT];
extern const struct chapter_look chapter_looks[CHAPTER_COUNT];

/* Covers the page with the ground of the chapter's land, and takes that land's colours. */
void land_enter(struct page *page, int chapter);
/* Shows a mark for each of a visit's hands from step `first` on. A hand before the step `done` gets
 * a tick, or a bulb if it had a hint. */
void visit_marks_describe(struct page *page, struct rect line, struct place place, int first,
                          int done);
