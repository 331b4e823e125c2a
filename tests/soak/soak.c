/* Sets random fingers loose on every screen, for a sanitized build to watch. Each game starts at a
 * stop of the tour and depends on its number alone, so the one that fails can be played again. */
#include <err.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../unit/monkey.h"
#include "../unit/rig.h"
#include "../unit/tour.h"
#include "base/parse.h"
#include "way_home.h"

enum { TOUCHES = 1000000, BURSTS_A_GAME = 2, LOOKS_TO_ONE_DRAWN = 10, SECONDS_TO_A_HANG = 120 };
/* Each screen must get this many touches, in at most this many times its share of the games. */
enum { LEAST_TOUCHES = 500, TURNS_MOST = 5 };

static const struct variant {
    struct size size;
    const char *settings;
} variants[] = {
    {{480, 320}, "language=en"},
    {{320, 480}, "language=zh"},
    {{480, 800}, "language=en rotate=180"},
    {{800, 480}, "language=zh"},
};

struct share {
    const struct stop *stops[STOP_MAX]; /* the stops of the tour that show this screen */
    int stop_count;
    long touches, searches;
    int longest_way;
};

struct soak {
    struct simulator simulator;
    struct random random;
    struct monkey monkey;
    struct hit_targets hit_targets;
    long looks;
    int games;
    struct share shares[SCREEN_MAX];
};

static const char *screen_name(const struct soak *soak)
{
    return app_screen_name(soak->simulator.stage.app);
}

static struct share *share_of_screen(struct soak *soak)
{
    int number = 0;
    while (strcmp(all_screens[number]->name, screen_name(soak)) != 0)
        number++;
    return &soak->shares[number];
}

static bool take_touch_alike(const struct hit_target *a, const struct hit_target *b)
{
    return strcmp(a->name, b->name) == 0 && a->enabled == b->enabled && a->epoch == b->epoch &&
           (!a->control || rect_equal(a->rect, b->rect)) && a->action.verb == b->action.verb &&
           a->action.argument == b->action.argument;
}

/* A touch is tested against the last description until the app says that it has changed. */
static void require_same_controls(const struct soak *soak, const struct hit_targets *now)
{
    for (int i = 0; i < max_int(now->count, soak->hit_targets.count); i++) {
        if (i >= min_int(now->count, soak->hit_targets.count) ||
            !take_touch_alike(&now->all[i], &soak->hit_targets.all[i]))
            errx(EXIT_FAILURE, "%s changed on the %s screen, which had not asked for a frame",
                 (i < now->count ? now : &soak->hit_targets)->all[i].name, screen_name(soak));
    }
}

static void look(struct soak *soak, bool may_have_changed)
{
    struct simulator *simulator = &soak->simulator;
    const struct page *page = ++soak->looks % LOOKS_TO_ONE_DRAWN ? simulator_describe(simulator)
                                                                 : simulator_look(simulator);
    if (page->scene.overflowed || simulator->stage.is_incomplete)
        errx(EXIT_FAILURE, "part of the %s screen is not drawn", screen_name(soak));
    if (!may_have_changed)
        require_same_controls(soak, &page->hit_targets);
    soak->hit_targets.count = page->hit_targets.count;
    memcpy(soak->hit_targets.all, page->hit_targets.all,
           (size_t)page->hit_targets.count * sizeof(struct hit_target));
}

/* The time passes in one step, as on a machine that drops frames. */
static void pass_ticks(void *data, int count)
{
    struct soak *soak = data;
    struct simulator *simulator = &soak->simulator;
    if (count == 0)
        return;
    simulator->now += count * SECOND / 60;
    look(soak, app_next_change(simulator->stage.app) <= simulator->now ||
                   worker_is_busy(app_worker(simulator->stage.app)));
}

static bool one_in(struct soak *soak, int odds)
{
    return random_below(&soak->random, odds) == 0;
}

/* Chance would never find the PIN. */
static void type_pin(struct soak *soak)
{
    static const char *const keys[] = {"key1", "key2", "key3", "key4", "enter"};
    for (int i = 0; i < LENGTH(keys); i++) {
        look(soak, true);
        if (hit_targets_named(&soak->hit_targets, keys[i]))
            rig_run(&soak->simulator, phrase_of("press %s", keys[i]).text);
    }
    look(soak, true);
}

/* Adds the events that are not fingers: a teacher, a slow disk, and being left alone. */
static void interfere(struct soak *soak)
{
    struct simulator *simulator = &soak->simulator;
    const struct hit_target *typed = hit_targets_named(&soak->hit_targets, "typed");
    if (typed && strcmp(typed->value.text, "0") == 0 && one_in(soak, 4))
        type_pin(soak);
    if (one_in(soak, simulator->disk_is_slow ? 15 : 150))
        simulator->disk_is_slow = !simulator->disk_is_slow;
    if (one_in(soak, 100))
        pass_ticks(soak, 60 * random_below(&soak->random, one_in(soak, 20) ? 2400 : 20));
}

/* Short bursts end on the screen where they began, and long bursts go deep. */
static void burst(struct soak *soak)
{
    long end = soak->monkey.touches + (1 << random_below(&soak->random, 11));
    look(soak, true);
    while (soak->monkey.touches < end) {
        interfere(soak);
        struct share *share = share_of_screen(soak);
        long before = soak->monkey.touches;
        monkey_act(&soak->monkey);
        share->touches += soak->monkey.touches - before;
    }
}

static void go_home(struct soak *soak)
{
    soak->simulator.disk_is_slow = soak->simulator.stick_is_slow = false;
    look(soak, true);
    const char *from = screen_name(soak);
    struct share *share = share_of_screen(soak);
    int taps = way_home(&soak->simulator);
    if (taps < 0)
        errx(EXIT_FAILURE, "no way home from the %s screen: %d taps end on the %s screen", from,
             WAY_HOME_TAPS_MOST, screen_name(soak));
    share->searches++;
    share->longest_way = max_int(share->longest_way, taps);
}

/* The way to such a stop, and on from it, needs a game that has no state folder. */
static bool shows_nothing_saved(const struct stop *leg)
{
    for (const struct stop *stop = leg; stop->name && stop->settings == leg->settings; stop++) {
        if (strstr(stop->name, "not-saved"))
            return true;
    }
    return false;
}

static void sort_stops(struct soak *soak)
{
    for (const struct stop *stop = tour_stops(); stop->name; stop++) {
        tour_reach(&soak->simulator, stop, variants[0].size, "");
        simulator_describe(&soak->simulator);
        struct share *share = share_of_screen(soak);
        share->stops[share->stop_count++] = stop;
    }
}

static int screen_count(void)
{
    int screens = 1;
    while (all_screens[screens])
        screens++;
    return screens;
}

/* The screens take turns, and so do the stops of each. */
static const struct stop *stop_of_game(const struct soak *soak, int number)
{
    int screens = screen_count();
    const struct share *share = &soak->shares[number % screens];
    if (share->stop_count == 0)
        errx(EXIT_FAILURE, "the tour never reaches the %s screen",
             all_screens[number % screens]->name);
    return share->stops[number / screens % share->stop_count];
}

static void play_game(struct soak *soak, int number)
{
    const struct stop *stop = stop_of_game(soak, number);
    const struct stop *leg = stop;
    while (!leg->starts_leg)
        leg--;
    soak->random = random_from_seed((uint64_t)number);
    soak->looks = 0;
    const struct variant *variant = &variants[random_below(&soak->random, LENGTH(variants))];
    struct phrase settings =
        phrase_of("%s%s", variant->settings, shows_nothing_saved(leg) ? "" : " state");
    warnx("game %d, from the stop %s", number, stop->name);
    alarm(SECONDS_TO_A_HANG);

    for (; leg <= stop; leg++)
        tour_reach(&soak->simulator, leg, variant->size, settings.text);
    soak->simulator.skips_frames = true;
    for (int i = 0; i < BURSTS_A_GAME; i++) {
        burst(soak);
        go_home(soak);
    }
    simulator_finish(&soak->simulator);
    soak->games++;
}

static bool is_neglected(const struct share *share)
{
    return share->touches < LEAST_TOUCHES || share->searches == 0;
}

static bool report(const struct soak *soak)
{
    bool is_thorough = true;
    printf("| Screen | Touch events | Ways home | Longest, in taps |\n|---|---|---|---|\n");
    for (int i = 0; all_screens[i]; i++) {
        const struct share *share = &soak->shares[i];
        printf("| %s | %ld | %ld | %d |\n", all_screens[i]->name, share->touches, share->searches,
               share->longest_way);
        if (is_neglected(share)) {
            warnx("the %s screen has not had its share", all_screens[i]->name);
            is_thorough = false;
        }
    }
    printf("\n%ld touch events in %d games, and a way home after each of %d bursts.\n",
           soak->monkey.touches, soak->games, soak->games * BURSTS_A_GAME);
    return is_thorough;
}

int main(int argc, char **argv)
{
    static struct soak soak;
    soak.monkey =
        (struct monkey){&soak.simulator, &soak.random, &soak.hit_targets, pass_ticks, &soak};
    int number = 0;
    if (argc > 2 || (argc == 2 && !parse_int(argv[1], 0, INT_MAX, &number)))
        errx(STATUS_WRONG_CALL, "takes nothing, or the number of one game to play again");
    sort_stops(&soak);
    if (argc == 2) {
        play_game(&soak, number);
        return EXIT_SUCCESS;
    }
    while (soak.monkey.touches < TOUCHES)
        play_game(&soak, number++);
    /* Almost any tap leaves some screens, so those need more games than the others. */
    for (int end = TURNS_MOST * number; number < end; number++) {
        if (is_neglected(&soak.shares[number % screen_count()]))
            play_game(&soak, number);
    }
    return report(&soak) ? EXIT_SUCCESS : EXIT_FAILURE;
}
