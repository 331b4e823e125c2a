/* Plays solo as the first pupil for a very long time, and prints its anonymous memory as a table
 * for docs/development/performance.md. It takes the game's options, with a --state that
 * fill_records has made. The simulator's two scan-out buffers are ordinary memory, so all three
 * frame buffers count. */
#include <err.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "../unit/rig.h"
#include "base/clock.h"
#include "records/classes.h"
#include "records/stats.h"

enum { HANDS = 100000, HANDS_TO_ONE_WON = 40, HANDS_TO_ONE_WATCHED = 1000 };
enum { TARGET_KIB = 32 * 1024 };
/* The caches fill early on. After that, memory counts as flat if it gains less than the smallest
 * allocation, 16 bytes, in three hands. */
enum { HANDS_TO_SETTLE = 10000, FLAT_KIB = (HANDS - HANDS_TO_SETTLE) / 3 * 16 / 1024 };
static const int rows[] = {100, 1000, HANDS_TO_SETTLE, 50000, HANDS};

/* This reads the page tables, since /proc/self/status lags behind them. */
static int anonymous_kib(void)
{
    FILE *file = fopen("/proc/self/smaps_rollup", "re");
    int kib = 0;
    for (char line[256]; file && kib == 0 && fgets(line, sizeof line, file);)
        sscanf(line, "Anonymous: %9d", &kib);
    if (!file || fclose(file) != 0 || kib == 0)
        errx(EXIT_FAILURE, "cannot read /proc/self/smaps_rollup");
    return kib;
}

static const struct hit_target *hit_target_named(struct simulator *simulator, const char *name)
{
    const struct page *page = app_describe(simulator->stage.app, simulator->now);
    const struct hit_target *hit = hit_targets_named(&page->hit_targets, name);
    if (!hit)
        errx(EXIT_FAILURE, "the %s screen has no %s", app_screen_name(simulator->stage.app), name);
    return hit;
}

/* Every hand is drawn, but drawing every frame of each would take an hour. So most are skipped,
 * some are won through hints and drawn at each step, and a few of those in full motion. */
static void play_hand(struct simulator *simulator, int number)
{
    unsigned epoch = hit_target_named(simulator, "hint")->epoch;
    simulator->skips_frames = number % HANDS_TO_ONE_WATCHED != 1;
    if (number % HANDS_TO_ONE_WON == 1) {
        while (hit_target_named(simulator, "hint")->enabled) {
            rig_run(simulator, "press hint; wait 300");
            simulator_look(simulator);
        }
        rig_run(simulator, "wait 2500");
    } else {
        rig_run(simulator, "press new");
        simulator->now += SECOND;
    }
    if (hit_targets_named(&simulator_look(simulator)->hit_targets, "hint")->epoch == epoch)
        errx(EXIT_FAILURE, "no new hand was dealt");
}

static int hands_of_first_pupil(const char *folder)
{
    static struct class_stats stats;
    struct roster roster = {0};
    struct message message;
    struct store *store = store_open(folder);
    if (!store || !classes_read(store, &roster, &message) || roster.count == 0 ||
        !stats_of_class(store, roster.classes[0].id, &stats, &message))
        errx(EXIT_FAILURE, "cannot read the records in %s", folder);
    roster_finish(&roster);
    store_close(store);
    return stats.pupils[0].ever.hands;
}

int main(int argc, char **argv)
{
    static struct options options;
    static struct startup startup;
    static struct simulator simulator;
    struct error error;
    if (!options_parse(&options, argc, argv, &error) ||
        !startup_gather(&startup, &options, STARTUP_BARE, &error) ||
        !simulator_init(&simulator, &startup, options.size, &error))
        errx(EXIT_FAILURE, "%s", error.text);

    /* The Journey comes first, so that its pictures count too. */
    rig_run(&simulator, "press journey; wait 400; press class0; wait 400; press pupil1; wait 400;"
                        "press animal; wait 400; press back; wait 400");
    for (int chapter = 1; chapter <= CHAPTER_COUNT; chapter++)
        rig_run(&simulator,
                phrase_of("press chapter%d; wait 20000; press back; wait 400", chapter).text);
    rig_run(&simulator, "press home; wait 400; press solo; wait 400; press pupil0; wait 400");

    printf("\nAt %d×%d, with three frame buffers, 5,000 pupils and every hand recorded:\n\n",
           options.size.width, options.size.height);
    printf("| Hands of solo | Anonymous memory | Allocated | Target |\n|---|---|---|---|\n");
    int settled = 0;
    for (int hands = 1, row = 0; hands <= HANDS; hands++) {
        play_hand(&simulator, hands);
        if (hands < rows[row])
            continue;
        int kib = anonymous_kib();
        struct mallinfo2 heap = mallinfo2();
        printf("| %d | %.2f MiB | %.2f MiB | %d MiB: %s", hands, kib / 1024.0,
               (double)(heap.uordblks + heap.hblkhd) / (1 << 20), TARGET_KIB / 1024,
               kib <= TARGET_KIB ? "met" : "MISSED");
        if (hands > HANDS_TO_SETTLE)
            printf("; flat (%+d KiB): %s", kib - settled,
                   kib - settled <= FLAT_KIB ? "met" : "MISSED");
        else
            settled = kib;
        printf(" |\n");
        row++;
    }
    simulator_finish(&simulator);
    int recorded = hands_of_first_pupil(startup.state_folder);
    if (recorded < HANDS)
        errx(EXIT_FAILURE, "only %d hands were recorded", recorded);
    return EXIT_SUCCESS;
}
