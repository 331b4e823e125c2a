/* Who is playing, what they are called on screen, and the recording of what they do. */
#pragma once

#include "modes/event.h"
#include "screens/context.h"
#include "ui/page.h"

/* Returns the class that holds the children of a home, which is the oldest, or an empty one. */
const struct school_class *players_family(const struct context *context);
/* At a school that has no pupils, nobody is asked to sign in. */
bool players_can_sign_in(const struct context *context);
/* Returns whether a child who plays alone may leave the question of who they are unanswered. */
bool players_may_be_guests(const struct context *context);
bool players_have_a_pupil(const struct context *context);
void players_sign_out(struct context *context);

/* All guests share one progress. The pointer is good until a job is next collected. */
struct progress *player_progress(struct context *context, const struct player *player);
/* These two are of whoever is playing alone. */
const struct progress *solo_progress(const struct context *context);
const struct experience *solo_experience(const struct context *context);
/* Sounds these events, and saves each hand that they end, with its player's progress as it now is.
 */
void players_follow(struct context *context, enum mode mode, struct events events);
/* Returns a number that marks the hands of one sprint or match in the records. */
int64_t players_new_part(void);
void player_save_progress(struct context *context, int64_t pupil);

/* Shows who is playing alone, on a button named `who` in the middle of `area`. */
void player_describe_button(struct page *page, struct rect area, const struct context *context,
                            int verb, bool disabled);

/* Returns the name, or the number where there is no name that the fonts can draw. */
struct phrase person_label(const struct page *page, const struct person *person);
bool person_has_drawable_name(const struct page *page, const struct person *person);
/* Returns the label, after the number if that is short. */
struct phrase person_on_tile(const struct page *page, const struct person *person);
