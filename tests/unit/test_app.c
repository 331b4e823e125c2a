/* Tests of the app that a replay script cannot express. */
#include "unit.h"

#include "rig.h"

static const struct page *plug_in(struct simulator *simulator, struct size size, int64_t now)
{
    app_set_screen(simulator->stage.app, &(struct panel_report){.pixels = size});
    return app_describe(simulator->stage.app, now);
}

TEST(a_screen_switched_on_after_hours_is_awake_and_has_the_hand)
{
    static struct simulator simulator;
    rig_start(&simulator, (struct size){800, 480}, "start=solo", 1);
    rig_run(&simulator, "deal 3 5 8 9; press card0; press add; press card1");
    const struct page *page = plug_in(&simulator, (struct size){1024, 600}, 36000 * SECOND);
    assert_int_equal(app_wakefulness(simulator.stage.app), AWAKE);
    assert_string_equal(hit_targets_named(&page->hit_targets, "card0")->value.text, "8");
    simulator_finish(&simulator);
}

static void touch(struct simulator *simulator, enum input_kind kind, int seat, int64_t time)
{
    const struct page *page = app_describe(simulator->stage.app, simulator->now);
    const struct hit_target *card =
        hit_targets_named(&page->hit_targets, phrase_of("seat%d.card3", seat).text);
    app_input(
        simulator->stage.app,
        &(struct input){.kind = kind, .finger = seat, .at = rect_centre(card->rect), .time = time});
}

TEST(a_race_goes_by_the_touches_own_times_even_when_they_arrive_out_of_order)
{
    static struct simulator simulator;
    rig_start(&simulator, (struct size){800, 480}, "start=table", 1);
    rig_run(&simulator, "deal 6 6 6 6");
    const char *taps[] = {"card0", "add", "card1", "add", "card2", "add"};
    for (int i = 0; i < 2 * LENGTH(taps); i++)
        rig_run(&simulator, phrase_of("press seat%d.%s", i % 2, taps[i / 2]).text);

    touch(&simulator, INPUT_DOWN, 0, simulator.now);
    touch(&simulator, INPUT_DOWN, 1, simulator.now);
    touch(&simulator, INPUT_UP, 0, simulator.now + 60 * MILLISECOND);
    touch(&simulator, INPUT_UP, 1, simulator.now + 55 * MILLISECOND);
    rig_run(&simulator, "wait 500");
    const struct hit_targets *hit_targets = &simulator_look(&simulator)->hit_targets;
    assert_string_equal(hit_targets_named(hit_targets, "seat0.score")->value.text, "0");
    assert_string_equal(hit_targets_named(hit_targets, "seat1.score")->value.text, "10");
    assert_string_equal(hit_targets_named(hit_targets, "seat0.status")->value.text, "taken");
    simulator_finish(&simulator);
}

/* A script's `dump` would describe the screen once more, and hide the fault. */
TEST(a_screen_that_comes_back_after_its_idle_time_is_left_at_once)
{
    static struct simulator simulator;
    rig_start(&simulator, (struct size){800, 480}, "start=solo idle_home=0.3", 1);
    rig_run(&simulator, "down 0 5 5; wait 10100; up 0; wait 25000");
    assert_string_equal(app_screen_name(simulator.stage.app), "setup");
    rig_run(&simulator, "wait 10000");
    assert_string_equal(app_screen_name(simulator.stage.app), "home");
    simulator_finish(&simulator);
}

/* A script's `dump` would finish the picture, and hide the fault. */
TEST(a_screen_of_animals_fills_in_by_itself_and_then_rests)
{
    static struct simulator simulator;
    rig_start(&simulator, (struct size){1280, 720}, "start=journey", 1);
    rig_run(&simulator, "wait 3000; press animal; wait 50");
    assert_true(renderer_is_behind(simulator.stage.renderer));
    rig_run(&simulator, "wait 400");
    assert_false(renderer_is_behind(simulator.stage.renderer));
    assert_true(app_next_change(simulator.stage.app) > simulator.now + SECOND);
    simulator_finish(&simulator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screen_switched_on_after_hours_is_awake_and_has_the_hand),
        cmocka_unit_test(a_race_goes_by_the_touches_own_times_even_when_they_arrive_out_of_order),
        cmocka_unit_test(a_screen_that_comes_back_after_its_idle_time_is_left_at_once),
        cmocka_unit_test(a_screen_of_animals_fills_in_by_itself_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
