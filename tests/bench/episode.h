/* Times the frames of one short episode of play, through the real app and the replay simulator. A
 * frame is all that the loop does for it: input, description, damage, painting and the copy. */
#pragma once

#include "cli/simulator.h"

enum span {
    SPAN_REPAINT, /* the screen as it stands, painted again from nothing, and not copied */
    SPAN_FRAME,   /* the first frame after the taps */
    SPAN_MOTION,  /* every frame from then until nothing moves */
    SPAN_DRAG,    /* every frame while the first of the taps is dragged onto the second */
};

struct episode {
    const char *settings;
    const char *lead_in; /* replay commands, joined by ';', which are not timed */
    const char *taps[4]; /* controls that are tapped all at once */
    const char *awaited; /* if given, timing starts once this control is enabled */
    enum span span;
};

enum { EPISODE_FRAMES_MOST = 100 };

struct timings {
    int count;
    double game[EPISODE_FRAMES_MOST];
};

struct timings episode_play(const struct episode *episode, struct simulator *simulator);

/* Times each frame of describing, painting and copying the whole of the present screen, with no
 * sprite ready and no glyph measured, until it is all there. */
struct timings episode_enter_cold(struct simulator *simulator);
