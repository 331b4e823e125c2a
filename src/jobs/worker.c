#include "jobs/worker.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/thread.h"
#include "records/classes.h"

static const int64_t backup_time_at_the_end = 2 * SECOND;

struct queue {
    struct job *first, *last;
};

struct worker {
    char folder[PATH_MAX];
    pthread_t store_thread, stick_thread;
    int wakeup;       /* an eventfd */
    unsigned edition; /* of the roster that was last collected; only for the touch loop */

    pthread_mutex_t lock; /* guards the members that follow */
    pthread_cond_t changed;
    struct queue waiting, for_stick, finished;
    int unfinished;
    int waiting_for_stick;
    bool holds_store, holds_stick;
    int64_t closes_at; /* NEVER until it is being destroyed */
};

/* Only the store's thread touches this. */
struct thread_state {
    struct store *store; /* NULL without memory for one */
    struct health health;
    unsigned generation; /* of the roster that was last read */
};

static void queue_add(struct queue *queue, struct job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static struct job *queue_take(struct queue *queue)
{
    struct job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

static struct roster *read_roster(struct store *store)
{
    struct roster *roster = calloc(1, sizeof *roster);
    struct message message;
    if (!roster || classes_read(store, roster, &message))
        return roster;
    message_log(&message, LANGUAGE_ENGLISH);
    free(roster);
    return NULL;
}

static void carry_out(struct thread_state *own, struct job *job, bool may_run)
{
    if (!own->store) {
        job->succeeded = message_set(&job->message, STRING_NO_MEMORY, NULL, NULL);
        job->health.saving = SAVING_FAILS;
        return;
    }
    job->succeeded = may_run && (!job->run || job->run(job, own->store, &job->message));
    if (job->release)
        job->release(job);
    if (job->wants_roster || own->generation != store_health(own->store).generation)
        job->roster = read_roster(own->store);
    /* This comes after reading the roster, because that may be what finds the change. */
    job->roster_was_changed = own->generation != store_health(own->store).generation;
    if (job->roster)
        own->generation = store_health(own->store).generation;
    job->health = own->health = store_health(own->store);
}

/* Makes the automatic backup, if it is due. Returns news for the other thread, or NULL. */
static struct job *back_up(struct thread_state *own, bool *has_more)
{
    *has_more = store_auto_backup_step(own->store);
    struct health health = store_health(own->store);
    bool is_news = health.saving != own->health.saving || health.repair != own->health.repair ||
                   store_health(own->store).generation != own->generation;
    struct job *news = is_news ? calloc(1, sizeof *news) : NULL;
    if (news)
        carry_out(own, news, true);
    return news;
}

/* This is called with the lock held, and lets go of it while the job runs. */
static struct job *take_step(struct worker *worker, struct thread_state *own, struct job *job)
{
    bool may_run = !job->is_abandoned && (job->stage == JOB_WAITING || job->succeeded);
    if (may_run && job->run_on_stick && job->stage == JOB_WAITING) {
        pthread_mutex_unlock(&worker->lock);
        may_run = own->store && (!job->prepare || job->prepare(job, own->store, &job->message));
        pthread_mutex_lock(&worker->lock);
        if (may_run) {
            job->stage = JOB_ON_STICK;
            queue_add(&worker->for_stick, job);
            worker->waiting_for_stick++;
            return NULL;
        }
    }
    if (job->is_abandoned)
        message_init(&job->message, STRING_STICK_NO_ANSWER, NULL, NULL);
    job->stage = JOB_RUNNING;
    pthread_mutex_unlock(&worker->lock);
    carry_out(own, job, may_run);
    pthread_mutex_lock(&worker->lock);
    worker->unfinished--;
    return job;
}

static bool is_closing(const struct worker *worker)
{
    return worker->closes_at != NEVER;
}

static void *work_on_store(void *data)
{
    struct worker *worker = data;
    struct thread_state own = {.store = store_open(worker->folder[0] ? worker->folder : NULL)};
    bool backup_is_due = false;
    pthread_mutex_lock(&worker->lock);
    for (;;) {
        bool is_free = !worker->holds_store || is_closing(worker);
        struct job *job = is_free ? queue_take(&worker->waiting) : NULL;
        if (job) {
            job = take_step(worker, &own, job);
            backup_is_due = own.store != NULL;
        } else if (is_free && backup_is_due && worker->unfinished == 0 &&
                   clock_now() < worker->closes_at) {
            /* A job on the stick may fork, and its child would wait for ever on a lock that the
             * backup held. ASan's allocator has such locks. */
            pthread_mutex_unlock(&worker->lock);
            job = back_up(&own, &backup_is_due);
            pthread_mutex_lock(&worker->lock);
        } else if (is_closing(worker) && worker->unfinished == 0) {
            break;
        } else {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        if (job) {
            queue_add(&worker->finished, job);
            eventfd_write(worker->wakeup, 1);
        }
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    store_close(own.store);
    return NULL;
}

static void *work_on_stick(void *data)
{
    struct worker *worker = data;
    pthread_mutex_lock(&worker->lock);
    while (!is_closing(worker) || worker->unfinished > 0) {
        bool is_free = !worker->holds_stick || is_closing(worker);
        struct job *job = is_free ? queue_take(&worker->for_stick) : NULL;
        if (!job) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        worker->waiting_for_stick--;
        bool is_wanted = !job->is_abandoned;
        pthread_mutex_unlock(&worker->lock);
        job->succeeded = is_wanted && job->run_on_stick(job, &job->message);
        pthread_mutex_lock(&worker->lock);
        job->stage = JOB_BACK_FROM_STICK;
        queue_add(&worker->waiting, job);
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void start_closing(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->closes_at = clock_now() + backup_time_at_the_end;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->stick_thread, NULL);
}

struct worker *worker_create(const char *folder, struct error *error)
{
    struct worker *worker = malloc(sizeof *worker);
    if (!worker) {
        error_set(error, "no memory for the records");
        return NULL;
    }
    *worker = (struct worker){.wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .changed = PTHREAD_COND_INITIALIZER,
                              .closes_at = NEVER};
    snprintf(worker->folder, sizeof worker->folder, "%s", folder);
    int cause =
        worker->wakeup < 0 ? errno : thread_start(&worker->stick_thread, work_on_stick, worker);
    if (cause == 0) {
        cause = thread_start(&worker->store_thread, work_on_store, worker);
        if (cause == 0)
            return worker;
        start_closing(worker);
    }
    error_set(error, "cannot start the thread that keeps the records: %s", strerror(cause));
    if (worker->wakeup >= 0)
        close(worker->wakeup);
    free(worker);
    return NULL;
}

void worker_destroy(struct worker *worker)
{
    if (!worker)
        return;
    start_closing(worker);
    pthread_join(worker->store_thread, NULL);
    for (struct job *job; (job = queue_take(&worker->finished));)
        job_destroy(job);
    close(worker->wakeup);
    free(worker);
}

const struct job *worker_submit(struct worker *worker, const struct job *job, size_t size)
{
    pthread_mutex_lock(&worker->lock);
    struct job *copy = worker->unfinished < WORKER_BACKLOG_MAX ? malloc(size) : NULL;
    if (copy) {
        memcpy(copy, job, size);
        queue_add(&worker->waiting, copy);
        worker->unfinished++;
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    return copy;
}

struct job *worker_collect(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    struct job *job = queue_take(&worker->finished);
    if (job && !worker->finished.first)
        eventfd_read(worker->wakeup, &(eventfd_t){0});
    pthread_mutex_unlock(&worker->lock);
    if (job && job->roster) {
        job->was_replaced = job->health.edition != worker->edition;
        worker->edition = job->health.edition;
    }
    return job;
}

void job_destroy(struct job *job)
{
    if (job->roster)
        roster_finish(job->roster);
    free(job->roster);
    free(job);
}

bool worker_abandon(struct worker *worker, const struct job *job)
{
    pthread_mutex_lock(&worker->lock);
    bool can = job->run_on_stick && job->stage != JOB_RUNNING;
    if (can) /* The job is the worker's own copy. */
        ((struct job *)job)->is_abandoned = true;
    pthread_mutex_unlock(&worker->lock);
    return can;
}

static bool has_work(const struct worker *worker)
{
    return worker->unfinished > (worker->holds_stick ? worker->waiting_for_stick : 0);
}

int worker_descriptor(const struct worker *worker)
{
    return worker->wakeup;
}

bool worker_is_busy(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    bool busy = has_work(worker) || worker->finished.first;
    pthread_mutex_unlock(&worker->lock);
    return busy;
}

void worker_wait(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    while (has_work(worker))
        pthread_cond_wait(&worker->changed, &worker->lock);
    pthread_mutex_unlock(&worker->lock);
}

void worker_hold(struct worker *worker, bool holds_store, bool holds_stick)
{
    pthread_mutex_lock(&worker->lock);
    if (worker->holds_store != holds_store || worker->holds_stick != holds_stick)
        pthread_cond_broadcast(&worker->changed);
    worker->holds_store = holds_store;
    worker->holds_stick = holds_stick;
    pthread_mutex_unlock(&worker->lock);
}
