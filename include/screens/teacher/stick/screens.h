/* The screens that use the USB stick. */
#pragma once

#include "screens/navigator.h"

extern const struct screen stick_screen, files_screen, preview_screen, grade_screen,
    worksheet_screen, merge_screen;
enum file_use { FILE_TO_IMPORT, FILE_TO_RESTORE, FILE_TO_MERGE };
void files_open(struct context *context, enum file_use use);
void merge_open(struct context *context, const char *file);
void preview_open(struct context *context, const char *file);
struct class_list;
/* The screen changes `ticked`, which has a flag for each of the list's classes. */
void grade_open(struct context *context, const struct class_list *list, bool *ticked);
void worksheet_open(struct context *context);
