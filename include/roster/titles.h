/* Recognizes the titles of columns, in Chinese, English, Vietnamese and some European languages. */
#pragma once

#include <stdbool.h>

/* Among the titles of names, and among those of numbers, a later value is preferred. */
enum title {
    TITLE_UNKNOWN,
    TITLE_CLASS,
    TITLE_GRADE,
    TITLE_ROLE,
    TITLE_RELATION, /* of a parent to the pupil */
    TITLE_CONTACT,  /* a parent's name, a telephone number or the like */
    TITLE_TRAIT,    /* sex or birthday, which can tell namesakes apart */
    TITLE_MIDDLE_NAME,
    TITLE_OTHER, /* anything else that is neither the pupil's name nor number */
    TITLE_GIVEN_NAME,
    TITLE_FAMILY_NAME,
    TITLE_SECOND_NAME, /* an English name or a nickname */
    TITLE_PUPIL,
    TITLE_NAME,
    TITLE_REGISTRY_NUMBER,
    TITLE_SERIAL_NUMBER,
    TITLE_NUMBER,
    TITLE_SEAT_NUMBER,
    TITLE_PUPIL_NUMBER,
};

enum title title_of(const char *cell);
/* Tells whether this title of given names is Vietnamese, in which they follow the family's name. */
bool title_is_of_final_name(const char *cell);

/* These functions judge a cell in a column of roles. */
bool role_is_pupil(const char *cell);
bool role_mentions_pupil(const char *cell); /* like "Day student" or 班长 */
bool role_is_adult(const char *cell);

static inline bool title_is_name(enum title title)
{
    return title >= TITLE_GIVEN_NAME && title <= TITLE_NAME;
}

static inline bool title_is_number(enum title title)
{
    return title >= TITLE_REGISTRY_NUMBER;
}
