/* A simulated panel and clock. Frames are drawn as on the device: on a 60 Hz tick, only when
 * something has changed, through the shadow picture into two buffers that take turns. */
#pragma once

#include "cli/stage.h"
#include "gfx/scanout.h"

struct simulator {
    struct stage stage;
    struct scanout scanout;
    int64_t now;
    long frames;
    bool skips_frames;    /* time passes undrawn, for a caller that only looks at the ends */
    bool caller_collects; /* the caller collects finished jobs, so they take real time */
    bool disk_is_slow;    /* jobs are held back; otherwise each is done at once */
    bool stick_is_slow;   /* the same for the work on the stick alone */
};

/* simulator_finish is safe to call after simulator_init has failed. */
bool simulator_init(struct simulator *simulator, const struct startup *startup, struct size size,
                    struct error *error);
void simulator_finish(struct simulator *simulator);

/* These two functions take no simulated time. */
void simulator_input(struct simulator *simulator, struct input input);
void simulator_touch(struct simulator *simulator, enum input_kind kind, int finger,
                     struct point at);
void simulator_wait(struct simulator *simulator, int64_t duration);

/* Both return the screen as it is now. simulator_look also draws it, ahead of the tick. */
const struct page *simulator_describe(struct simulator *simulator);
const struct page *simulator_look(struct simulator *simulator);
