/* Text whose length the screen cannot know: names, and whole sentences. What no font has is drawn
 * as a question mark. */
#pragma once

#include "ui/page.h"

/* Returns the smallest size that is still easy to read. */
int prose_least_size(const struct page *page);
/* Shows one line, made smaller while it stays easy to read and then cut short with an ellipsis. */
void prose_line(struct page *page, struct rect rect, const char *text, struct lettering lettering);
/* Like prose_line, but cuts off the beginning, as suits a long number or a line being typed. */
void prose_line_end(struct page *page, struct rect rect, const char *text,
                    struct lettering lettering);

/* Tells whether prose_paragraph can show the whole text. */
bool prose_fits(const struct page *page, struct rect rect, const char *text);
/* Shows as many lines as the text takes, midway down `rect`, and smaller if they would not fit. */
void prose_paragraph(struct page *page, struct rect rect, const char *text,
                     struct lettering lettering);
