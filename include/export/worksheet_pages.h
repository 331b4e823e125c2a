/* How a worksheet's pages look. school/worksheet.c chooses the hands. */
#pragma once

#include "export/pdf.h"
#include "export/worksheet.h"
#include "game/levels.h"

enum { SHEET_HANDS = 12 };

/* Every hand has a way to 24. */
struct sheet {
    struct hand hands[SHEET_HANDS];
};

/* A page for each of the worksheet's sheets, then the key. The rules are those of the levels. */
void worksheet_pages_draw(struct pdf *pdf, const struct worksheet *worksheet,
                          const struct levels *levels, const struct sheet *sheets);
