/* Takes the people out of a sheet, leaving its titles, totals and notes. */
#pragma once

#include "roster/layout/layout.h"

/* Fills the list's people, which must have room for LIST_ROW_MAX, and adds to its remarks. False if
 * there are more. */
bool list_take_people(const struct sheet *sheet, const struct layout *layout,
                      struct class_list *list);

/* Dropped if the list has no room for it. */
void list_remark(struct class_list *list, enum string words, const char *first, const char *second);
