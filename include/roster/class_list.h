/* Reads a teacher's class list, from CSV, text, xlsx or xls. The file is parsed in a short-lived
 * process with limits on memory and time, so no file can harm the caller. Any thread may call. */
#pragma once

#include "base/message.h"
#include "base/person.h"

enum { LIST_GUESS = -2, NO_COLUMN = -1 };
enum { LIST_COLUMN_MAX = 32, LIST_REMARK_MAX = 8 };
/* Past any of these a file is refused. Rows are those with content, in all its sheets. */
enum { LIST_FILE_MEGABYTES = 10, LIST_UNPACKED_MEGABYTES = 50, LIST_ROW_MAX = 5000 };
enum { LIST_SHEET_MAX = 200 };

enum encoding { ENCODING_UTF8, ENCODING_GB18030, ENCODING_WINDOWS_1252, ENCODING_UTF16 };
enum { ENCODING_COUNT = 4 };

/* Each may be LIST_GUESS. Sheets and columns count from 0. */
struct list_choices {
    int encoding; /* an enum encoding; it means nothing for a workbook */
    int sheet;
    int number_column;    /* or NO_COLUMN, to number them by their places */
    int name_column;      /* or NO_COLUMN */
    int name_rest_column; /* what follows it in a split name, or NO_COLUMN */
};

#define LIST_ALL_GUESSED \
    ((struct list_choices){LIST_GUESS, LIST_GUESS, LIST_GUESS, LIST_GUESS, LIST_GUESS})

struct class_list {
    struct list_choices choices; /* as it was read, with nothing left to guess */
    int sheet_count;             /* 0 for text */
    int guessed_sheet;
    struct phrase sheet_name;
    int column_count;
    struct phrase column_titles[LIST_COLUMN_MAX]; /* the header, or else the first pupil's cell */
    int remark_count;
    struct message remarks[LIST_REMARK_MAX];
    int count; /* it may be over CLASS_SIZE_MAX, and then a remark says so */
    struct person *people;
};

enum list_status {
    LIST_READ,
    LIST_UNCLEAR, /* no people, but the rest is filled, and other choices may find some */
    LIST_REFUSED,
};

/* Fills the trouble unless it is LIST_READ. Finish the list whatever the status. */
enum list_status class_list_read(const char *path, const struct list_choices *choices,
                                 struct class_list *list, struct message *message);
void class_list_finish(struct class_list *list);

/* As a spreadsheet heads it, like B or AF. */
struct phrase column_letters(int column);
/* Like UTF-8. */
const char *encoding_name(enum encoding encoding);
/* What its class is called unless the teacher says: the file's name without folder or ending, and
 * the sheet's name too if it is not the sheet that would be guessed. */
void class_list_name(char name[NAME_LIMIT + 1], const char *path, const struct class_list *list);
