/* The screens that use the USB stick. */
#pragma once

#include "jobs/stick_files.h"
#include "screens/navigator.h"

/* Every entry ends in a comma. */
#define STICK_SCREENS \
    &stick_screen, &files_screen, &preview_screen, &grade_screen, &worksheet_screen,

extern const struct screen stick_screen, files_screen, preview_screen, grade_screen,
    worksheet_screen;
void files_open(struct context *context, enum file_kind kind);
void preview_open(struct context *context, const char *file);
struct class_list;
/* The screen changes `ticked`, which has a flag for each of the list's classes. */
void grade_open(struct context *context, const struct class_list *list, bool *ticked);
void worksheet_open(struct context *context);
