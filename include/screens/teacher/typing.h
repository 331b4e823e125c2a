/* A keyboard on the screen, with a cursor. It has digits and Latin letters, and a second page of
 * the Chinese characters that the names of classes are made of. */
#pragma once

#include "screens/context.h"

struct typing_request {
    enum string prompt;
    int limit; /* in bytes, and at most NAME_LIMIT */
    /* This is called while the keyboard is on top, and must leave it or await a job. */
    void (*accept)(struct context *context, const char *text);
    bool may_be_empty;
};

void typing_open(struct context *context, struct typing_request request, const char *text);
