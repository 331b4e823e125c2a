/* Devices live random histories, and merge each other's backups, old and new, in random orders and
 * with kills. After every merge, the records must agree with a model that knows only which device
 * has heard of which hand. SEEDS=200 tries more histories. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/random.h"
#include "merging.h"
#include "unit.h"

enum { DEVICES = 4, CLONE = DEVICES - 1, STEPS = 120, BACKUP_MAX = STEPS + 3 * DEVICES };
enum { CLASSES = 3, SIZE = 5, CHILDREN = CLASSES * SIZE, GUEST = CHILDREN };

/* Children are told apart by their numbers, which no merge may rely on where there are names. */
static const char *const spellings[CLASSES][DEVICES] = {
    {"三(1)班", "三1班", "三年级一班"}, {"Oak", "Year 4", "oak list"}, {"5C", "5c", "5 C"}};
static const char *const names[CLASSES][SIZE] = {{"测试甲", "测试乙", "测试甲", "测试丙", "测试丁"},
                                                 {"Ann", "Bo", "Cy", "Di", "Ed"},
                                                 {"", "", "", "", ""}};

struct knowledge {
    bool has_hand[STEPS], has_reported[STEPS];
    bool has_child[CHILDREN], has_deleted[CHILDREN];
    unsigned lists[CHILDREN]; /* the devices whose own import of the child it knows of */
};

static struct world {
    struct random random;
    struct store *stores[DEVICES];
    struct knowledge devices[DEVICES], backups[BACKUP_MAX];
    unsigned importers[CLASSES];
    struct {
        int child, points;
        enum mode mode;
    } hands[STEPS];
    int hand_count, backup_count;
} world;

static int killed_before, killed_after;

static int pick(int count)
{
    return random_below(&world.random, count);
}

static struct phrase folder_of(int device)
{
    return phrase_of("device%d", device);
}

static struct phrase file_of(int backup)
{
    return phrase_of("%d.make24", backup);
}

static void switch_on(int device)
{
    world.stores[device] = store_open(folder_of(device).text);
    assert_non_null(world.stores[device]);
}

/* Returns NOBODY if the device lacks the class. */
static int64_t class_on(int device, int class)
{
    struct roster roster = {0};
    int64_t id = NOBODY;
    assert_true(classes_read(world.stores[device], &roster, &(struct message){0}));
    for (int i = 0; i < CLONE; i++) {
        const struct school_class *found = roster_class_named(&roster, spellings[class][i]);
        assert_true(!found || !id);
        id = found ? found->id : id;
    }
    roster_finish(&roster);
    return id;
}

static int64_t child_on(int device, int child)
{
    return pupil_numbered(world.stores[device], class_on(device, child / SIZE),
                          phrase_of_int(child % SIZE + 1).text)
        .id;
}

struct totals {
    struct {
        int is_here, hands, unreported, score, stars, wins;
    } of[CHILDREN + 1];
};

static struct totals expected(const struct knowledge *known)
{
    struct totals totals = {0};
    for (int child = 0; child < CHILDREN; child++)
        totals.of[child].is_here = known->has_child[child];
    for (int i = 0; i < world.hand_count; i++) {
        int child = world.hands[i].child;
        if (!known->has_hand[i] || (child != GUEST && !known->has_child[child]))
            continue;
        totals.of[child].hands++;
        if (child == GUEST)
            continue;
        totals.of[child].unreported += !known->has_reported[i];
        totals.of[child].score += world.hands[i].mode == MODE_PRACTICE ? world.hands[i].points : 0;
        totals.of[child].wins += world.hands[i].mode == MODE_TABLE;
        if (world.hands[i].mode == MODE_JOURNEY)
            totals.of[child].stars = max_int(totals.of[child].stars, world.hands[i].points);
    }
    return totals;
}

static struct totals found_on(int device)
{
    struct totals totals = {0};
    totals.of[GUEST].hands = hands_of(world.stores[device], NOBODY);
    for (int class = 0; class < CLASSES; class ++) {
        int64_t id = class_on(device, class);
        const struct class_stats *stats = id ? stats_of(world.stores[device], id) : NULL;
        for (int i = 0; stats && i < stats->count; i++) {
            const struct pupil_stats *own = &stats->pupils[i];
            int child = class * SIZE + own->pupil.person.number[0] - '1';
            totals.of[child].is_here++;
            totals.of[child].hands = own->ever.hands;
            totals.of[child].unreported = own->since_export.hands;
            totals.of[child].score = own->pupil.progress.score;
            totals.of[child].stars = own->pupil.progress.journey.stars[0];
            totals.of[child].wins = own->pupil.progress.table_wins;
        }
    }
    assert_int_equal(store_health(world.stores[device]).repair, REPAIR_NONE);
    return totals;
}

static bool agrees(int device, const struct knowledge *known)
{
    struct totals wanted = expected(known);
    struct totals found = found_on(device);
    return memcmp(&wanted, &found, sizeof found) == 0;
}

static struct knowledge after_merging(struct knowledge known, const struct knowledge *backup)
{
    for (int child = 0; child < CHILDREN; child++) {
        if (backup->has_child[child] && !known.has_deleted[child]) {
            known.has_child[child] = true;
            known.lists[child] |= backup->lists[child];
        }
    }
    for (int i = 0; i < world.hand_count; i++) {
        int child = world.hands[i].child;
        known.has_hand[i] |= backup->has_hand[i] && (child == GUEST || backup->has_child[child]);
    }
    return known;
}

static int back_up(int device)
{
    assert_true(
        write_backup(world.stores[device], file_of(world.backup_count).text, &(struct message){0}));
    world.backups[world.backup_count] = world.devices[device];
    return world.backup_count++;
}

static struct merge_summary try_merge(int device, int backup, bool is_preview)
{
    struct merge_summary summary;
    assert_true(merge_file(world.stores[device], folder_of(device).text, file_of(backup).text,
                           is_preview, &summary, &(struct message){0}));
    return summary;
}

static int count_hands(struct totals totals)
{
    int count = 0;
    for (int child = 0; child <= GUEST; child++)
        count += totals.of[child].hands;
    return count;
}

static void merge(int device, int backup)
{
    struct knowledge *known = &world.devices[device];
    struct merge_summary preview = try_merge(device, backup, true);
    assert_true(agrees(device, known));
    int before = count_hands(expected(known));
    struct merge_summary done = try_merge(device, backup, false);
    *known = after_merging(*known, &world.backups[backup]);
    assert_true(agrees(device, known));
    assert_int_equal(preview.hands, count_hands(expected(known)) - before);
    assert_int_equal(done.hands, preview.hands);
    assert_int_equal(done.has_news, preview.has_news);
    assert_memory_equal(done.classes, preview.classes, sizeof done.classes);
    assert_false(try_merge(device, backup, true).has_news);
}

static void kill_a_merge(int device, int backup)
{
    store_close(world.stores[device]);
    int write = 1 + pick(40);
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        switch_on(device);
        fail_at_write(write, true);
        try_merge(device, backup, false);
        raise(SIGKILL);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    switch_on(device);
    struct knowledge *known = &world.devices[device];
    struct knowledge merged = after_merging(*known, &world.backups[backup]);
    bool is_as_it_was = agrees(device, known);
    bool is_merged = agrees(device, &merged);
    assert_true(is_as_it_was || is_merged);
    killed_before += !is_merged;
    killed_after += !is_as_it_was;
    if (!is_as_it_was)
        *known = merged;
}

static void import(int device, int class)
{
    struct person people[SIZE] = {0};
    for (int i = 0; i < SIZE; i++) {
        people[i].number[0] = (char)('1' + i);
        memcpy(people[i].name, names[class][i], strlen(names[class][i]));
        world.devices[device].has_child[class * SIZE + i] = true;
        world.devices[device].lists[class * SIZE + i] = 1U << device;
    }
    world.importers[class] |= 1U << device;
    /* Only the names can show that Oak is Year 4, and deletions may leave too few of them. */
    const char *name = spellings[class][class == 1 && pick(4) ? 0 : device];
    assert_true(import_class(world.stores[device], name, people, SIZE, &(struct message){0}));
}

static void play(int device, int child)
{
    static const enum mode modes[] = {MODE_PRACTICE, MODE_JOURNEY, MODE_TABLE};
    enum mode mode = child == GUEST ? MODE_PRACTICE : modes[pick(LENGTH(modes))];
    int points = 1 + pick(3);
    int64_t id = child == GUEST ? NOBODY : child_on(device, child);
    if (mode == MODE_TABLE)
        win_at_the_table(world.stores[device], id);
    else
        earn(world.stores[device], id, mode, points);
    world.hands[world.hand_count].child = child;
    world.hands[world.hand_count].points = points;
    world.hands[world.hand_count].mode = mode;
    world.devices[device].has_hand[world.hand_count++] = true;
}

static void rename_child(int device, int child)
{
    struct person person = {{(char)('1' + child % SIZE)}};
    for (int i = 0; i < 8; i++)
        person.name[i] = (char)('a' + pick(26));
    assert_true(classes_rename_pupil(world.stores[device], child_on(device, child), &person,
                                     &(struct message){0}));
}

static void delete_child(int device, int child, bool with_class)
{
    int64_t id = with_class ? class_on(device, child / SIZE) : child_on(device, child);
    assert_true(classes_delete(world.stores[device], id, &(struct message){0}));
    for (int i = 0; i < CHILDREN; i++) {
        if (i == child || (with_class && i / SIZE == child / SIZE)) {
            world.devices[device].has_child[i] = false;
            world.devices[device].has_deleted[i] = true;
        }
    }
}

static void report(int device, int class)
{
    struct store *store = world.stores[device];
    struct knowledge *known = &world.devices[device];
    assert_true(stats_note_export(store, stats_of(store, class_on(device, class)), NO_DATE,
                                  &(struct message){0}));
    for (int i = 0; i < world.hand_count; i++)
        known->has_reported[i] |= known->has_hand[i] && world.hands[i].child / SIZE == class;
}

static void take_a_step(void)
{
    int device = pick(DEVICES);
    int child = pick(CHILDREN);
    int dice = pick(100);
    const struct knowledge *known = &world.devices[device];
    if (dice < 10)
        back_up(device);
    else if (dice < 18)
        merge(device, pick(2) ? pick(world.backup_count) : back_up(pick(DEVICES)));
    else if (dice < 26)
        kill_a_merge(device, back_up(pick(DEVICES)));
    else if (dice < 30 || !known->has_child[child])
        play(device, GUEST);
    else if (dice < 34)
        delete_child(device, child, dice == 30);
    else if (dice < 38)
        report(device, child / SIZE);
    else if (dice < 50 && known->lists[child] == world.importers[child / SIZE])
        rename_child(device, child);
    else
        play(device, child);
}

static void set_up_devices(void)
{
    for (int device = 0; device < DEVICES; device++)
        switch_on(device);
    for (int device = 0; device < CLONE; device++) {
        for (int class = 0; class < CLASSES; class ++) {
            if (device == class || pick(3))
                import(device, class);
        }
    }
    struct message message;
    struct fetched_backup *fetched =
        backup_fetch(file_of(back_up(0)).text, folder_of(CLONE).text, &message);
    assert_true(fetched && backup_restore(world.stores[CLONE], fetched, &message));
    backup_discard(fetched);
    world.devices[CLONE] = world.devices[0];
}

static void live(int seed)
{
    world = (struct world){.random = random_from_seed((uint64_t)seed)};
    set_up_devices();
    for (int step = 0; step < STEPS; step++)
        take_a_step();
    int first = pick(DEVICES);
    for (int i = first; i < first + 2 * DEVICES; i++)
        merge((i + 1) % DEVICES, back_up(i % DEVICES));

    /* Twice round the ring, every device has the same of each child whom none has deleted. */
    struct totals ours = found_on(0);
    for (int device = 1; device < DEVICES; device++) {
        struct totals theirs = found_on(device);
        for (int child = 0; child <= GUEST; child++) {
            bool is_everywhere = true;
            for (int i = 0; i < DEVICES && child != GUEST; i++)
                is_everywhere &= !world.devices[i].has_deleted[child];
            theirs.of[child].unreported = ours.of[child].unreported;
            if (is_everywhere)
                assert_memory_equal(&ours.of[child], &theirs.of[child], sizeof ours.of[child]);
        }
    }
    for (int device = 0; device < DEVICES; device++)
        store_close(world.stores[device]);
}

TEST(random_histories_add_up_in_any_order_and_kills_leave_all_or_nothing)
{
    const char *seeds = getenv("SEEDS");
    for (int seed = 1; seed <= (seeds          ? (int)strtol(seeds, NULL, 10)
                                : IS_SANITIZED ? 2
                                               : 6);
         seed++) {
        print_message("seed %d\n", seed);
        assert_int_equal(schoolroom_enter(NULL), 0);
        live(seed);
        schoolroom_leave(NULL);
    }
    print_message("%d kills left nothing of a merge, and %d all\n", killed_before, killed_after);
    assert_true(killed_before > 0 && killed_after > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_histories_add_up_in_any_order_and_kills_leave_all_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
