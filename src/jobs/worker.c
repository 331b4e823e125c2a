#include "jobs/worker.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/thread.h"
#include "records/classes.h"

static const int64_t tending_at_the_end = 2 * SECOND;

struct queue {
    struct task *first, *last;
};

struct office {
    char folder[PATH_MAX];
    pthread_t thread;
    int bell;         /* an eventfd */
    unsigned edition; /* of the roll that was last collected; not for the office's thread */

    pthread_mutex_t lock; /* over what follows */
    pthread_cond_t changed;
    struct queue waiting, finished;
    int unfinished;
    bool is_held;
    int64_t closes_at; /* NEVER until it is being destroyed */
};

/* What only the office's thread touches. */
struct clerk {
    struct store *store; /* NULL without memory for one */
    struct health health;
    unsigned generation; /* of the roll that was last read */
};

static void queue_add(struct queue *queue, struct task *task)
{
    task->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = task;
    queue->last = task;
}

static struct task *queue_take(struct queue *queue)
{
    struct task *task = queue->first;
    if (task)
        queue->first = task->next;
    return task;
}

static struct roll *read_roll(struct store *store)
{
    struct roll *roll = calloc(1, sizeof *roll);
    struct trouble trouble;
    if (!roll || classes_read(store, roll, &trouble))
        return roll;
    trouble_log(&trouble, LANGUAGE_ENGLISH);
    free(roll);
    return NULL;
}

static void carry_out(struct clerk *clerk, struct task *task)
{
    if (!clerk->store) {
        task->succeeded = trouble_set(&task->trouble, STRING_NO_MEMORY, NULL, NULL);
        task->health.saving = SAVING_FAILS;
        return;
    }
    store_take_ids_of(clerk->store, task->edition);
    task->succeeded = !task->run || task->run(task, clerk->store, &task->trouble);
    if (task->wants_roll || clerk->generation != store_generation(clerk->store))
        task->roll = read_roll(clerk->store);
    /* Only now, since reading the roll may itself be what finds it out. */
    task->roll_was_changed = clerk->generation != store_generation(clerk->store);
    task->edition = store_edition(clerk->store);
    if (task->roll)
        clerk->generation = store_generation(clerk->store);
    task->health = clerk->health = store_health(clerk->store);
}

/* Returns news for the other thread, or NULL. */
static struct task *tend(struct clerk *clerk, bool *has_more)
{
    *has_more = store_tend(clerk->store);
    struct health health = store_health(clerk->store);
    bool is_news = health.saving != clerk->health.saving || health.repair != clerk->health.repair ||
                   store_generation(clerk->store) != clerk->generation;
    struct task *news = is_news ? calloc(1, sizeof *news) : NULL;
    if (news)
        carry_out(clerk, news);
    return news;
}

static void *work(void *data)
{
    struct office *office = data;
    struct clerk clerk = {.store = store_open(office->folder[0] ? office->folder : NULL)};
    bool may_tend = false;
    pthread_mutex_lock(&office->lock);
    for (;;) {
        while (office->is_held && office->closes_at == NEVER)
            pthread_cond_wait(&office->changed, &office->lock);
        struct task *task = queue_take(&office->waiting);
        if (!task && !(may_tend && clock_now() < office->closes_at)) {
            if (office->closes_at != NEVER)
                break;
            pthread_cond_wait(&office->changed, &office->lock);
            continue;
        }
        pthread_mutex_unlock(&office->lock);
        struct task *finished = task ? task : tend(&clerk, &may_tend);
        if (task) {
            carry_out(&clerk, task);
            may_tend = clerk.store != NULL;
        }
        pthread_mutex_lock(&office->lock);
        office->unfinished -= task != NULL;
        if (finished) {
            queue_add(&office->finished, finished);
            eventfd_write(office->bell, 1);
            pthread_cond_broadcast(&office->changed);
        }
    }
    pthread_mutex_unlock(&office->lock);
    store_close(clerk.store);
    return NULL;
}

struct office *office_create(const char *folder, struct error *error)
{
    struct office *office = malloc(sizeof *office);
    if (!office) {
        error_set(error, "no memory for the records");
        return NULL;
    }
    *office = (struct office){.bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .changed = PTHREAD_COND_INITIALIZER,
                              .closes_at = NEVER};
    snprintf(office->folder, sizeof office->folder, "%s", folder);
    int cause = office->bell < 0 ? errno : thread_start(&office->thread, work, office);
    if (cause == 0)
        return office;
    error_set(error, "cannot start the thread that keeps the records: %s", strerror(cause));
    if (office->bell >= 0)
        close(office->bell);
    free(office);
    return NULL;
}

void office_destroy(struct office *office)
{
    if (!office)
        return;
    pthread_mutex_lock(&office->lock);
    office->closes_at = clock_now() + tending_at_the_end;
    pthread_cond_broadcast(&office->changed);
    pthread_mutex_unlock(&office->lock);
    pthread_join(office->thread, NULL);
    for (struct task *task; (task = queue_take(&office->finished));)
        task_destroy(task);
    close(office->bell);
    free(office);
}

const struct task *office_submit(struct office *office, const struct task *task, size_t size)
{
    pthread_mutex_lock(&office->lock);
    struct task *copy = office->unfinished < OFFICE_BACKLOG_MAX ? malloc(size) : NULL;
    if (copy) {
        memcpy(copy, task, size);
        copy->edition = office->edition;
        queue_add(&office->waiting, copy);
        office->unfinished++;
        pthread_cond_broadcast(&office->changed);
    }
    pthread_mutex_unlock(&office->lock);
    return copy;
}

struct task *office_collect(struct office *office)
{
    pthread_mutex_lock(&office->lock);
    struct task *task = queue_take(&office->finished);
    if (task && !office->finished.first)
        eventfd_read(office->bell, &(eventfd_t){0});
    pthread_mutex_unlock(&office->lock);
    if (task && task->roll) {
        task->ids_are_void = task->edition != office->edition;
        office->edition = task->edition;
    }
    return task;
}

void task_destroy(struct task *task)
{
    if (task->roll)
        roll_finish(task->roll);
    free(task->roll);
    free(task);
}

int office_descriptor(const struct office *office)
{
    return office->bell;
}

bool office_is_busy(struct office *office)
{
    pthread_mutex_lock(&office->lock);
    bool busy = office->unfinished > 0 || office->finished.first;
    pthread_mutex_unlock(&office->lock);
    return busy;
}

void office_wait(struct office *office)
{
    pthread_mutex_lock(&office->lock);
    while (office->unfinished > 0)
        pthread_cond_wait(&office->changed, &office->lock);
    pthread_mutex_unlock(&office->lock);
}

void office_hold(struct office *office, bool is_held)
{
    pthread_mutex_lock(&office->lock);
    if (office->is_held && !is_held)
        pthread_cond_broadcast(&office->changed);
    office->is_held = is_held;
    pthread_mutex_unlock(&office->lock);
}
