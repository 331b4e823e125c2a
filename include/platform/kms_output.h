/* One screen, lit from two dumb buffers by legacy page flips. */
#pragma once

#include "gfx/scanout.h"
#include "platform/kms_probe.h"

struct kms_buffer {
    uint32_t handle, framebuffer;
    void *memory;
    size_t bytes;
};

struct kms_output {
    struct kms_target target;
    struct kms_buffer buffers[2];
    struct scanout scanout;
    bool lit;             /* a mode has been set, and the screen is on */
    bool flipping;        /* the kernel has accepted a flip, and its event has yet to come */
    int unanswered_flips; /* in a row; after a few, frames are shown by setting the mode */
    int64_t shown_at;     /* when the latest flip finished, or the mode was set */
};

/* The caller still owns the descriptor. kms_output_finish is safe even after a failure. */
bool kms_output_init(struct kms_output *output, const struct kms_target *target,
                     struct error *error);
void kms_output_finish(struct kms_output *output);

/* Shows the back buffer, which becomes the front. Do not call this while `flipping`. */
bool kms_output_show(struct kms_output *output, struct error *error);
/* Sets the mode again with the front buffer, giving up on any flip under way. */
bool kms_output_relight(struct kms_output *output, struct error *error);
/* Turns the screen off until the next relight. */
void kms_output_darken(struct kms_output *output);
/* Call this when the card's descriptor is readable. */
void kms_output_read_events(struct kms_output *output);
