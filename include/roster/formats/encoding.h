/* Decodes a list's text. Short lists are often valid in several encodings, so the guess is the one
 * whose characters are likeliest in names. */
#pragma once

#include "roster/class_list.h"

struct list_text {
    char *text; /* for the caller to free */
    enum encoding encoding;
    bool doubted; /* a guess that may well be wrong */
    bool foreign; /* it is text, but clearly in some other encoding */
    bool binary;  /* it is no text at all, in this encoding */
};

/* `encoding` may be LIST_GUESS. */
bool list_decode(const char *bytes, size_t length, int encoding, struct list_text *text,
                 struct message *message);
