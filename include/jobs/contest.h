/* The jobs of a contest, for a pupil's screens and for the teacher's. */
#pragma once

#include "game/work/heats.h"
#include "jobs/worker.h"
#include "records/contests.h"

struct entry_job {
    struct job job;
    int64_t pupil, part;
    int draw;
    struct heats heats;
    struct contest_entry entry;
};

/* Reads the pupil's entry. If they may start, it plans the heats, unless these will do. */
struct entry_job job_read_entry(int64_t pupil, const struct heats *heats);
struct entry_job job_start_attempt(int64_t pupil, int64_t part, int draw);

enum { FINALIST_MAX = 4 };

struct final_job {
    struct job job;
    int count;
    struct finalist finalists[FINALIST_MAX];
};

/* The caller then adds the finalists. */
struct final_job job_save_final(void);

/* This is struct standings without the names, which the roster has. It is all zero if there has
 * been no contest. */
struct results {
    int count, waiting, elsewhere;
    bool may_undo;
    struct result rows[CLASS_MAX * CLASS_SIZE_MAX];
};

enum contest_change {
    CONTEST_UNCHANGED,
    CONTEST_OPEN, /* with terms */
    CONTEST_CLOSE,
    CONTEST_REOPEN,
    CONTEST_UNDO,
    CONTEST_GRANT, /* with a pupil; it also reopens the contest */
};

/* This job makes one change, and brings back the results and the roster. */
struct contest_job {
    struct job job;
    enum contest_change change;
    struct contest terms;
    int64_t pupil;
    struct results results;
};

/* The caller then fills in the terms or the pupil, where the change has them. */
struct contest_job job_change_contest(enum contest_change change);
