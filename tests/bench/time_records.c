/* time_records FOLDER: how long the store's calls take, on records that fill_records has made. It
 * plays hands there, and deletes the first pupil and the first class. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "school/backup.h"
#include "school/classes.h"
#include "school/figures.h"

enum { REPEATS = 21 };

static const char *folder;
static struct phrase backup;
static struct store *store;
static struct roll roll;
static struct trouble trouble;

static bool reopen(void)
{
    store_close(store);
    return (store = store_open(folder));
}

static bool read_roll(void)
{
    roll_finish(&roll);
    return classes_read(store, &roll, &trouble);
}

static bool read_class(void)
{
    static struct class_figures figures;
    return figures_of_class(store, roll.classes[0].id, &figures, &trouble);
}

static bool read_pupil(void)
{
    return figures_of_pupil(store, roll.classes[0].pupils[0].id, &(struct history){0}, &trouble);
}

static bool add_hand(void)
{
    const struct pupil *pupil = &roll.classes[0].pupils[0];
    struct played played = {
        .pupil = pupil->id, .hand = hand_of_ranks((int[]){3, 5, 8, 9}, 4), .rules = RULES_CLASSIC};
    return records_add_hand(store, &played, &pupil->progress, &trouble);
}

static bool write_backup(void)
{
    return backup_write(store, backup.text, &trouble);
}

static bool inspect_backup(void)
{
    return backup_inspect(backup.text, &(struct backup_contents){0}, &trouble);
}

static bool restore_backup(void)
{
    return backup_restore(store, backup.text, &trouble) && unlink(backup.text) == 0;
}

static bool delete_pupil(void)
{
    return classes_delete_pupil(store, roll.classes[0].pupils[0].id, &trouble);
}

static bool delete_class(void)
{
    return classes_delete(store, roll.classes[0].id, &trouble);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void print_time(const char *name, int64_t time)
{
    printf("%-24s%9.1f ms\n", name, (double)time / MILLISECOND);
}

static void print_median(const char *name, bool (*call)(void), int repeats)
{
    int64_t times[REPEATS];
    for (int i = 0; i < repeats; i++) {
        int64_t start = clock_now();
        if (!call()) {
            log_error("%s: %s", name, trouble_told(&trouble, LANGUAGE_ENGLISH).text);
            exit(1);
        }
        times[i] = clock_now() - start;
    }
    qsort(times, (size_t)repeats, sizeof times[0], compare_times);
    print_time(name, times[repeats / 2]);
}

static void print_tending(void)
{
    int64_t longest = 0;
    int64_t first = clock_now();
    store_close(store);
    store = store_open(folder);
    for (bool has_more = true; has_more;) {
        int64_t start = clock_now();
        has_more = store_tend(store);
        longest = clock_later(longest, clock_now() - start);
    }
    print_time("store_tend, longest", longest);
    print_time("store_tend, in all", clock_now() - first);
}

int main(int argc, char **argv)
{
    enum repair repair;
    if (argc != 2 || store_examine(argv[1], &repair) != RECORDS_WHOLE) {
        log_error("usage: time_records FOLDER, after fill_records");
        return 2;
    }
    folder = argv[1];
    backup = phrase_of("%s/timed." BACKUP_ENDING, folder);
    print_median("store_open", reopen, REPEATS);
    print_median("classes_read", read_roll, REPEATS);
    print_median("figures_of_class", read_class, REPEATS);
    print_median("figures_of_pupil", read_pupil, REPEATS);
    print_median("records_add_hand", add_hand, REPEATS);
    print_median("backup_write", write_backup, 1);
    print_median("backup_inspect", inspect_backup, REPEATS);
    print_median("backup_restore", restore_backup, 1);
    print_tending();
    print_median("classes_delete_pupil", delete_pupil, 1);
    print_tending();
    print_median("classes_delete", delete_class, 1);
    roll_finish(&roll);
    store_close(store);
    return 0;
}
