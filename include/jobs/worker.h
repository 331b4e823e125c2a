/* A thread that owns the store, so that the touch loop never waits for a disk. It does tasks in the
 * order given, and tends the store in between. All of these are for the one thread that made it. */
#pragma once

#include "records/roster.h"
#include "records/store.h"

struct worker;

/* Past this many unfinished tasks, the disk has hung and no more are taken. */
enum { WORKER_BACKLOG_MAX = 1024 };

/* The first member of a struct that holds a task's arguments and results. */
struct job {
    /* On the office's thread, and may be NULL. `self` is that whole struct. */
    bool (*run)(void *self, struct store *store, struct message *message);
    bool wants_roster;

    bool succeeded;
    struct message message;
    struct health health;    /* afterwards */
    bool roster_was_changed; /* by a repair, a restore or another process */
    struct roster *roster;   /* afterwards, if it was wanted or changed; or NULL */
    /* With a roll: an id from before may be another child's. Tasks that were given before this one
     * was collected count their hands as guests', and change nothing by id. */
    bool ids_are_void;

    /* The office's own. */
    unsigned edition;
    struct job *next;
};

/* Opens the store on the new thread. The folder may be empty, for none. */
struct worker *worker_create(const char *folder, struct error *error);
/* Finishes the tasks that it has been given, and a little tending. */
void worker_destroy(struct worker *worker);

/* Takes a copy of the struct, and returns that for telling it apart. NULL when it is not taken. */
const struct job *worker_submit(struct worker *worker, const struct job *job, size_t size);
/* The oldest finished task, for the caller to destroy, or NULL. News of the store's health that no
 * task brings comes as a bare struct job with no `run`. */
struct job *worker_collect(struct worker *worker);
void job_destroy(struct job *job);

/* Readable while there is something to collect. */
int worker_descriptor(const struct worker *worker);
/* Whether a task has yet to be collected. */
bool worker_is_busy(struct worker *worker);
/* Until every task is finished. */
void worker_wait(struct worker *worker);
/* While it is held it starts nothing, as if the disk had hung. */
void worker_hold(struct worker *worker, bool is_held);
