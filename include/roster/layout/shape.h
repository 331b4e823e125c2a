/* Brings a sheet into the shape of a row a pupil and a column a fact. */
#pragma once

#include "roster/book.h"

/* Parts cells like "1. Sam Park" and "01 张三 男", and turns a list that runs across. */
void list_shape(struct sheet *sheet);
/* Makes one column of a sheet that is nothing but names, and says whether it did. */
bool list_shape_names(struct sheet *sheet);
