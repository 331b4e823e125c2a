/* The screens of Class. */
#pragma once

#include "game/work/hand_list.h"
#include "screens/navigator.h"

struct classroom;
extern const struct screen class_screen, class_options_screen, class_pick_screen, hand_list_screen;
void class_open(struct context *context);
/* These two screens change the classroom, which lies under them on the stack. */
void class_options_open(struct context *context, struct classroom *room);
void class_pick_open(struct context *context, struct classroom *room);

/* Adds a hand to those that are prepared for Class, and opens a notice that says how that went. The
 * screen on top waits for the disk meanwhile. Class need not have been opened. */
void class_send_hand(struct context *context, const struct listed_hand *hand);
/* Opens the picker as a teacher's screen, to change *list in place. It adds only hands that have a
 * way, by the device's rules. */
void hand_list_open(struct context *context, struct hand_list *list);
