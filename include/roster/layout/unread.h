/* Tells the teacher what was not read. Every row that holds no pupil is counted, and every word
 * beside a pupil is quoted, except for headers, headings, and columns whose titles explain them. */
#pragma once

#include "roster/layout/entry.h"

void unread_remark(const struct entries *entries, struct class_list *list);
