/* The line of words that goes with a board. */
#pragma once

#include "ui/page.h"
#include "ui/play.h"

/* The toast, or else the advice. False when there is neither. */
bool message_describe(struct page *page, const struct play *play, struct rect area);
/* What to tap next. */
void message_describe_prompt(struct page *page, const struct play *play, struct rect area);
