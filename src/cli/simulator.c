#include "cli/simulator.h"

enum { FRAMES_A_SECOND = 60 };

/* Runs the waiting jobs in no simulated time. Returns true if there were any. */
static bool run_jobs(struct simulator *simulator)
{
    struct app *app = simulator->stage.app;
    bool worked = false;
    worker_hold(app_worker(app), simulator->disk_is_slow, simulator->stick_is_slow);
    while (!simulator->disk_is_slow && !simulator->caller_collects &&
           worker_is_busy(app_worker(app))) {
        worker_wait(app_worker(app));
        worked |= app_collect(app, simulator->now);
    }
    return worked;
}

const struct page *simulator_describe(struct simulator *simulator)
{
    run_jobs(simulator);
    const struct page *page;
    do
        page = app_describe(simulator->stage.app, simulator->now);
    while (run_jobs(simulator));
    return page;
}

static void show(struct simulator *simulator, const struct surface *shadow)
{
    if (scanout_prepare(&simulator->scanout, shadow, &simulator->stage.damage)) {
        scanout_swap(&simulator->scanout);
        simulator->frames++;
    }
}

static void draw_frame(struct simulator *simulator)
{
    run_jobs(simulator);
    show(simulator, stage_draw(&simulator->stage, simulator->now));
}

bool simulator_init(struct simulator *simulator, const struct startup *startup, struct size size,
                    struct error *error)
{
    *simulator = (struct simulator){0};
    if (!stage_init(&simulator->stage, startup, error) ||
        !stage_set_screen(&simulator->stage, &(struct panel_report){.pixels = size}, error) ||
        !scanout_init_in_memory(&simulator->scanout, size, error))
        return false;
    draw_frame(simulator);
    return true;
}

void simulator_finish(struct simulator *simulator)
{
    scanout_finish_in_memory(&simulator->scanout);
    stage_finish(&simulator->stage);
}

void simulator_input(struct simulator *simulator, struct input input)
{
    input.time = simulator->now;
    run_jobs(simulator);
    app_input(simulator->stage.app, &input);
    run_jobs(simulator);
}

void simulator_touch(struct simulator *simulator, enum input_kind kind, int finger, struct point at)
{
    simulator_input(simulator, (struct input){.kind = kind, .finger = finger, .at = at});
}

static int64_t first_tick_from(int64_t time)
{
    int64_t tick = (time * FRAMES_A_SECOND + SECOND - 1) / SECOND;
    return tick * SECOND / FRAMES_A_SECOND;
}

void simulator_wait(struct simulator *simulator, int64_t duration)
{
    int64_t end = simulator->now + duration;
    for (;;) {
        run_jobs(simulator);
        int64_t due = clock_later(app_next_change(simulator->stage.app), simulator->now + 1);
        if (due > end || first_tick_from(due) > end)
            break;
        simulator->now = first_tick_from(due);
        if (simulator->skips_frames)
            app_describe(simulator->stage.app, simulator->now);
        else
            draw_frame(simulator);
    }
    simulator->now = end;
}

const struct page *simulator_look(struct simulator *simulator)
{
    const struct page *page = simulator_describe(simulator);
    do
        show(simulator, stage_paint(&simulator->stage, &page->scene));
    while (renderer_is_behind(simulator->stage.renderer) && !simulator->stage.is_incomplete);
    return page;
}
