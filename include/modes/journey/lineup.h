/* Chooses the hands of one visit to a chapter. None comes twice, and they grow harder. Where
 * children count, half of them need a −, so that adding everything up does not win. */
#pragma once

#include "game/chapter_table.h"
#include "game/journey.h"

struct lineup {
    struct pooled_hand hands[VISIT_STEPS];
};

/* The same arguments give the same hands. The example and the guided hands are the easiest that
 * show the idea plainly. The more stars the player has, the harder the rest may be. */
struct lineup lineup_of(int chapter, int stars, int seed);
