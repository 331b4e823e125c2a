/* Random fingers all over the app. On every beat, what was drawn bit by bit must equal a repaint
 * that knows nothing of damage, hidden pixels or earlier frames. */
#include "unit.h"

#include <string.h>

#include "base/clock.h"
#include "gfx/paint.h"
#include "rig.h"
#include "tour.h"

enum { FINGERS = 6 };

struct run {
    struct simulator simulator;
    struct random random;
    struct sprites *sprites;
    struct surface expected, expected_before;
    struct rig_census census;
    struct spots spots; /* as of the last beat, since looking again would hide a missed frame */
    int64_t beat;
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
        assert_true(paint_item(picture, run->sprites, &scene->items[i], &all));
        pixman_region32_fini(&all);
    }
    pixman_image_unref(picture);
}

static void expect_same(const struct run *run, const char *what, const struct surface *drawn,
                        const struct surface *expected)
{
    size_t bytes = (size_t)expected->size.width * (size_t)expected->size.height * 4;
    if (memcmp(drawn->pixels, expected->pixels, bytes) != 0)
        fail_msg("the %s differs from a full repaint on beat %ld, on the %s screen", what,
                 (long)run->beat, app_screen_name(run->simulator.stage.app));
}

/* The back buffer holds the frame before, and what it is owed must turn it into this one. */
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
    repaint(run, &page->scene);

    const struct surface *shadow = renderer_shadow(simulator->stage.renderer);
    expect_same(run, "shadow picture", shadow, &run->expected);
    expect_same(run, "front buffer", scanout_front(&simulator->scanout), &run->expected);
    if (new_frame && run->frames_checked > 0)
        check_back_buffer(run, shadow);
    run->frames_checked = simulator->frames;

    run->spots = page->spots;
    rig_census_note(&run->census, simulator);
}

static void pass_beats(struct run *run, int count)
{
    for (int i = 0; i < count; i++) {
        simulator_wait(&run->simulator, ++run->beat * SECOND / 60 - run->simulator.now);
        check(run);
    }
}

/* Mostly on a control, with the board's favoured so that hands get finished; sometimes anywhere. */
static struct point random_point(struct run *run)
{
    const struct spots *spots = &run->spots;
    struct rect area = rect_grown(rect_of_size(run->expected.size), 40);
    for (int tries = 0; tries < 6 && spots->count > 0; tries++) {
        const struct spot *spot = &spots->all[random_below(&run->random, spots->count)];
        bool on_board = strstr(spot->name, "card") || strpbrk(spot->value.text, "+-*/");
        int odds = on_board ? 1 : strcmp(spot->name, "home") == 0 ? 60 : 6;
        if (spot->enabled && random_below(&run->random, odds) == 0) {
            area = spot->rect;
            break;
        }
    }
    return (struct point){area.x + random_below(&run->random, area.width),
                          area.y + random_below(&run->random, area.height)};
}

static void do_something(struct run *run)
{
    static const enum input_kind kinds[] = {INPUT_DOWN, INPUT_DOWN,   INPUT_MOVE, INPUT_UP,
                                            INPUT_UP,   INPUT_CANCEL, INPUT_HOVER};
    struct simulator *simulator = &run->simulator;
    int finger = random_below(&run->random, FINGERS);
    int dice = random_below(&run->random, 100);
    if (dice < 55) {
        simulator_touch(simulator, INPUT_DOWN, finger, random_point(run));
        pass_beats(run, 1);
        simulator_touch(simulator, INPUT_UP, finger, (struct point){0});
    } else if (dice < 60) {
        enum key key = (enum key)random_below(&run->random, STROKE_OTHER + 1);
        app_input(simulator->stage.app,
                  &(struct input){.kind = INPUT_KEY, .key = key, .time = simulator->now});
    } else if (dice < 92) {
        enum input_kind kind = kinds[random_below(&run->random, LENGTH(kinds))];
        simulator_touch(simulator, kind, kind == INPUT_HOVER ? FINGER_POINTER : finger,
                        random_point(run));
    } else if (dice < 94) {
        struct hand hand =
            hand_of_ranks((int[]){2, 12, 1, 1}, app_settings(simulator->stage.app)->cards);
        app_deal(simulator->stage.app, &hand, simulator->now, &(struct error){""});
    } else {
        pass_beats(run, random_below(&run->random, dice < 99 ? 12 : 100));
    }
    pass_beats(run, random_below(&run->random, 2));
}

static void touch_at_random(struct run *run, int beats)
{
    struct size size = app_panel(run->simulator.stage.app)->pixels;
    run->sprites = sprites_create(run->simulator.stage.fonts, 1 << 24);
    assert_true(surface_init(&run->expected, size, &(struct error){""}));
    assert_true(surface_init(&run->expected_before, size, &(struct error){""}));
    run->beat = run->simulator.now * 60 / SECOND + 1;
    run->frames_checked = 0;
    simulator_wait(&run->simulator, run->beat * SECOND / 60 - run->simulator.now);
    simulator_look(&run->simulator);

    check(run);
    for (int64_t end = run->beat + beats; run->beat < end;)
        do_something(run);
    pass_beats(run, 100); /* whatever is still to happen must ask for its own frames */

    surface_finish(&run->expected);
    surface_finish(&run->expected_before);
    sprites_destroy(run->sprites);
    simulator_finish(&run->simulator);
}

TEST(from_every_stop_of_the_tour_each_frame_equals_a_full_repaint)
{
    static struct run run;
    run.random = random_from_seed(1);
    const struct stop *leg = NULL;
    for (const struct stop *stop = tour_stops(); stop->name; stop++) {
        if (stop->starts_leg)
            leg = stop;
        for (const struct stop *passed = leg; passed <= stop; passed++)
            tour_reach(&run.simulator, passed, (struct size){480, 320}, "");
        touch_at_random(&run, 120);
    }
    rig_census_require_all(&run.census);
}

static void play_long(struct size size, const char *settings, int beats)
{
    static struct run run;
    run.random = random_from_seed((uint64_t)size.width);
    rig_start(&run.simulator, size, settings, 1);
    touch_at_random(&run, beats);
    assert_true(run.frames_checked > beats / 10);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_every_stop_of_the_tour_each_frame_equals_a_full_repaint),
        cmocka_unit_test(so_does_each_frame_of_a_long_game),
        cmocka_unit_test(so_does_each_frame_on_a_turned_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
