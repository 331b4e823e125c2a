/* The hands that are prepared for Class. They are stored as the field `lesson` of pupil 0, and the
 * touch loop works on a copy, so they last until power-off even where nothing can be saved. */
#pragma once

#include "game/work/hand_list.h"
#include "jobs/worker.h"

/* This is the touch loop's copy. It starts zeroed, and must outlive the jobs that use it. */
struct prepared {
    struct hand_list list;
    bool is_known;    /* a reading has come back, so a change overwrites nothing unseen */
    bool is_unsaved;  /* the latest change could not be written */
    unsigned changes; /* so far, by which a stale reading is known */
};

/* Both jobs always succeed, and bring the copy up to date. */
struct prepared_job {
    struct job job;
    struct prepared *copy; /* only for the touch loop */
    unsigned changes;
    struct hand_list list;
    bool is_done;
};

struct prepared_job job_read_prepared(struct prepared *copy);
/* Call this after each change of the copy's list. */
struct prepared_job job_save_prepared(struct prepared *copy);
