/* Decodes a list's text. Short lists are often valid in several encodings, so the guess is the one
 * whose characters are likeliest in names. */
#pragma once

#include "roster/list.h"

/* Returns UTF-8 for the caller to free, or NULL if the bytes are not text in `encoding`, which may
 * be LIST_GUESS. Notes in the list which encoding was used, and adds a remark if the guess is
 * doubtful. */
char *list_decode(const char *bytes, size_t length, int encoding, struct class_list *list,
                  struct message *message);
