/* The thread that keeps the records, behind a disk that hangs. */
#include <poll.h>
#include <semaphore.h>
#include <unistd.h>

#include "jobs/worker.h"
#include "schoolroom.h"
#include "unit.h"

enum { HANDS = 20 };

static int64_t pupil;
static sem_t disk_answers;

static bool hang(void *self, struct store *store, struct message *message)
{
    (void)self, (void)store, (void)message;
    return sem_wait(&disk_answers) == 0;
}

static bool save_hand(void *self, struct store *store, struct message *message)
{
    (void)self;
    return try_hand(store, pupil, message);
}

static bool restore(void *self, struct store *store, struct message *message)
{
    (void)self;
    return restore_backup(store, "before.make24", message);
}

static bool submit(struct worker *worker, struct job job)
{
    return worker_submit(worker, &job, sizeof job);
}

static struct worker *hung_worker(void)
{
    struct store *store = open_state();
    pupil = add_class(store, "3B", 1) + 1;
    assert_true(write_backup(store, "before.make24", &(struct message){0}));
    store_close(store);
    sem_init(&disk_answers, 0, 0);
    struct worker *worker = worker_create(STATE, &(struct error){0});
    assert_true(worker && submit(worker, (struct job){hang}));
    return worker;
}

static void assert_hands(int pupils, int guests)
{
    struct store *store = open_state();
    assert_int_equal(hands_of(store, pupil), pupils);
    assert_int_equal(hands_of(store, NOBODY), guests);
    store_close(store);
}

static bool bell_rings(const struct worker *worker)
{
    return poll(&(struct pollfd){worker_descriptor(worker), POLLIN}, 1, 0) == 1;
}

TEST(hands_that_are_waiting_at_the_end_are_saved)
{
    struct worker *worker = hung_worker();
    for (int i = 0; i < HANDS; i++)
        assert_true(submit(worker, (struct job){save_hand}));
    sem_post(&disk_answers);
    worker_destroy(worker);
    assert_hands(HANDS, 0);
}

static bool hang_on_stick(void *self, struct message *message)
{
    return hang(self, NULL, message);
}

static const struct job *collect_one(struct worker *worker, struct job *copy)
{
    poll(&(struct pollfd){worker_descriptor(worker), POLLIN}, 1, -1);
    struct job *job = worker_collect(worker);
    *copy = *job;
    job_destroy(job);
    return copy;
}

TEST(a_hand_is_saved_while_the_stick_hangs_and_an_abandoned_job_goes_no_further)
{
    struct worker *worker = hung_worker();
    struct job seen;
    sem_post(&disk_answers);
    collect_one(worker, &seen);
    const struct job *stuck = worker_submit(
        worker, &(struct job){save_hand, .run_on_stick = hang_on_stick}, sizeof *stuck);
    assert_true(submit(worker, (struct job){save_hand}));
    assert_true(collect_one(worker, &seen)->succeeded);
    assert_null(seen.run_on_stick);

    assert_true(worker_abandon(worker, stuck));
    sem_post(&disk_answers);
    assert_false(collect_one(worker, &seen)->succeeded);
    assert_int_equal(seen.message.words, STRING_STICK_NO_ANSWER);
    worker_destroy(worker);
    assert_hands(1, 0);
}

TEST(the_automatic_backup_waits_for_a_job_on_the_stick)
{
    struct worker *worker = hung_worker();
    struct job seen;
    assert_true(submit(worker, (struct job){.run_on_stick = hang_on_stick}));
    worker_hold(worker, false, true);
    sem_post(&disk_answers);
    collect_one(worker, &seen);
    /* A backup that had begun between these jobs would be finished by the last of them. */
    for (int i = 0; i < 2; i++) {
        assert_true(submit(worker, (struct job){save_hand}));
        collect_one(worker, &seen);
    }
    bool was_made_early = access(STATE "/backup-1.db", F_OK) == 0;

    sem_post(&disk_answers);
    worker_destroy(worker);
    assert_false(was_made_early);
    assert_int_equal(access(STATE "/backup-1.db", F_OK), 0);
}

TEST(a_full_backlog_refuses_more_and_loses_none_that_it_took)
{
    struct worker *worker = hung_worker();
    for (int i = 1; i < WORKER_BACKLOG_MAX; i++)
        assert_true(submit(worker, (struct job){i % 100 ? NULL : save_hand}));
    assert_false(submit(worker, (struct job){save_hand}));
    assert_true(worker_is_busy(worker) && !bell_rings(worker) && !worker_collect(worker));

    sem_post(&disk_answers);
    worker_wait(worker);
    for (int i = 0; i < WORKER_BACKLOG_MAX; i++) {
        assert_true(bell_rings(worker));
        struct job *job = worker_collect(worker);
        assert_true(job->succeeded && (job->run != NULL) == (i % 100 == 0));
        job_destroy(job);
    }
    assert_false(worker_is_busy(worker) || bell_rings(worker));
    assert_true(submit(worker, (struct job){save_hand}));
    worker_destroy(worker);
    assert_hands(WORKER_BACKLOG_MAX / 100 + 1, 0);
}

TEST(a_restore_is_told_once_and_an_id_that_it_keeps_names_the_same_child)
{
    struct worker *worker = hung_worker();
    submit(worker, (struct job){restore});
    submit(worker, (struct job){save_hand});
    sem_post(&disk_answers);
    worker_wait(worker);
    submit(worker, (struct job){save_hand, .wants_roster = true});
    worker_wait(worker);
    for (int i = 0; i < 4; i++) {
        struct job *job = worker_collect(worker);
        assert_int_equal(job->was_replaced, job->run == restore);
        job_destroy(job);
    }
    submit(worker, (struct job){save_hand});
    worker_destroy(worker);
    assert_hands(3, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(hands_that_are_waiting_at_the_end_are_saved),
        cmocka_unit_test_in_room(
            a_hand_is_saved_while_the_stick_hangs_and_an_abandoned_job_goes_no_further),
        cmocka_unit_test_in_room(the_automatic_backup_waits_for_a_job_on_the_stick),
        cmocka_unit_test_in_room(a_full_backlog_refuses_more_and_loses_none_that_it_took),
        cmocka_unit_test_in_room(
            a_restore_is_told_once_and_an_id_that_it_keeps_names_the_same_child),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
