/* Collects the people from a sheet. Whatever is left out below the header earns a remark, except
 * for repeated headers, the headings of classes, and columns with titles of their own. */
#pragma once

#include "roster/layout/layout.h"

/* Fills the list's classes and its people, which must have room for LIST_ROW_MAX, and adds remarks.
 * Fails if a limit is passed. */
bool people_collect(const struct sheet *sheet, const struct layout *layout, struct class_list *list,
                    struct message *message);
