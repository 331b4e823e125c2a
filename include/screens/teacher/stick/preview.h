/* The state of the class list's preview, shared by its rules and its view. */
#pragma once

#include "roster/class_list.h"
#include "screens/context.h"
#include "ui/listing.h"

enum {
    VERB_SOURCE = LIST_VERB_COUNT, /* the encoding of text, or the sheet of a workbook */
    VERB_NUMBER_COLUMN,
    VERB_NAME_COLUMN,
    VERB_REST_COLUMN,
    VERB_TARGET,
    VERB_IMPORT
};

/* The file as it was last read. */
struct reading {
    struct class_list list;               /* with no people of its own */
    struct person people[CLASS_SIZE_MAX]; /* the first of them */
    char name[NAME_LIMIT + 1];            /* that the file gives its class */
    char likely_class[NAME_LIMIT + 1];    /* that has these pupils already, or empty */
    bool is_unclear;
    struct message why_unclear;
};

struct preview {
    struct reading reading;
    int page;
};

struct target {
    char name[NAME_LIMIT + 1];
    const struct school_class *existing; /* or NULL */
};

/* The class that it would be imported into. */
struct target preview_target(const struct preview *preview, const struct context *context);

void preview_describe(const void *state, const struct context *context, struct page *page);
