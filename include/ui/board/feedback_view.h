/* The line of words that goes with a board. */
#pragma once

#include "modes/play.h"
#include "ui/page.h"

/* The toast, or else the advice. False when there is neither. */
bool feedback_describe(struct page *page, const struct play *play, struct rect area);
/* What to tap next. */
void feedback_describe_prompt(struct page *page, const struct play *play, struct rect area);

/* For a hand with no way under these rules: `usual`, unless fractions would solve it. A class must
 * not be told that 3 3 8 8 is impossible. */
enum string no_way_words(const struct rules *rules, const struct hand *hand, enum string usual);
