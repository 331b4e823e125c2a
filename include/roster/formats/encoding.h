/* Decodes a list's text. Short lists are often valid in several encodings, so the guess is the one
 * whose characters are likeliest in names. It is never trusted in silence unless it is Unicode. */
#pragma once

#include "roster/list.h"

struct charset {
    enum encoding encoding;
    const char *name;  /* as the teacher knows it */
    const char *iconv; /* as iconv knows it */
    bool is_doubtful;  /* it was guessed, and the text is not plainly Unicode */
};

/* Returns the encoding that was chosen, or else the guess. The result may point into `choices`. */
struct charset charset_of(const char *bytes, size_t length, const struct list_choices *choices);

/* Returns UTF-8 for the caller to free, or NULL if the bytes are not text in their encoding. Notes
 * in the list which encoding was used, and adds a remark if it is doubtful. */
char *list_decode(const char *bytes, size_t length, const struct list_choices *choices,
                  struct class_list *list, struct message *message);
