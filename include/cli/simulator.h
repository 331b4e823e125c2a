/* A panel and a clock made of memory. Frames are drawn as on the device: on a 60 Hz beat, only when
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
    bool caller_collects; /* errands, which then take real time */
    bool disk_is_slow;    /* no errand is run meanwhile; else each is done at once */
};

/* Finishing is safe after a failure too. */
bool simulator_init(struct simulator *simulator, const struct startup *startup, struct size size,
                    struct error *error);
void simulator_finish(struct simulator *simulator);

/* Neither takes any time. */
void simulator_input(struct simulator *simulator, struct input input);
void simulator_touch(struct simulator *simulator, enum input_kind kind, int finger,
                     struct point at);
void simulator_wait(struct simulator *simulator, int64_t duration);

/* Each returns the screen as it is now. Looking draws it too, without waiting for the beat. */
const struct page *simulator_describe(struct simulator *simulator);
const struct page *simulator_look(struct simulator *simulator);
