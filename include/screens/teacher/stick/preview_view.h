/* The state of the class list's preview, which its screen and its view share. */
#pragma once

#include "jobs/stick_read.h"
#include "ui/listing.h"

enum {
    VERB_SOURCE = LIST_VERB_COUNT, /* the encoding of text, or the sheet of a workbook */
    VERB_NUMBER_COLUMN,
    VERB_NAME_COLUMN,
    VERB_REST_COLUMN,
    VERB_TARGET,
    VERB_IMPORT
};

struct preview {
    struct list_reading reading;       /* the file as it was last read */
    char class_name[NAME_LIMIT + 1];   /* that the teacher has chosen to import into, or empty */
    char likely_class[NAME_LIMIT + 1]; /* that has these pupils already, or empty */
    bool wants_new_class;              /* even if the list's own name is taken */
    int page;
};

/* The class that the list would be imported into. */
struct target {
    char name[NAME_LIMIT + 1];
    const struct school_class *existing; /* or NULL */
};

void preview_describe(struct page *page, const struct preview *preview,
                      const struct target *target);
