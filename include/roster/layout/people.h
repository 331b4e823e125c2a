/* Collects the people from a sheet, and skips its titles, totals and notes. */
#pragma once

#include "roster/layout/layout.h"

/* Fills the list's people, which must have room for LIST_ROW_MAX, and adds remarks. Returns false
 * if there are more people than that. */
bool people_collect(const struct sheet *sheet, const struct layout *layout,
                    struct class_list *list);
