/* Rearranges a sheet into a row for each pupil and a column for each fact. Cells like "1. Sam Park"
 * and "01 张三 男" are split, and a list that runs along a row is transposed. */
#pragma once

#include "roster/workbook.h"

/* Returns whether the sheet held nothing but names, which now form one column. */
bool sheet_reshape(struct sheet *sheet);
