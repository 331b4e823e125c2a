/* How a visit to a chapter looks: the target or the guide, the board, and the chapter's animal. */
#pragma once

#include "modes/journey/visit.h"
#include "screens/screen.h"

enum { VERB_CHAPTER_HOME = VISIT_VERB_COUNT, VERB_CHAPTER_BACK };

/* The state is a struct visit. */
void chapter_describe(const void *state, const struct context *context, struct page *page);
