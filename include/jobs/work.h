/* Jobs that set tasks and clear turns, in the records and in the touch loop's roster. */
#pragma once

#include "jobs/school.h"

struct task_job {
    struct job job;
    struct task task;
    int count;
    int64_t pupils[CLASS_SIZE_MAX];
};

/* The caller then adds the pupils. A zeroed task takes theirs away. */
struct task_job job_set_task(struct task task);

/* Clears the ticks of a class, or of EVERY_CLASS, at once. */
void school_clear_turns(struct school *school, int64_t class_id);
