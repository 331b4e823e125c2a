/* Plays cues on a thread of its own, so that no call here waits for a sound card. Cards may come
 * and go at any time. While all is quiet, the card is closed and the thread sleeps. */
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "sound/cue.h"

struct speaker;

/* Succeeds even if there is no sound card. */
struct speaker *speaker_create(bool is_desktop, struct error *error);
void speaker_destroy(struct speaker *speaker);

/* Takes the cues out of the queue. */
void speaker_play(struct speaker *speaker, struct cues *cues);

/* This descriptor is readable from a change of speaker_is_there until its next call. */
int speaker_descriptor(const struct speaker *speaker);
bool speaker_is_there(struct speaker *speaker);
