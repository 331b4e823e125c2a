/* Reads a teacher's class list from CSV, text, xlsx or xls. The file is parsed in a sandbox with
 * limits on memory and time, so no file can harm the caller. Any thread may call. */
#pragma once

#include "roster/list.h"

/* The choices may name sheets and columns that the file lacks, within the limits. Fills the message
 * unless the status is LIST_READ. Finish the list whatever the status. */
enum list_status class_list_read(const char *path, const struct list_choices *choices,
                                 struct class_list *list, struct message *message);
void class_list_finish(struct class_list *list);

enum { WHOLE_LIST = -1 };
/* Copies the people of one of the list's classes, or of the WHOLE_LIST, as far as they fit. Returns
 * how many there are. People who are numbered in order are numbered from 1 in each class. */
int class_list_people(const struct class_list *list, int class,
                      struct person people[CLASS_SIZE_MAX]);

/* Gives the default name of the list's class: the file's name without folder or ending, followed by
 * the sheet's name if the teacher chose another sheet than the guessed one. */
void class_list_name(char name[NAME_LIMIT + 1], const char *path, const struct class_list *list);
