#include "sound/synth.h"

#include <math.h>

#include "base/util.h"

enum { NOTE_MAX = 6, SAMPLES_A_MILLISECOND = SAMPLE_RATE / 1000 };
/* A note that began at once would click. */
enum { ATTACK = 4 * SAMPLES_A_MILLISECOND };

static const float c5_hertz = 523.25F;

struct note {
    int start, length; /* in milliseconds */
    int pitch;         /* in semitones above C5 */
};

/* What goes well rises, and what does not falls gently. Each keeps to five notes of its
 * scale, so that cues which overlap do not clash. */
static const struct tune {
    float gain;
    struct note notes[NOTE_MAX];
} tunes[CUE_KIND_COUNT] = {
    [CUE_TAP] = {0.12F, {{0, 70, 0}}},
    [CUE_TICK] = {0.12F, {{0, 50, 12}}},
    [CUE_MERGE] = {0.16F, {{0, 120, 0}, {60, 200, 7}}},
    [CUE_BACK] = {0.12F, {{0, 90, 7}, {50, 120, 0}}},
    [CUE_HINT] = {0.13F, {{0, 300, 9}, {110, 400, 14}}},
    [CUE_PASS] = {0.14F, {{0, 120, -5}, {50, 120, 2}, {100, 220, 7}}},
    [CUE_REFUSE] = {0.2F, {{0, 100, -8}, {110, 140, -8}}},
    [CUE_WRONG] = {0.2F, {{0, 260, -5}, {170, 420, -10}}},
    [CUE_BUZZ] = {0.17F, {{0, 250, 7}, {0, 250, 12}, {120, 500, 7}, {120, 500, 12}}},
    [CUE_WIN] = {0.2F, {{0, 250, 0}, {90, 250, 4}, {180, 300, 7}, {270, 650, 12}}},
    [CUE_STAR] = {0.15F, {{250, 400, 12}, {450, 400, 16}, {650, 600, 19}}},
    [CUE_FINISH] = {0.18F,
                    {{0, 200, -5},
                     {140, 200, 0},
                     {280, 200, 4},
                     {420, 800, 0},
                     {420, 800, 7},
                     {420, 800, 12}}},
};

void synth_play(struct synth *synth, struct cue cue)
{
    static const int seat_pitches[] = {0, 7, -5, 2};
    static const float volumes[1 + VOLUME_MAX] = {0, 0.3F, 0.7F, 1.6F};
    const struct tune *tune = &tunes[cue.kind];
    if (synth->count + NOTE_MAX > VOICE_MAX)
        return;
    for (const struct note *note = tune->notes; note < tune->notes + NOTE_MAX && note->length;
         note++) {
        int pitch = note->pitch + seat_pitches[cue.seat % LENGTH(seat_pitches)];
        float hertz = c5_hertz * exp2f((float)pitch / 12);
        synth->voices[synth->count++] = (struct voice){
            -note->start * SAMPLES_A_MILLISECOND, note->length * SAMPLES_A_MILLISECOND,
            2 * (float)M_PI * hertz / SAMPLE_RATE, tune->gain * volumes[cue.volume]};
    }
}

/* An octave that dies away sooner makes the note sound struck, and carries on a small speaker. */
static float sample_of(const struct voice *voice)
{
    float left = 1 - (float)voice->age / (float)voice->length;
    float swell = fminf(1, (float)voice->age / ATTACK);
    float phase = voice->step * (float)voice->age;
    return voice->gain * swell * left * left * (sinf(phase) + 0.3F * left * sinf(2 * phase));
}

void synth_render(struct synth *synth, int16_t *samples, int count)
{
    for (int i = 0; i < count; i++) {
        float sum = 0;
        for (int k = synth->count - 1; k >= 0; k--) {
            struct voice *voice = &synth->voices[k];
            if (++voice->age >= voice->length)
                *voice = synth->voices[--synth->count];
            else if (voice->age > 0)
                sum += sample_of(voice);
        }
        /* This curve leaves one cue nearly as it is, and bends a loud mix under the limit. */
        samples[i] = (int16_t)(INT16_MAX * 0.9F * sum / sqrtf(1 + sum * sum));
    }
}
