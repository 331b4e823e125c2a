/* A child says who they are by tapping their name or number. It lasts until the home screen. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

/* Whether the device has any pupil. Without one, nobody is asked. */
bool sign_in_is_offered(const struct context *context);

/* Asks, and then starts this screen. */
void sign_in_for_solo(struct context *context, const struct screen *screen);
/* Asks, facing that seat, and then returns to the table. */
void sign_in_for_seat(struct context *context, int seat, enum turn turn);

/* Shows who is playing, on a button named `who` in the middle of `area`. */
void sign_in_describe_button(struct page *page, struct rect area, const struct player *player,
                             int verb, bool disabled);
