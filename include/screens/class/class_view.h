/* Describes the class screen: the big cards, the ways so far, and the teacher's buttons. */
#pragma once

#include "modes/class/classroom.h"
#include "ui/page.h"

enum { VERB_OPTIONS = CLASS_VERB_COUNT, VERB_QUIT };

void classroom_describe(struct page *page, const struct classroom *room);
