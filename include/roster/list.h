/* Defines a class list: its people, the choices that it was read by, and its limits. */
#pragma once

#include <stdint.h>

#include "base/message.h"
#include "base/person.h"

enum { LIST_GUESS = -2, NO_COLUMN = -1 };
enum { LIST_COLUMN_MAX = 32, LIST_REMARK_MAX = 24 };
/* A file past any of these limits is refused. Rows are those with content, in all sheets. */
enum { LIST_FILE_MEGABYTES = 10, LIST_UNPACKED_MEGABYTES = 50, LIST_ROW_MAX = 5000 };
enum { LIST_SHEET_MAX = 200, LIST_CLASS_MAX = 200 };

/* The first four can be guessed, and the preview offers the first ENCODING_COUNT. */
enum encoding {
    ENCODING_UTF8,
    ENCODING_GB18030,
    ENCODING_WINDOWS_1252,
    ENCODING_UTF16,
    ENCODING_BIG5,
    ENCODING_SHIFT_JIS,
    ENCODING_KOREAN,
    ENCODING_CYRILLIC,
    ENCODING_MAC_ROMAN,
    ENCODING_OTHER,
};
enum { ENCODING_COUNT = ENCODING_OTHER, CHARSET_LIMIT = 39 };

/* Every member may be LIST_GUESS. Sheets and columns count from 0. */
struct list_choices {
    int encoding; /* an enum encoding, ignored for a workbook that is in Unicode */
    int sheet;
    int number_column;               /* or NO_COLUMN, to number the pupils in order */
    int name_column;                 /* or NO_COLUMN */
    int name_rest_column;            /* the second half of a split name, or NO_COLUMN */
    char charset[CHARSET_LIMIT + 1]; /* iconv's name for ENCODING_OTHER */
};

#define LIST_ALL_GUESSED \
    ((struct list_choices){LIST_GUESS, LIST_GUESS, LIST_GUESS, LIST_GUESS, LIST_GUESS})

struct listed_class {
    char name[NAME_LIMIT + 1];
    int count; /* may exceed CLASS_SIZE_MAX */
};

struct class_list {
    struct list_choices choices; /* the choices that were used, with no LIST_GUESS */
    int sheet_count;             /* 0 for text */
    int guessed_sheet;
    struct phrase sheet_name;
    int column_count;
    struct phrase column_titles[LIST_COLUMN_MAX]; /* the header, or else the first pupil's cell */
    int remark_count;
    struct message remarks[LIST_REMARK_MAX];
    int class_count; /* 0 if the list does not say which class its people are in */
    struct listed_class classes[LIST_CLASS_MAX];
    uint8_t class_of[LIST_ROW_MAX]; /* by person */
    int count;                      /* may exceed CLASS_SIZE_MAX */
    struct person *people;
};

enum list_status {
    LIST_READ,
    LIST_UNCLEAR, /* no people, but the rest is filled, and other choices may find some */
    LIST_REFUSED,
};

/* The sandbox sends this struct through a pipe, so `list.people` means nothing on arrival. */
struct list_result {
    enum list_status status;
    struct message message;
    struct class_list list;
    struct person people[LIST_ROW_MAX];
};

/* Checks that every count is in range, and that all text is terminated, valid and printable. */
bool list_result_is_valid(const struct list_result *result);

/* Adds a remark, unless the list already has LIST_REMARK_MAX of them. */
void list_remark(struct class_list *list, enum string words, const char *first, const char *second);
/* Sets a message that quotes a limit, and returns false. */
bool list_refuse_over(struct message *message, enum string words, int limit);

/* Returns the column's heading in a spreadsheet, like B or AF. */
struct phrase column_letters(int column);
/* Returns a name that --encoding takes. ENCODING_OTHER has none. */
const char *encoding_name(enum encoding encoding);
