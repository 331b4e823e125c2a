/* A thread that owns the store, so that the touch loop never waits for a disk. It does tasks in the
 * order given, and tends the store in between. All of these are for the one thread that made it. */
#pragma once

#include "records/roster.h"
#include "records/store.h"

struct office;

/* Past this many unfinished tasks, the disk has hung and no more are taken. */
enum { OFFICE_BACKLOG_MAX = 1024 };

/* The first member of a struct that holds a task's arguments and results. */
struct task {
    /* On the office's thread, and may be NULL. `self` is that whole struct. */
    bool (*run)(void *self, struct store *store, struct trouble *trouble);
    bool wants_roll;

    bool succeeded;
    struct trouble trouble;
    struct health health;  /* afterwards */
    bool roll_was_changed; /* by a repair, a restore or another process */
    struct roll *roll;     /* afterwards, if it was wanted or changed; or NULL */
    /* With a roll: an id from before may be another child's. Tasks that were given before this one
     * was collected count their hands as guests', and change nothing by id. */
    bool ids_are_void;

    /* The office's own. */
    unsigned edition;
    struct task *next;
};

/* Opens the store on the new thread. The folder may be empty, for none. */
struct office *office_create(const char *folder, struct error *error);
/* Finishes the tasks that it has been given, and a little tending. */
void office_destroy(struct office *office);

/* Takes a copy of the struct, and returns that for telling it apart. NULL when it is not taken. */
const struct task *office_submit(struct office *office, const struct task *task, size_t size);
/* The oldest finished task, for the caller to destroy, or NULL. News of the store's health that no
 * task brings comes as a bare struct task with no `run`. */
struct task *office_collect(struct office *office);
void task_destroy(struct task *task);

/* Readable while there is something to collect. */
int office_descriptor(const struct office *office);
/* Whether a task has yet to be collected. */
bool office_is_busy(struct office *office);
/* Until every task is finished. */
void office_wait(struct office *office);
/* While it is held it starts nothing, as if the disk had hung. */
void office_hold(struct office *office, bool is_held);
