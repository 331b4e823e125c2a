/* Tells what the text of a cell looks like: a number, a name, or a note among the pupils. The
 * formats use this to guess where cells end, and the layout to find the people. */
#pragma once

#include <stdint.h>

#include "roster/workbook.h"

#define NAMES_LIKE_TOTALS "sum mean count"

struct cell {
    char text[CELL_LIMIT + 1];
};

struct cell cell_of(const char *text);
/* Returns the text from `start` up to `end`, without the spaces that lead it. */
struct cell cell_between(const char *start, const char *end);
/* Puts `with`, which must be no longer than `what`, in the place of every `what`. */
struct cell cell_replacing(const char *cell, const char *what, const char *with);
struct cell cell_on_one_line(const char *cell);
/* Puts spaces between the parts of a name, any of which may be empty. */
struct cell cell_joined(const char *first, const char *second, const char *third);
/* Tells whether the cell is so long that its end may have been dropped. */
bool cell_is_cut(const char *cell);

/* Returns the length of the text's first character if that is one of `marks`, and 0 otherwise. */
size_t mark_length(const char *text, const char *marks);
/* Returns the first of the text's characters that is one of `marks`, or else the text's end. */
const char *find_mark(const char *text, const char *marks);
bool ends_with_mark(const char *text, const char *marks);
/* Returns what follows a label like "Teacher: ", or else the whole cell. */
const char *after_label(const char *cell);
/* In these two functions, `words` is a list of words with spaces between them. */
bool word_in(const char *words, const char *word);
bool contains_any(const char *words, const char *text);

bool is_han(uint32_t character);
bool starts_with_han(const char *text);
/* This test is wider than Unicode's letters, since a name may be ××× or use private characters. */
bool may_be_letter(uint32_t character);

/* Counts the Chinese characters, or returns 0 if the cell has any others except spaces. */
int cell_han_length(const char *cell);
bool cell_starts_with_surname(const char *cell);
/* Tells whether the cell could be a Chinese surname alone, like 张 or 欧阳. */
bool cell_is_surname(const char *cell);
/* Folds wide characters to ASCII, lowers ASCII, and drops the spaces that pad Chinese. */
struct cell cell_lowercase(const char *cell);

bool cell_is_sex(const char *cell);
bool cell_is_suffix(const char *cell); /* like Jr. */
bool cell_is_total(const char *cell);
/* A group heads a part of a class, like Girls, Table 2 or 第一组. */
bool cell_is_group(const char *cell);
/* A note is a heading, a total, a signature or the like. */
bool cell_is_note(const char *cell);
/* A spreadsheet rounds a long number to the likes of 2.02401E+11 when it saves a CSV file. */
bool cell_is_rounded(const char *cell);

/* Returns the class that the cell names, as in 三(1)班学生名单 or "Class 4B", or else "". */
struct cell cell_class(const char *cell);
/* Returns the pupil's number without the decoration of ="007", 7.0 or 7号, or else "". */
struct cell cell_number(const char *cell);
/* Returns the name as it is spoken: 张　三 becomes 张三, and "Park, Sam" becomes "Sam Park". */
struct cell cell_name(const char *cell);

/* Some names are odd, but a line of dashes or a bare number is not a name. */
bool cell_may_be_name(const char *cell);

enum name_score {
    UNLIKE_A_NAME = 0,
    BARELY_A_NAME = 1,
    LIKE_ONE_WORD = 3,
    LIKE_A_FULL_NAME = 4,
    LIKE_A_CHINESE_NAME = 6,
};

enum name_score cell_name_score(const char *cell);
