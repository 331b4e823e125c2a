/* The line of words that goes with a board. */
#pragma once

#include "modes/play.h"
#include "ui/page.h"

/* Shows the play's news, or else the advice, or else that cards are left over. Returns false when
 * there is nothing to say. */
bool feedback_describe(struct page *page, const struct play *play, struct rect area);
/* These are its two halves, for a screen that has messages of its own to put between them. The
 * second stands in for the prompt, and takes that label's value. */
bool feedback_describe_news(struct page *page, const struct play *play, struct rect area);
bool feedback_describe_use_all(struct page *page, const struct play *play, struct rect area,
                               const char *prompt);
/* Shows the number to make, on a badge that is cut off the left of *line. */
void feedback_describe_target(struct page *page, const struct rules *rules, struct rect *line);
/* Says what to tap next. */
void feedback_describe_prompt(struct page *page, const struct play *play, struct rect area);

/* Returns a string whose {0} is the number to make. */
struct phrase words_with_target(const struct page *page, enum string words,
                                const struct rules *rules);
/* Returns `usual` for a hand that has no way, unless fractions would solve it. A class must
 * not be told that 3 3 8 8 is impossible. */
struct phrase no_way_words(const struct page *page, const struct rules *rules,
                           const struct hand *hand, enum string usual);
