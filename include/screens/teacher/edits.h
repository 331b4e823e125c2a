/* Changes to the roll. Each is awaited, and then shows the class or pupil that it changed, or what
 * is left. They work on the desk's class and pupil. */
#pragma once

#include "screens/context.h"

/* Under the desk's class name. */
void edit_add_class(struct context *context, int size);

/* Each begins by asking. */
void edit_rename_class(struct context *context);
void edit_delete_class(struct context *context);
void edit_add_pupil(struct context *context);
void edit_pupil_name(struct context *context);
void edit_pupil_number(struct context *context);
void edit_delete_pupil(struct context *context);
