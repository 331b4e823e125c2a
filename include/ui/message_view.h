/* The line between the cards and the operators: the toast, else the advice, else what to tap next.
 */
#pragma once

#include "ui/page.h"
#include "ui/play.h"

void message_describe(struct page *page, const struct play *play, struct rect area);
