/* Prints what frames cost, as tables for docs/development/performance.md. Every round times the
 * memcpy and each job in turn, so that whatever else the machine is doing weighs on all alike. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/rig.h"
#include "../unit/tour.h"
#include "episode.h"
#include "samples.h"

enum { ROUNDS = 15, COPIES = 3, COLD_REPAINTS = 5 };
static const struct size panels[] = {{800, 480}, {1280, 720}, {1920, 1080}};
static const struct size panel_of_targets = {1280, 720};
static const double turned_allowance = 1.1;
static const double cold_target = 15;

struct workload {
    const char *name;
    struct episode episode;
    double target; /* in frame copies, or 0 */
    bool turned;   /* the job before, on a panel that stands on its side */
    bool cold;     /* in a game that has just started, and has drawn none of it before */
};

#define HAND "deal K 10 Q 8; "
#define SOLO_AT_REST                                                     \
    {                                                                    \
        "start=solo", HAND "press card1; wait 300", .span = SPAN_REPAINT \
    }
#define EACH_SEAT(name)                                            \
    {                                                              \
        "seat0." name, "seat1." name, "seat2." name, "seat3." name \
    }
#define PRESS_IN_EACH_SEAT(name) \
    "press seat0." name "; press seat1." name "; press seat2." name "; press seat3." name "; "

static const struct workload workloads[] = {
    {"Full repaint of solo, not copied", SOLO_AT_REST, .target = 2.0},
    {"The same, turned 90°", SOLO_AT_REST, .turned = true},
    {"Full repaint of the Journey's map, not copied",
     {"start=journey", "wait 3000", .span = SPAN_REPAINT},
     .target = 3.0},
    {"The frame after a tap that moves the selection",
     {"start=solo", HAND "press card0; wait 300", {"card2"}, .span = SPAN_FRAME},
     .target = 1.0},
    {"A card dragged across the others",
     {"start=solo", HAND "wait 300", {"card0", "card3"}, .span = SPAN_DRAG},
     .target = 0.6},
    {"Four seats each merging two cards",
     {"start=table seats=4",
      "wait 5000; " HAND PRESS_IN_EACH_SEAT("card0") PRESS_IN_EACH_SEAT("add") "wait 300",
      EACH_SEAT("card3"), .span = SPAN_MOTION},
     .target = 3.0},
    {"Four seats being dealt",
     {"start=table seats=4", "wait 5000; " HAND "wait 300", EACH_SEAT("pass"), "seat0.card0",
      SPAN_MOTION},
     .target = 3.0},
    {"Cold: a new hand", {"start=solo", "wait 1000", {"new"}, .span = SPAN_MOTION}, .cold = true},
    {"Cold: a win, with confetti",
     {"start=solo",
      "deal 6 6 6 6; press card0; press add; press card1; press add; press card2; press add; "
      "wait 300",
      {"card3"},
      .span = SPAN_MOTION},
     .cold = true},
    {"Cold: from home to solo",
     {"start=home", "wait 1000", {"solo"}, .span = SPAN_FRAME},
     .cold = true},
};

struct trial {
    struct simulator simulator;
    struct samples game;
    struct samples nth_frame[EPISODE_FRAMES_MOST];
};

static struct size native_size(const struct workload *workload, struct size panel)
{
    return size_turned(panel, workload->turned ? TURN_90 : TURN_0);
}

static void start_afresh(struct trial *trial, const struct workload *workload, struct size panel)
{
    simulator_finish(&trial->simulator);
    rig_start(&trial->simulator, native_size(workload, panel), workload->episode.settings, 1);
    if (app_panel(trial->simulator.stage.app)->turn != (workload->turned ? TURN_90 : TURN_0))
        errx(EXIT_FAILURE, "the panel is not turned as the job asks");
}

static void time_game(struct trial *trial, const struct workload *workload, struct size panel)
{
    /* A match has only so many hands, so warm jobs start afresh too, and then rehearse. */
    start_afresh(trial, workload, panel);
    if (!workload->cold)
        episode_play(&workload->episode, &trial->simulator);
    struct timings timings = episode_play(&workload->episode, &trial->simulator);
    for (int i = 0; i < timings.count; i++) {
        samples_add(&trial->game, timings.game[i]);
        samples_add(&trial->nth_frame[workload->episode.span == SPAN_MOTION ? i : 0],
                    timings.game[i]);
    }
}

/* Times memcpy at its best: again and again between the same two buffers, ignoring the first
 * copies. */
static void time_copies(struct samples *copies, const struct simulator *simulator)
{
    const struct surface *from = renderer_shadow(simulator->stage.renderer);
    size_t bytes = (size_t)from->size.width * (size_t)from->size.height * sizeof *from->pixels;
    for (int i = -COPIES; i < COPIES; i++) {
        double start = cpu_time();
        memcpy(scanout_front(&simulator->scanout)->pixels, from->pixels, bytes);
        if (i >= 0)
            samples_add(copies, cpu_time() - start);
    }
}

static void print_job(const struct workload *workload, struct trial *trial, double copy,
                      double target)
{
    double worst = 0;
    for (int i = 0; i < EPISODE_FRAMES_MOST; i++)
        worst = fmax(worst, samples_median(&trial->nth_frame[i]));
    double ratio = samples_median(&trial->game) / copy;
    printf("| %s | %.2f | %.2f (%.2f ms) | ", workload->name, ratio, worst / copy, worst / 1000);
    if (target > 0)
        printf("%.2f%s: %s ", target, workload->turned ? " (upright + 10%)" : "",
               ratio <= target ? "met" : "MISSED");
    printf("|\n");
}

/* A stop's cost is that of the dearest frame of its entrance. */
static void print_coldest_screen(struct size panel, const char *settings, double copy)
{
    static struct simulator simulator;
    struct samples stops = {0};
    double worst = 0;
    const char *worst_name = "";
    int most_frames = 0;
    for (const struct stop *stop = tour_stops(); stop->name; stop++) {
        tour_reach(&simulator, stop, panel, settings);
        struct timings entrances[COLD_REPAINTS];
        for (int i = 0; i < COLD_REPAINTS; i++)
            entrances[i] = episode_enter_cold(&simulator);
        double span = 0;
        for (int frame = 0; frame < entrances[0].count; frame++) {
            struct samples times = {0};
            for (int i = 0; i < COLD_REPAINTS; i++)
                samples_add(&times, entrances[i].game[frame]);
            span = fmax(span, samples_median(&times));
        }
        samples_add(&stops, span);
        most_frames = max_int(most_frames, entrances[0].count);
        if (span > worst) {
            worst = span;
            worst_name = stop->name;
        }
    }
    printf("| Cold: all %d stops of the tour, `%s`, in at most %d frames ", stops.count, settings,
           most_frames);
    printf("| %.2f | %.2f (%.2f ms, `%s`) | ", samples_median(&stops) / copy, worst / copy,
           worst / 1000, worst_name);
    if (size_equal(panel, panel_of_targets))
        printf("%.2f: %s ", cold_target, worst / copy <= cold_target ? "met" : "MISSED");
    printf("|\n");
}

static void measure(struct size panel)
{
    static struct trial trials[LENGTH(workloads)];
    struct samples copies = {0};
    memset(trials, 0, sizeof trials);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < LENGTH(workloads); i++) {
            time_game(&trials[i], &workloads[i], panel);
            time_copies(&copies, &trials[i].simulator);
            simulator_finish(&trials[i].simulator);
        }
    }

    double copy = samples_median(&copies);
    printf("\nAt %d×%d, in frame copies of %.3f ms:\n\n", panel.width, panel.height, copy / 1000);
    printf("| Job | Median frame | Worst frame | Target |\n|---|---|---|---|\n");
    for (int i = 0; i < LENGTH(workloads); i++) {
        double target = workloads[i].turned
                            ? turned_allowance * samples_median(&trials[i - 1].game) / copy
                            : workloads[i].target;
        print_job(&workloads[i], &trials[i], copy,
                  size_equal(panel, panel_of_targets) ? target : 0);
    }
    print_coldest_screen(panel, "language=en", copy);
    print_coldest_screen(panel, "language=zh", copy);
}

/* An argument, like 1280x720, measures that panel alone. */
int main(int argc, char **argv)
{
    struct size asked;
    if (argc == 1) {
        for (int i = 0; i < LENGTH(panels); i++)
            measure(panels[i]);
    } else if (argc == 2 && sscanf(argv[1], "%4dx%4d", &asked.width, &asked.height) == 2 &&
               asked.height >= 240 && asked.width >= asked.height) {
        measure(asked);
    } else {
        errx(STATUS_WRONG_CALL, "takes nothing, or a landscape size like 1280x720");
    }
    return EXIT_SUCCESS;
}
