/* Collects the people from a sheet. A row with a name is a pupil, unless it is a note, a total or
 * an adult. Whatever is not read is quoted in one remark, except for headers, the headings of
 * classes, and columns whose titles explain them. */
#pragma once

#include "roster/layout/layout.h"

/* Fills the list's classes and its people, which must have room for LIST_ROW_MAX, and adds remarks.
 * Fails if a limit is passed. */
bool people_collect(const struct sheet *sheet, const struct layout *layout, struct class_list *list,
                    struct message *message);
