/* Turns cues into samples. Each cue is a few notes of a soft chime, and any number of them mix
 * without clipping. */
#pragma once

#include <stdbool.h>

#include "sound/cue.h"

enum { SAMPLE_RATE = 48000, VOICE_MAX = 32 };

/* One note that sounds, or is about to. */
struct voice {
    int age; /* in samples, and negative until the note begins */
    int length;
    float step; /* of its phase in radians, from one sample to the next */
    float gain;
};

/* A zeroed synthesiser is silent. */
struct synth {
    int count;
    struct voice voices[VOICE_MAX];
};

/* A cue for which there are not enough free voices is left out. */
void synth_play(struct synth *synth, struct cue cue);
/* Writes the next `count` samples of one channel. */
void synth_render(struct synth *synth, int16_t *samples, int count);

static inline bool synth_is_silent(const struct synth *synth)
{
    return synth->count == 0;
}
