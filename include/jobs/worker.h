/* Two threads that do jobs, so that the touch loop never waits for a disk. One owns the store. It
 * does jobs in the order given, and makes the automatic backup in between. The other does the part
 * of a job that is on the USB stick, so a stick that hangs keeps no hand from being saved. Only the
 * thread that created the worker may call these functions. */
#pragma once

#include "jobs/environment.h"
#include "records/roster.h"
#include "records/store.h"

struct school;
struct worker;

/* With this many jobs unfinished the disk must have hung, and no more are taken. */
enum { WORKER_BACKLOG_MAX = 1024 };

/* This is the first member of a struct that holds one job's arguments and results. Each function
 * may be NULL, and each gets that whole struct as `self`. */
struct job {
    /* Does the work, on the store's thread. */
    bool (*run)(void *self, struct store *store, struct message *message);
    /* Brings the touch loop's copy up to date, once the job has succeeded. */
    void (*update)(const void *self, struct school *school);
    /* A job on the stick first does these two in turn, and stops at a failure. Later jobs may
     * overtake it meanwhile. */
    bool (*prepare)(void *self, struct store *store, struct message *message);
    bool (*run_on_stick)(void *self, struct message *message);
    /* Frees what the job holds, on the store's thread, however the job has gone. */
    void (*release)(void *self);
    bool wants_roster;
    const struct environment *environment;

    /* The worker fills in the rest. */
    bool succeeded;
    struct message message;
    struct health health;    /* after the job */
    bool roster_was_changed; /* by a repair, a restore or another process */
    struct roster *roster;   /* after the job, if it was wanted or has changed; or NULL */
    bool was_replaced;       /* that roster is of other records, after a restore */
    enum job_stage { JOB_WAITING, JOB_ON_STICK, JOB_BACK_FROM_STICK, JOB_RUNNING } stage;
    bool is_abandoned;
    struct job *next;
};

/* Opens the store on the new thread. The folder may be empty, for none. */
struct worker *worker_create(const char *folder, struct error *error);
/* Finishes the jobs that were submitted, and spends a moment on a backup that is due. */
void worker_destroy(struct worker *worker);

/* Queues a copy of the whole struct, and returns that copy. Returns NULL if it is not taken. */
const struct job *worker_submit(struct worker *worker, const struct job *job, size_t size);
/* Returns the oldest finished job, for the caller to destroy, or NULL. When the store's health
 * changes between jobs, the news comes as a bare struct job. */
struct job *worker_collect(struct worker *worker);
void job_destroy(struct job *job);
/* Makes a job on the stick fail, and start no further step. It must not have been collected yet.
 * Returns false if its last step has begun. */
bool worker_abandon(struct worker *worker, const struct job *job);

/* This descriptor is readable while there is something to collect. */
int worker_descriptor(const struct worker *worker);
/* Returns whether any job has yet to be collected, apart from those held on the stick. */
bool worker_is_busy(struct worker *worker);
/* Waits until every such job is finished. */
void worker_wait(struct worker *worker);
/* A thread that is held starts nothing, as if its disk had hung. */
void worker_hold(struct worker *worker, bool holds_store, bool holds_stick);
