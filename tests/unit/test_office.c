/* The thread that keeps the records, behind a disk that hangs. */
#include <poll.h>
#include <semaphore.h>

#include "jobs/worker.h"
#include "schoolroom.h"
#include "unit.h"

enum { PUPIL = 2, HANDS = 20 };

static sem_t disk_answers;

static bool hang(void *self, struct store *store, struct trouble *trouble)
{
    (void)self, (void)store, (void)trouble;
    return sem_wait(&disk_answers) == 0;
}

static bool save_hand(void *self, struct store *store, struct trouble *trouble)
{
    (void)self;
    return try_hand(store, PUPIL, trouble);
}

static bool restore_fixture(void *self, struct store *store, struct trouble *trouble)
{
    (void)self;
    return backup_restore(store, FIXTURES "/backup-1.make24", trouble);
}

static bool submit(struct office *office, struct task task)
{
    return office_submit(office, &task, sizeof task);
}

static struct office *hung_office(void)
{
    struct store *store = open_state();
    add_class(store, "3B", 1);
    store_close(store);
    sem_init(&disk_answers, 0, 0);
    struct office *office = office_create(STATE, &(struct error){0});
    assert_true(office && submit(office, (struct task){hang}));
    return office;
}

static void assert_hands(int pupils, int guests)
{
    struct store *store = open_state();
    assert_int_equal(hands_of(store, PUPIL), pupils);
    assert_int_equal(hands_of(store, NOBODY), guests);
    store_close(store);
}

static bool bell_rings(const struct office *office)
{
    return poll(&(struct pollfd){office_descriptor(office), POLLIN}, 1, 0) == 1;
}

TEST(hands_that_are_waiting_at_the_end_are_saved)
{
    struct office *office = hung_office();
    for (int i = 0; i < HANDS; i++)
        assert_true(submit(office, (struct task){save_hand}));
    sem_post(&disk_answers);
    office_destroy(office);
    assert_hands(HANDS, 0);
}

TEST(a_full_backlog_refuses_more_and_loses_none_that_it_took)
{
    struct office *office = hung_office();
    for (int i = 1; i < OFFICE_BACKLOG_MAX; i++)
        assert_true(submit(office, (struct task){i % 100 ? NULL : save_hand}));
    assert_false(submit(office, (struct task){save_hand}));
    assert_true(office_is_busy(office) && !bell_rings(office) && !office_collect(office));

    sem_post(&disk_answers);
    office_wait(office);
    for (int i = 0; i < OFFICE_BACKLOG_MAX; i++) {
        assert_true(bell_rings(office));
        struct task *task = office_collect(office);
        assert_true(task->succeeded && (task->run != NULL) == (i % 100 == 0));
        task_destroy(task);
    }
    assert_false(office_is_busy(office) || bell_rings(office));
    assert_true(submit(office, (struct task){save_hand}));
    office_destroy(office);
    assert_hands(OFFICE_BACKLOG_MAX / 100 + 1, 0);
}

/* The fixture has 8 hands of another child with the same id, and 3 of guests. */
TEST(an_id_from_before_a_restore_is_void_until_the_new_roll_is_collected)
{
    struct office *office = hung_office();
    submit(office, (struct task){restore_fixture});
    submit(office, (struct task){save_hand});
    sem_post(&disk_answers);
    office_wait(office);
    submit(office, (struct task){save_hand, .wants_roll = true});
    office_wait(office);
    for (int i = 0; i < 4; i++) {
        struct task *task = office_collect(office);
        assert_int_equal(task->ids_are_void, task->run == restore_fixture);
        task_destroy(task);
    }
    submit(office, (struct task){save_hand});
    office_destroy(office);
    assert_hands(8 + 1, 3 + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(hands_that_are_waiting_at_the_end_are_saved),
        cmocka_unit_test_in_room(a_full_backlog_refuses_more_and_loses_none_that_it_took),
        cmocka_unit_test_in_room(
            an_id_from_before_a_restore_is_void_until_the_new_roll_is_collected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
