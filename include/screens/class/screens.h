/* The screens of Class. */
#pragma once

#include "game/work/hand_list.h"
#include "screens/navigator.h"

/* Every entry ends in a comma. */
#define CLASS_SCREENS &class_screen, &class_options_screen, &class_pick_screen,

struct classroom;
extern const struct screen class_screen, class_options_screen, class_pick_screen;
void class_open(struct context *context);
/* These two screens change the classroom, which lies under them on the stack. */
void class_options_open(struct context *context, struct classroom *room);
void class_pick_open(struct context *context, struct classroom *room);
