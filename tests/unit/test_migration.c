/* Many hands of format 1 migrate while a guest plays. HANDS=1000000 asks for that many. */
#include <semaphore.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/script.h"
#include "schoolroom.h"
#include "unit.h"

enum { GUEST_HANDS = 5, MOST_BYTES = 2 << 20 };

static atomic_bool must_hold;
static sem_t is_migrating, may_go_on;
static struct simulator simulator;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fsync(int file)
{
    (void)file;
    if (must_hold && exists(STATE "/records.draft")) {
        must_hold = false;
        sem_post(&is_migrating);
        sem_wait(&may_go_on);
    }
    return 0;
}

/* The fixture's guests, who have 3 hands, share these with its third pupil, who has none. */
static void make_format_1(int hands)
{
    mkdir(STATE, 0700);
    copy_file(FIXTURES "/records-1.db", STATE "/records.db");
    char *sql =
        sqlite3_mprintf("INSERT INTO hands WITH RECURSIVE n(i) AS (SELECT 101 UNION ALL SELECT i + "
                        "1 FROM n LIMIT %d)"
                        " SELECT i %% 2 * 4, i, i, 0, x'01020304', 13, 4, 0, 1, 0, 0, 1, 0 FROM n;"
                        "UPDATE device SET changes = 100 + %d",
                        hands, hands);
    run_sql(STATE "/records.db", sql);
    sqlite3_free(sql);
}

static void run(const char *command)
{
    struct error error;
    struct phrase line = phrase_of("%s", command);
    if (!script_run_line(&simulator, line.text, stdout, &error))
        fail_msg("%s", error.text);
}

/* Like the device, and unlike simulator_init, this does not wait for the records. */
static void switch_on(void)
{
    char *words[] = {"make24", "--state=" STATE, "--size=480x320", NULL};
    struct options options;
    struct startup startup;
    struct error error;
    simulator.caller_collects = true;
    assert_true(options_parse(&options, LENGTH(words) - 1, words, &error) &&
                startup_gather(&startup, &options, STARTUP_BARE, &error) &&
                stage_init(&simulator.stage, &startup, &error) &&
                stage_set_screen(&simulator.stage, &(struct panel_report){.pixels = options.size},
                                 &error) &&
                scanout_init_in_memory(&simulator.scanout, options.size, &error));
}

TEST(guests_play_while_the_hands_migrate_in_bounded_memory)
{
    const char *asked = getenv("HANDS");
    int half = (asked ? (int)strtol(asked, NULL, 10) : 100000) / 2;
    make_format_1(2 * half);
    sem_init(&is_migrating, 0, 0);
    sem_init(&may_go_on, 0, 0);
    must_hold = true;
    sqlite3_memory_highwater(true);
    switch_on();
    sem_wait(&is_migrating);

    run("press solo");
    for (int i = 0; i < GUEST_HANDS; i++) {
        run("wait 400");
        run("deal 1 2 3 4");
        run("press new");
    }
    int64_t began = clock_now();
    sem_post(&may_go_on);
    simulator.caller_collects = false;
    simulator_look(&simulator);
    print_message("%d hands took %.1f s, and %lld KB of SQLite's memory\n", 2 * half,
                  (double)(clock_now() - began) / SECOND, sqlite3_memory_highwater(false) >> 10);
    simulator_finish(&simulator);
    assert_in_range(sqlite3_memory_highwater(false), 1, MOST_BYTES);

    struct store *store = open_state();
    assert_int_equal(hands_of(store, NOBODY), 3 + half + GUEST_HANDS);
    assert_int_equal(stats_of(store, class_at(store, 0))->pupils[2].ever.alone, half);
    assert_int_equal(store_health(store).repair, REPAIR_NONE);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(guests_play_while_the_hands_migrate_in_bounded_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
