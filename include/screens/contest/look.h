/* What the screens of a contest draw alike. */
#pragma once

#include "jobs/contest.h"
#include "screens/context.h"
#include "ui/listing.h"

/* Gives the page the colours of the big day. */
void arena_enter(struct page *page);

/* Draws a mark for each of the hands, in rows of `across`: a star for each that is solved, and a
 * ring around the one at `step`, unless that is negative. */
void heat_marks_describe(struct page *page, struct rect area, int hands, int across,
                         unsigned solved_hands, int step);

/* Returns text like 4:07. */
struct phrase minutes_phrase(int seconds);

/* These lay out lines of the standings, which are read down a column. */
struct grid results_grid(const struct page *page, struct rect area, int count, int page_number);
struct rect results_cell(const struct grid *grid, int index);
/* Shows a pupil's line of the standings, as the control `pupil` followed by the action's argument.
 * Of the control, only the rectangle, the action and `selected` are used. */
void result_describe(struct page *page, const struct roster *roster, const struct result *result,
                     struct control control);
