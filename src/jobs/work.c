#include "jobs/work.h"

#include "records/work.h"

static bool set_task(void *self, struct store *store, struct message *message)
{
    struct task_job *setting = self;
    return work_set_task(store, &setting->task, setting->pupils, setting->count, message);
}

static void take_task(const void *self, struct school *school)
{
    const struct task_job *setting = self;
    for (int i = 0; i < setting->count; i++) {
        struct pupil *pupil = roster_pupil(&school->roster, setting->pupils[i]);
        if (pupil)
            progress_set_task(&pupil->progress, &setting->task);
    }
}

struct task_job job_set_task(struct task task)
{
    return (struct task_job){{set_task, take_task}, task};
}

struct clearing {
    struct job job;
    int64_t class_id;
};

static bool clear_turns(void *self, struct store *store, struct message *message)
{
    return work_clear_turns(store, ((const struct clearing *)self)->class_id, message);
}

void school_clear_turns(struct school *school, int64_t class_id)
{
    for (int i = 0; i < school->roster.count; i++) {
        struct school_class *class = &school->roster.classes[i];
        for (int k = 0; k < class->count && (class_id == EVERY_CLASS || class_id == class->id); k++)
            class->pupils[k].progress.had_turn = false;
    }
    struct clearing clearing = {{clear_turns}, class_id};
    school_submit(school, &clearing.job, sizeof clearing);
}
