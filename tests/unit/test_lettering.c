/* What a child reads must not be open to a second reading. */
#include "unit.h"

#include <string.h>

#include "rig.h"

static struct simulator simulator;

/* Returns the text that is drawn last with these words in it, or NULL. */
static const struct item *drawn(const char *words)
{
    const struct scene *scene = &simulator_describe(&simulator)->scene;
    for (int i = scene->count - 1; i >= 0; i--) {
        if (strstr(scene->items[i].text.text, words))
            return &scene->items[i];
    }
    return NULL;
}

static void ask_for_a_hint_with_a_fraction(struct size panel, int inches)
{
    rig_start(&simulator, panel,
              phrase_of("start=solo language=en fractions=on rotate=0 diagonal=%d", inches).text,
              1);
    rig_run(&simulator, "deal 8 3 3 8; press hint; wait 400");
    const struct hit_target *advice =
        hit_targets_named(&simulator_describe(&simulator)->hit_targets, "advice");
    assert_string_equal(advice->text.text, "Can you end with 8 ÷ 1/3?");
    assert_string_equal(advice->value.text, "8 / 1/3");
}

TEST(a_fraction_in_a_step_is_set_over_a_bar)
{
    ask_for_a_hint_with_a_fraction((struct size){1280, 720}, 7);
    assert_null(drawn("/"));
    struct rect lead = drawn("8 ÷")->rect;
    struct rect above = drawn("1")->rect;
    struct rect below = drawn("3")->rect;
    assert_true(rect_right(lead) < below.x && rect_right(below) < drawn("?")->rect.x);
    assert_true(rect_bottom(above) < below.y);
    assert_in_range(rect_centre(above).x, below.x, rect_right(below));
    simulator_finish(&simulator);
}

TEST(a_divisor_too_small_for_a_bar_is_put_in_brackets)
{
    ask_for_a_hint_with_a_fraction((struct size){720, 1280}, 5);
    assert_non_null(drawn("8 ÷ (1/3)?"));
    simulator_finish(&simulator);
}

TEST(no_pupil_s_number_is_cut_short_on_the_narrowest_tiles)
{
    rig_start(&simulator, (struct size){720, 1280}, "state rotate=0 diagonal=5", 1);
    const char *pin = "press key1; press key2; press key3; press key4; press enter; wait 400";
    rig_run(&simulator, "press teacher; wait 400");
    rig_run(&simulator, pin);
    rig_run(&simulator, pin);
    rig_run(&simulator, "press classes; wait 400; press add; wait 400; press more10; press more10; "
                        "press make; wait 400; press back; wait 400; press back; wait 400; press "
                        "back; wait 400; press solo; wait 400");
    assert_non_null(drawn("50"));
    assert_non_null(drawn("44"));
    assert_null(drawn("…"));
    simulator_finish(&simulator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fraction_in_a_step_is_set_over_a_bar),
        cmocka_unit_test(a_divisor_too_small_for_a_bar_is_put_in_brackets),
        cmocka_unit_test(no_pupil_s_number_is_cut_short_on_the_narrowest_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
