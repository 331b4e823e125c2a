#include "episode.h"

#include <err.h>
#include <stdlib.h>

#include "../unit/rig.h"
#include "base/clock.h"
#include "gfx/fonts.h"
#include "samples.h"

enum { REPAINTS = 5, DRAG_FRAMES = 40 };

struct take {
    struct simulator *simulator;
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

static void drag(struct take *take, const struct episode *episode)
{
    struct simulator *simulator = take->simulator;
    struct point from = rect_centre(enabled_control(simulator, episode->taps[0])->rect);
    struct point to = rect_centre(enabled_control(simulator, episode->taps[1])->rect);
    simulator_touch(simulator, INPUT_DOWN, 0, from);
    simulator_wait(simulator, 60 * MILLISECOND);
    for (int i = 1; i <= DRAG_FRAMES; i++) {
        /* No finger keeps to a straight line. */
        struct point at = {from.x + (to.x - from.x) * i / DRAG_FRAMES,
                           from.y + i * (DRAG_FRAMES - i) * abs(to.x - from.x) / 4000};
        long frames = simulator->frames;
        double start = cpu_time();
        simulator_touch(simulator, INPUT_MOVE, 0, at);
        pass_tick(simulator);
        if (simulator->frames > frames)
            note_frame(take, cpu_time() - start);
    }
    simulator_touch(simulator, INPUT_UP, 0, to);
    if (!hit_targets_named(&page_of(simulator)->hit_targets, "pair"))
        errx(EXIT_FAILURE, "%s was not dragged", episode->taps[0]);
}

struct timings episode_play(const struct episode *episode, struct simulator *simulator)
{
    struct take take = {.simulator = simulator};
    rig_run(simulator, episode->lead_in);
    if (episode->span == SPAN_REPAINT)
        repaint(&take);
    else if (episode->span == SPAN_DRAG)
        drag(&take, episode);
    else
        tap_and_watch(&take, episode);
    if (take.timings.count == 0)
        errx(EXIT_FAILURE, "nothing was drawn after: %s", episode->lead_in);
    return take.timings;
}

struct timings episode_enter_cold(struct simulator *simulator)
{
    struct take take = {.simulator = simulator};
    struct stage *stage = &simulator->stage;
    struct error error;
    renderer_destroy(stage->renderer);
    stage->renderer = renderer_create(stage->fonts, app_panel(stage->app)->pixels, &error);
    if (!stage->renderer)
        errx(EXIT_FAILURE, "%s", error.text);
    /* Characters that no screen has push all others out of the fonts' memory. */
    for (uint32_t character = 0xF0000; character < 0xF0000 + REMEMBERED_GLYPHS; character++)
        fonts_glyph(stage->fonts, character);
    wipe(stage);

    do {
        double start = cpu_time();
        scanout_prepare(&simulator->scanout, stage_draw(stage, simulator->now), &stage->damage);
        note_frame(&take, cpu_time() - start);
        scanout_swap(&simulator->scanout);
        if (take.timings.count == 1)
            require_whole_repaint(stage);
    } while (renderer_is_behind(stage->renderer));
    return take.timings;
}
