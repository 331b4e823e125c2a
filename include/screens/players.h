/* Who is playing, and the keeping of what they do. Nothing here waits for the disk. */
#pragma once

#include "modes/play.h"
#include "records/records.h"
#include "screens/context.h"
#include "ui/page.h"

/* The guests' own for a guest. It is good until an errand is next collected. */
struct progress *player_progress(struct context *context, const struct player *player);

/* Of a hand that has been solved. */
enum outcome outcome_of_play(const struct play *play);
/* Saves the hand together with the player's progress as it is now. */
void player_record_hand(struct context *context, const struct player *player, enum mode mode,
                        const struct play *play, enum outcome outcome);
void player_save_progress(struct context *context, int64_t pupil);

/* The name, or the number where there is no name that the fonts can draw. */
struct phrase person_label(const struct page *page, const struct person *person);
bool person_has_drawable_name(const struct page *page, const struct person *person);
/* The number, and then the name. */
struct phrase person_in_full(const struct person *person);
