/* Draws a worksheet's pages. export/worksheet.c chooses the hands. */
#pragma once

#include "export/pdf.h"
#include "export/worksheet.h"
#include "game/levels.h"

enum { PAGE_HANDS = 12 };

/* Every hand on a page has a solution. */
struct worksheet_page {
    struct hand hands[PAGE_HANDS];
};

/* Draws worksheet->pages pages of hands, and then the answer key, by the rules in `levels`. */
void worksheet_pages_draw(struct pdf *pdf, const struct worksheet *worksheet,
                          const struct levels *levels, const struct worksheet_page *pages);
