/* The Journey's course. A chapter is a row of data: its rules, and a test for its idea. Chapters
 * count from 0 here, and from 1 wherever people see them. */
#pragma once

#include "game/hint.h"
#include "game/skills.h"

enum { CHAPTER_COUNT = 12, STARS_MAX = 3, NO_CHAPTER = -1 };

/* What a chapter's test says of a winning play. A plain one has nothing to distract from the idea.
 * Where an idea takes several forms, a model has the one that the map shows. */
enum idea { IDEA_LACKING, IDEA_PRESENT, IDEA_PLAIN, IDEA_MODEL };

struct chapter {
    struct rules rules;
    play_order *idea; /* returns an enum idea */
    int skill;        /* that it teaches, or NO_SKILL */
    bool needs_idea;  /* only hands in which every solution has the idea are dealt */
    bool is_counting; /* for children who still count, and may not read */
    bool has_targets; /* each hand has its own target, from 1 to that of the rules */
};

extern const struct chapter chapters[CHAPTER_COUNT];
