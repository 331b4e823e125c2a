/* The state of the class list's preview, which its screen and its view share. */
#pragma once

#include "jobs/stick_read.h"
#include "jobs/targets.h"
#include "ui/listing.h"

enum {
    VERB_SOURCE = LIST_VERB_COUNT, /* the encoding of text, or the sheet of a workbook */
    VERB_NUMBER_COLUMN,
    VERB_NAME_COLUMN,
    VERB_REST_COLUMN,
    VERB_TARGET, /* its argument is a place among the parts */
    VERB_BY_CLASS,
    VERB_MORE,
    VERB_IMPORT
};

struct preview {
    struct list_reading reading; /* the file as it was last read */
    bool ticked[LIST_CLASS_MAX];
    struct targets targets; /* none until the file has been read */
    int aiming;             /* the part whose class is being chosen */
    int page;               /* counted through all the parts */
    int passage;            /* of the summary */
};

void preview_describe(struct page *page, const struct preview *preview,
                      const struct roster *roster);
