/* time_records OPTIONS: taps through the screens that use the records, which fill_records has made,
 * and deletes some. It needs --state, --stick and --set pin=1234.
 *
 * For each timed tap it prints a line: its name, the microseconds from the finger's lifting until
 * the result is drawn, and the longest of them that the touch loop was held at a stretch. */
#include <err.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "cli/script.h"
#include "jobs/worker.h"

enum { REPEATS = 21, SLOW_REPEATS = 3, SIGN_INS_A_HAND = 5 };

static struct simulator simulator;

static void run(const char *command)
{
    struct phrase line = phrase_of("%s", command);
    struct error error;
    if (!script_run_line(&simulator, line.text, stdout, &error))
        errx(EXIT_FAILURE, "%s", error.text);
}

/* The names of the controls are separated by spaces. */
static void go(const char *names)
{
    struct phrase list = phrase_of("%s", names);
    for (char *rest = list.text, *name; (name = strsep(&rest, " "));) {
        run(phrase_of("press %s", name).text);
        run("wait 400");
    }
}

static void require_screen(const char *name)
{
    const struct hit_target *notice =
        hit_targets_named(&simulator_describe(&simulator)->hit_targets, "notice");
    if (strcmp(app_screen_name(simulator.stage.app), name) != 0 ||
        (notice && strcmp(notice->value.text, "done") != 0))
        errx(EXIT_FAILURE, "a tap did not lead to the %s screen, or failed", name);
}

/* Like the device's loop, this draws at once and then sleeps until the worker has finished a
 * job. */
static void time_tap(const char *name, const char *control, const char *screen)
{
    struct app *app = simulator.stage.app;
    const struct hit_target *hit =
        hit_targets_named(&simulator_describe(&simulator)->hit_targets, control);
    if (!hit)
        errx(EXIT_FAILURE, "there is no %s for '%s'", control, name);
    struct point at = rect_centre(hit->rect);
    simulator_touch(&simulator, INPUT_DOWN, 0, at);
    run("wait 60");
    simulator.caller_collects = true;

    int64_t lifted = clock_now();
    simulator_touch(&simulator, INPUT_UP, 0, at);
    simulator_look(&simulator);
    int64_t held = clock_now() - lifted;
    while (worker_is_busy(app_worker(app))) {
        poll(&(struct pollfd){worker_descriptor(app_worker(app)), POLLIN}, 1, -1);
        int64_t woken = clock_now();
        app_collect(app, simulator.now);
        simulator_look(&simulator);
        held = clock_later(held, clock_now() - woken);
    }
    printf("%s\t%" PRId64 "\t%" PRId64 "\n", name, clock_now() - lifted, held);
    simulator.caller_collects = false;
    require_screen(screen);
    run("wait 400");
}

static void time_play(void)
{
    go("solo class0 back");
    /* These taps get more samples, since each is shorter than another process's time slice. */
    for (int i = 0; i < SIGN_INS_A_HAND * REPEATS; i++) {
        go("solo");
        time_tap("Signing in", "pupil0", "solo");
        if (i % SIGN_INS_A_HAND == 0)
            time_tap("A hand, until it is saved", "new", "solo");
        go("home");
    }
}

static void time_looking(void)
{
    for (int i = 0; i < REPEATS; i++) {
        time_tap("The classes", "classes", "classes");
        time_tap("A class at a glance", "class0", "glance");
        time_tap("A pupil", "pupil0", "pupil");
        go("back back back");
    }
}

static void time_stick(void)
{
    go("stick");
    for (int i = 0; i < SLOW_REPEATS; i++) {
        go("report");
        time_tap("A report of one class", "class0", "notice");
        go("back report");
        time_tap("A report of all classes", "all", "notice");
        go("back");
        time_tap("A backup", "backup", "notice");
        go("back");
    }
    go("restore file0");
    time_tap("A restore", "yes", "notice");
    go("back");
}

static bool back_up(void *self, struct store *store, struct message *message)
{
    (void)self, (void)message;
    while (store_auto_backup_step(store))
        continue;
    return true;
}

static void let_backup_finish(void)
{
    worker_submit(app_worker(simulator.stage.app), &(struct job){back_up}, sizeof(struct job));
    simulator_look(&simulator);
}

/* Both automatic backups must exist, since a deletion has to change them too. The renaming makes
 * the second backup due. */
static void time_deleting(void)
{
    let_backup_finish();
    go("classes class0 pupil0 name keya enter back");
    for (int i = 0; i < SLOW_REPEATS; i++) {
        let_backup_finish();
        go("pupil0 delete");
        time_tap("Deleting a pupil", "yes", "glance");
    }
    let_backup_finish();
    go("delete");
    time_tap("Deleting a class", "yes", "classes");
}

int main(int argc, char **argv)
{
    struct options options;
    struct startup startup;
    struct error error;
    if (!options_parse(&options, argc, argv, &error) ||
        !startup_gather(&startup, &options, STARTUP_BARE, &error) ||
        !simulator_init(&simulator, &startup, options.size, &error))
        errx(EXIT_FAILURE, "%s", error.text);
    time_play();
    go("teacher key1 key2 key3 key4 enter");
    time_looking();
    time_stick();
    time_deleting();
    simulator_finish(&simulator);
    return 0;
}
