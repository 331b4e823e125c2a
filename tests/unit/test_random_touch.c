/* Random fingers all over the app. On every beat, what was drawn bit by bit must equal a repaint
 * that knows nothing of damage, hidden pixels or earlier frames. */
#include "unit.h"

#include <string.h>

#include "base/clock.h"
#include "gfx/paint.h"
#include "rig.h"

enum { FINGERS = 6 };

struct run {
    struct simulator simulator;
    struct random random;
    struct sprites *sprites;
    struct surface expected, expected_before;
    struct rig_census *census;
    struct phrase toasts_seen;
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
    rig_census_note(run->census, simulator);
    const struct spot *toast = spots_named(&page->spots, "toast");
    if (toast && !strstr(run->toasts_seen.text, toast->value.text))
        phrase_append(&run->toasts_seen, "%s ", toast->value.text);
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
    for (int tries = 0; tries < 6; tries++) {
        const struct spot *spot = &spots->all[random_below(&run->random, spots->count)];
        bool on_board = strstr(spot->name, "card") || strpbrk(spot->value.text, "+-*/");
        if (spot->enabled && (on_board || random_below(&run->random, 6) == 0)) {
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
    } else if (dice < 92) {
        enum input_kind kind = kinds[random_below(&run->random, LENGTH(kinds))];
        simulator_touch(simulator, kind, kind == INPUT_HOVER ? FINGER_POINTER : finger,
                        random_point(run));
    } else if (dice < 94) {
        struct hand hand = hand_of_ranks((int[]){2, 12, 1, 1}, HAND_MAX);
        app_deal(simulator->stage.app, &hand, simulator->now, &(struct error){""});
    } else {
        pass_beats(run, random_below(&run->random, dice < 99 ? 12 : 100));
    }
    pass_beats(run, random_below(&run->random, 2));
}

static struct phrase touch_at_random(struct size size, const char *settings, int beats,
                                     struct rig_census *census)
{
    static struct run run;
    uint64_t seed = (uint64_t)size.width + strlen(settings);
    run = (struct run){.random = random_from_seed(seed), .census = census};
    rig_start(&run.simulator, size, settings, seed);
    run.sprites = sprites_create(run.simulator.stage.fonts, 1 << 24);
    assert_true(surface_init(&run.expected, size, &(struct error){""}));
    assert_true(surface_init(&run.expected_before, size, &(struct error){""}));

    check(&run);
    while (run.beat < beats)
        do_something(&run);
    assert_true(run.simulator.frames > beats / 10);

    surface_finish(&run.expected);
    surface_finish(&run.expected_before);
    sprites_destroy(run.sprites);
    simulator_finish(&run.simulator);
    return run.toasts_seen;
}

TEST(every_frame_of_every_screen_equals_a_full_repaint)
{
    struct rig_census census = {0};
    struct phrase toasts = touch_at_random((struct size){480, 320}, "start=solo", 9000, &census);
    const char *const wanted[] = {"zero", "remainder", "win", "wrong"};
    for (int i = 0; i < LENGTH(wanted); i++) {
        if (!strstr(toasts.text, wanted[i]))
            fail_msg("the run never met the %s message", wanted[i]);
    }
    rig_census_require_all(&census);
}

TEST(so_does_every_frame_on_a_turned_panel)
{
    struct rig_census census = {0};
    touch_at_random((struct size){720, 1280}, "start=solo language=zh", 500, &census);
    touch_at_random((struct size){800, 480}, "start=solo rotate=180", 700, &census);
    touch_at_random((struct size){601, 403}, "start=solo rotate=270", 700, &census);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_of_every_screen_equals_a_full_repaint),
        cmocka_unit_test(so_does_every_frame_on_a_turned_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
