/* Text whose length the screen cannot know: names, and whole sentences. What no font has is drawn
 * as a question mark. */
#pragma once

#include "ui/page.h"

/* One line, made smaller only while it stays easy to read, and then cut short with an ellipsis. */
void prose_line(struct page *page, struct rect rect, const char *text, struct lettering lettering);
/* The same, but it loses its beginning, as a long number or a line being typed should. */
void prose_line_end(struct page *page, struct rect rect, const char *text,
                    struct lettering lettering);

/* As many lines as it takes, midway down `rect`, and smaller if they would not fit. */
void prose_paragraph(struct page *page, struct rect rect, const char *text,
                     struct lettering lettering);
