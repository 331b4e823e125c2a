/* Random fingers roam the app. On every tick, what was drawn bit by bit must equal a repaint that
 * knows nothing of damage, hidden pixels or earlier frames. */
#include "unit.h"

#include <string.h>

#include "base/clock.h"
#include "gfx/paint.h"
#include "monkey.h"
#include "rig.h"
#include "tour.h"

struct run {
    struct simulator simulator;
    struct random random;
    struct sprites *sprites;
    struct surface expected, expected_before;
    struct scene repainted; /* what `expected` shows */
    struct rig_census census;
    /* These are from the last tick, since looking again would hide a missed frame. */
    struct hit_targets hit_targets;
    int64_t tick;
    long frames_checked;
};

static void repaint(struct run *run, const struct scene *scene)
{
    struct size size = run->expected.size;
    memset(run->expected.pixels, 0x5A, (size_t)size.width * (size_t)size.height * 4);
    pixman_image_t *picture = pixman_image_create_bits(PIXMAN_x8r8g8b8, size.width, size.height,
                                                       run->expected.pixels, size.width * 4);
    for (int i = 0; i < scene->count; i++) {
        struct rect bounds = item_bounds(&scene->items[i]);
        pixman_region32_t all;
        pixman_region32_init_rect(&all, bounds.x, bounds.y, (unsigned)bounds.width,
                                  (unsigned)bounds.height);
        assert_true(
            paint_item(picture, run->sprites, &scene->items[i], &(struct backdrop){0}, &all));
        pixman_region32_fini(&all);
    }
    pixman_image_unref(picture);
    run->repainted.count = scene->count;
    memcpy(run->repainted.items, scene->items, (size_t)scene->count * sizeof *scene->items);
}

static bool same_bytes(const struct scene *a, const struct scene *b)
{
    return a->count == b->count && memcmp((const char *)a->items, (const char *)b->items,
                                          (size_t)a->count * sizeof *a->items) == 0;
}

static void expect_same(const struct run *run, const char *what, const struct surface *drawn,
                        const struct surface *expected)
{
    size_t bytes = (size_t)expected->size.width * (size_t)expected->size.height * 4;
    if (memcmp(drawn->pixels, expected->pixels, bytes) != 0)
        fail_msg("the %s differs from a full repaint on tick %ld, on the %s screen", what,
                 (long)run->tick, app_screen_name(run->simulator.stage.app));
}

/* The back buffer holds the frame before, and its pending damage must turn it into this frame. */
static void check_back_buffer(struct run *run, const struct surface *shadow)
{
    struct scanout *scanout = &run->simulator.scanout;
    int back = 1 - scanout->front;
    expect_same(run, "back buffer", &scanout->buffers[back], &run->expected_before);
    surface_copy(&run->expected_before, shadow, &scanout->behind[back]);
    expect_same(run, "back buffer, once caught up,", &run->expected_before, &run->expected);
}

static void check(struct run *run)
{
    struct simulator *simulator = &run->simulator;
    const struct page *page = app_describe(simulator->stage.app, simulator->now);
    assert_false(page->scene.overflowed);
    bool new_frame = simulator->frames != run->frames_checked;
    if (new_frame) {
        struct surface older = run->expected_before;
        run->expected_before = run->expected;
        run->expected = older;
    }
    /* Describing has used up the frame that a screen which is still filling in had asked for. */
    const struct renderer *renderer = simulator->stage.renderer;
    if (renderer_is_behind(renderer))
        app_make_stale(simulator->stage.app);
    const struct scene *scene =
        renderer_is_behind(renderer) ? renderer_drawn(renderer) : &page->scene;
    if (new_frame || !same_bytes(scene, &run->repainted))
        repaint(run, scene);

    const struct surface *shadow = renderer_shadow(renderer);
    expect_same(run, "shadow picture", shadow, &run->expected);
    expect_same(run, "front buffer", scanout_front(&simulator->scanout), &run->expected);
    if (new_frame && run->frames_checked > 0)
        check_back_buffer(run, shadow);
    run->frames_checked = simulator->frames;

    run->hit_targets = page->hit_targets;
    rig_census_note(&run->census, simulator);
}

static void pass_ticks(void *data, int count)
{
    struct run *run = data;
    for (int i = 0; i < count; i++) {
        simulator_wait(&run->simulator, ++run->tick * SECOND / 60 - run->simulator.now);
        check(run);
    }
}

static void touch_at_random(struct run *run, int ticks)
{
    struct size size = app_panel(run->simulator.stage.app)->pixels;
    run->sprites = sprites_create(run->simulator.stage.fonts, 1 << 24);
    assert_true(surface_init(&run->expected, size, &(struct error){""}));
    assert_true(surface_init(&run->expected_before, size, &(struct error){""}));
    run->tick = run->simulator.now * 60 / SECOND + 1;
    run->frames_checked = 0;
    simulator_wait(&run->simulator, run->tick * SECOND / 60 - run->simulator.now);
    simulator_look(&run->simulator);

    check(run);
    struct monkey monkey = {&run->simulator, &run->random, &run->hit_targets, pass_ticks, run};
    for (int64_t end = run->tick + ticks; run->tick < end;)
        monkey_act(&monkey);
    pass_ticks(run, 100); /* whatever is still to happen must ask for its own frames */

    surface_finish(&run->expected);
    surface_finish(&run->expected_before);
    sprites_destroy(run->sprites);
    simulator_finish(&run->simulator);
}

static const struct size small_panel = {480, 320};

static void start_again_at(struct run *run, const struct stop *stop)
{
    const struct stop *passed = stop;
    while (!passed->starts_leg)
        passed--;
    for (; passed <= stop; passed++)
        tour_reach(&run->simulator, passed, small_panel, "");
}

SWEEP(from_every_stop_of_the_tour_each_frame_equals_a_full_repaint)
{
    static struct run run;
    run.random = random_from_seed(1);
    for (const struct stop *stop = tour_stops(); stop->name; stop++) {
        start_again_at(&run, stop);
        touch_at_random(&run, 120);
    }
    rig_census_require_all(&run.census);
}

static void play_long(struct size size, const char *settings, int ticks)
{
    static struct run run;
    run.random = random_from_seed((uint64_t)size.width);
    rig_start(&run.simulator, size, settings, 1);
    touch_at_random(&run, ticks);
    assert_true(run.frames_checked > ticks / 10);
}

TEST(so_does_each_frame_of_a_long_game)
{
    play_long((struct size){480, 320}, "start=solo deals=any fractions=on", 4000);
}

TEST(so_does_each_frame_on_a_turned_panel)
{
    play_long((struct size){720, 1280}, "start=table seats=3 table_game=fair language=zh", 500);
    play_long((struct size){800, 480}, "start=table seats=4 table_game=buzzer rotate=180", 1500);
    play_long((struct size){601, 403}, "start=class rotate=270", 700);
}

TEST(every_stop_is_painted_and_every_screen_is_touched)
{
    static struct run run;
    const struct stop *firsts[SCREEN_MAX];
    int count = 0;
    struct rig_census touched = {0};
    run.random = random_from_seed(2);
    for (const struct stop *stop = tour_stops(); stop->name; stop++) {
        tour_reach(&run.simulator, stop, small_panel, "");
        simulator_look(&run.simulator);
        if (rig_census_note(&touched, &run.simulator))
            firsts[count++] = stop;
    }
    simulator_finish(&run.simulator);
    rig_census_require_all(&touched);
    for (int i = 0; i < count; i++) {
        start_again_at(&run, firsts[i]);
        touch_at_random(&run, 120);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_every_stop_of_the_tour_each_frame_equals_a_full_repaint),
        cmocka_unit_test(so_does_each_frame_of_a_long_game),
        cmocka_unit_test(so_does_each_frame_on_a_turned_panel),
        cmocka_unit_test(every_stop_is_painted_and_every_screen_is_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
