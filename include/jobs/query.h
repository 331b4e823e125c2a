/* Jobs that read the stats which a teacher's screen shows. */
#pragma once

#include "jobs/worker.h"
#include "records/stats.h"

enum query_kind { QUERY_GUESTS, QUERY_CLASS, QUERY_PUPIL };

struct query {
    struct job job;
    enum query_kind kind;
    int64_t id; /* of the class or the pupil */
    union {
        int guests; /* their hands; this query also reads the roster again */
        struct class_stats stats;
        struct history history;
    };
};

struct query job_query(enum query_kind kind, int64_t id);
