/* Turns the entries that are pupils into a list of people, each in a class and each once. */
#pragma once

#include "roster/layout/layout.h"

/* Fills the list's classes and its people, which must have room for LIST_ROW_MAX, and adds remarks.
 * Fails if a limit is passed. */
bool people_collect(const struct sheet *sheet, const struct layout *layout, struct class_list *list,
                    struct message *message);
