/* Reads the records of an xls and the strings in them, as the [MS-XLS] specification lays them out.
 * Nothing here reads past the end of a stream, whatever its lengths claim. */
#pragma once

#include "roster/formats/compound.h"

struct biff_record {
    uint32_t kind;
    struct span body;
    struct span rest; /* of the stream, after this record */
};

/* Moves on to the next record, and returns false if no whole one is left. To get the first record,
 * start with the stream in `rest`. */
bool biff_next(struct biff_record *record);

/* These functions read from the start of the body, and move it on, into any CONTINUE records. They
 * return false or NULL if the data ends too soon. */
bool biff_skip(struct biff_record *record, size_t length);
/* Returns UTF-8 for the caller to free. The string's length takes `length_size` bytes. `charset` is
 * NULL for the Unicode strings of Excel 97 and later, or else names the file's code page. */
char *biff_string(struct biff_record *record, int length_size, const char *charset);
