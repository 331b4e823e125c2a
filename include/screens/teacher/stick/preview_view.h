/* The state of the class list's preview, which its screen and its view share. */
#pragma once

#include "jobs/stick_read.h"
#include "ui/listing.h"

enum {
    VERB_SOURCE = LIST_VERB_COUNT, /* the encoding of text, or the sheet of a workbook */
    VERB_NUMBER_COLUMN,
    VERB_NAME_COLUMN,
    VERB_REST_COLUMN,
    VERB_TARGET, /* its argument is a place among the parts */
    VERB_BY_CLASS,
    VERB_IMPORT
};

/* A part is one of the list's classes, or the whole list, and goes into one class on the device. */
struct part {
    int class; /* or WHOLE_LIST */
    struct phrase target;
};

/* This is where the teacher has chosen to import a part, if anywhere. */
struct wish {
    char class_name[NAME_LIMIT + 1];
    bool wants_new_class; /* even if the part's own name is taken */
};

struct preview {
    struct list_reading reading; /* the file as it was last read */
    bool ticked[LIST_CLASS_MAX];
    struct wish wishes[LIST_CLASS_MAX + 1]; /* for the whole list, and then for each class */
    int part_count;                         /* 0 until the file has been read */
    struct part parts[LIST_CLASS_MAX];
    int aiming; /* the part whose class is being chosen */
    int page;   /* counted through all the parts */
};

void preview_describe(struct page *page, const struct preview *preview,
                      const struct roster *roster);
