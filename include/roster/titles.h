/* Recognizes the titles of columns, in Chinese, English and some other European languages. */
#pragma once

#include <stdbool.h>

/* Among the titles of names, and among those of numbers, a later value is preferred. */
enum title {
    TITLE_UNKNOWN,
    TITLE_OTHER, /* neither the pupil's name nor number: sex, a parent, a score */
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

static inline bool title_is_name(enum title title)
{
    return title >= TITLE_GIVEN_NAME && title <= TITLE_NAME;
}

static inline bool title_is_number(enum title title)
{
    return title >= TITLE_REGISTRY_NUMBER;
}
