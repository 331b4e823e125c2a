#include "episode.h"

#include <err.h>
#include <stdlib.h>

#include "../unit/rig.h"
#include "base/clock.h"
#include "samples.h"

enum { REPAINTS = 5 };

struct take {
    struct simulator *simulator;
    struct cairo_painter *painter;
    struct timings timings;
};

static const struct page *page_of(const struct simulator *simulator)
{
    return app_describe(simulator->stage.app, simulator->now);
}

static void note_frame(struct take *take, double span)
{
    struct timings *timings = &take->timings;
    if (timings->count == EPISODE_FRAMES_MOST)
        errx(EXIT_FAILURE, "a motion does not end");
    if (take->painter) {
        const struct scene *scene = &page_of(take->simulator)->scene;
        double start = cpu_time();
        cairo_painter_draw(take->painter, scene, &take->simulator->stage.damage);
        timings->cairo[timings->count] = cpu_time() - start;
    }
    timings->game[timings->count++] = span;
}

/* After a screen of one colour, nothing of the next one is in place. */
static void wipe(struct stage *stage)
{
    static struct scene blank;
    struct rect all = rect_of_size(app_panel(stage->app)->pixels);
    scene_clear(&blank);
    scene_add(&blank, &(struct item){.rect = all, .clip = all, .colour = 0xFFFF00FF});
    renderer_draw(stage->renderer, &blank, &stage->damage);
}

static void require_whole_repaint(struct stage *stage)
{
    struct size size = app_panel(stage->app)->pixels;
    pixman_box32_t all = {0, 0, size.width, size.height};
    if (stage->is_incomplete ||
        pixman_region32_contains_rectangle(&stage->damage, &all) != PIXMAN_REGION_IN)
        errx(EXIT_FAILURE, "the %s screen was not repainted whole", app_screen_name(stage->app));
}

static void repaint(struct take *take)
{
    struct stage *stage = &take->simulator->stage;
    for (int i = 0; i < REPAINTS; i++) {
        wipe(stage);
        double start = cpu_time();
        stage_draw(stage, take->simulator->now);
        note_frame(take, cpu_time() - start);
    }
    require_whole_repaint(stage);
    if (take->painter &&
        cairo_painter_mismatch(take->painter, renderer_shadow(stage->renderer)) > 0.002)
        errx(EXIT_FAILURE, "cairo has drawn another picture than the game");
}

static const struct hit_target *enabled_control(const struct simulator *simulator, const char *name)
{
    const struct hit_target *hit = hit_targets_named(&page_of(simulator)->hit_targets, name);
    return hit && hit->enabled ? hit : NULL;
}

/* Returns how many fingers landed. */
static int land_fingers(struct simulator *simulator, const struct episode *episode)
{
    int count = 0;
    for (; count < LENGTH(episode->taps) && episode->taps[count]; count++) {
        const struct hit_target *hit = enabled_control(simulator, episode->taps[count]);
        if (!hit)
            errx(EXIT_FAILURE, "%s cannot be tapped", episode->taps[count]);
        simulator_touch(simulator, INPUT_DOWN, count, rect_centre(hit->rect));
    }
    simulator_wait(simulator, 60 * MILLISECOND);
    return count;
}

static void pass_tick(struct simulator *simulator)
{
    int64_t tick = (simulator->now + 1) * 60 / SECOND + 1;
    simulator_wait(simulator, tick * SECOND / 60 - simulator->now);
}

static void tap_and_watch(struct take *take, const struct episode *episode)
{
    struct simulator *simulator = take->simulator;
    int fingers = land_fingers(simulator, episode);
    for (bool going = true; going;) {
        long frames = simulator->frames;
        double start = cpu_time();
        while (fingers > 0)
            simulator_touch(simulator, INPUT_UP, --fingers, (struct point){0});
        pass_tick(simulator);
        double span = cpu_time() - start;

        if (episode->awaited && !enabled_control(simulator, episode->awaited)) {
            if (app_next_change(simulator->stage.app) == NEVER)
                errx(EXIT_FAILURE, "%s never comes", episode->awaited);
            continue;
        }
        if (simulator->frames > frames)
            note_frame(take, span);
        going =
            episode->span == SPAN_MOTION && app_next_change(simulator->stage.app) <= simulator->now;
    }
}

struct timings episode_play(const struct episode *episode, struct simulator *simulator,
                            struct cairo_painter *painter)
{
    struct take take = {.simulator = simulator, .painter = painter};
    rig_run(simulator, episode->lead_in);
    if (episode->span == SPAN_REPAINT)
        repaint(&take);
    else
        tap_and_watch(&take, episode);
    if (take.timings.count == 0)
        errx(EXIT_FAILURE, "nothing was drawn after: %s", episode->lead_in);
    return take.timings;
}

double episode_time_cold_repaint(struct simulator *simulator)
{
    struct stage *stage = &simulator->stage;
    struct error error;
    renderer_destroy(stage->renderer);
    stage->renderer = renderer_create(stage->fonts, app_panel(stage->app)->pixels, &error);
    if (!stage->renderer)
        errx(EXIT_FAILURE, "%s", error.text);
    wipe(stage);

    double start = cpu_time();
    scanout_prepare(&simulator->scanout, stage_draw(stage, simulator->now), &stage->damage);
    double span = cpu_time() - start;
    scanout_swap(&simulator->scanout);
    require_whole_repaint(stage);
    return span;
}
