/* What a cell of a list looks like: a number, a name, or a note among them. */
#pragma once

#include "roster/words.h"

bool cell_is_sex(const char *cell);
bool cell_is_total(const char *cell);
/* What heads a part of a class, like Girls, Table 2 or 第一组. */
bool cell_is_group(const char *cell);
/* A title, a total, a signature or the like. */
bool cell_is_note(const char *cell);
/* Like 2.02401E+11, which is what a spreadsheet leaves of a long number in a CSV file. */
bool cell_is_rounded(const char *cell);

/* The pupil's number in it, without the decoration of ="007", 7.0 or 7号. Empty when it is none. */
struct cell cell_number(const char *cell);
/* The name as it is said: 张　三 is closed up, and "Park, Sam" is turned round. */
struct cell cell_name(const char *cell);

enum likeness {
    UNLIKE_A_NAME = 0,
    BARELY_A_NAME = 1,
    LIKE_ONE_WORD = 3,
    LIKE_A_FULL_NAME = 4,
    LIKE_A_CHINESE_NAME = 6,
};

enum likeness cell_likeness(const char *cell);
