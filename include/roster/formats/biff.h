/* What FreeXL leaves out of an xls: which sheets are hidden, how numbers are shown, and the values
 * of formulas. */
#pragma once

#include "roster/book.h"
#include "roster/formats/compound.h"

bool biff_is_locked(struct span stream);
/* Adds to a book that has the stream's sheets, in their order. */
void biff_complete(struct span stream, struct book *book);
