/* The stack of screens, tried with made-up screens. */
#include "unit.h"

#include "screens/navigator.h"

struct notes {
    int resumes, advances;
    int64_t away;
    bool leaves_on_resume;
};

static void resume(void *state, struct context *context, int64_t away)
{
    struct notes *notes = state;
    notes->resumes++;
    notes->away = away;
    if (notes->leaves_on_resume)
        navigator_pop(context);
}

static void advance(void *state, struct context *context __attribute__((unused)))
{
    struct notes *notes = state;
    notes->advances++;
}

#define NOTING .state_size = sizeof(struct notes), .resume = resume, .advance = advance

static const struct screen home = {"home", NOTING};
static const struct screen menu = {"menu", NOTING};
static const struct screen keeper = {"keeper", NOTING, .keeps_state = true};
static const struct screen bare = {"bare"};
static struct context app;

static int set_up(void **state __attribute__((unused)))
{
    static const struct screen *const screens[] = {&home, &menu, &keeper, &bare, NULL};
    app = (struct context){.navigator = navigator_create(screens)};
    assert_null(navigator_top(&app));
    navigator_push(&app, &home);
    navigator_follow(&app);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    navigator_destroy(app.navigator);
    return 0;
}

static struct notes *notes_of(const struct screen *screen)
{
    return navigator_state(&app, screen);
}

TEST(a_pushed_screen_is_on_top_until_it_is_popped)
{
    assert_ptr_equal(navigator_push(&app, &menu), notes_of(&menu));
    assert_ptr_equal(navigator_top(&app), &menu);
    assert_true(navigator_follow(&app));
    assert_false(navigator_follow(&app));
    assert_int_equal(notes_of(&menu)->advances, 2);
    assert_int_equal(notes_of(&menu)->resumes, 0);
    assert_int_equal(notes_of(&home)->advances, 1);
    navigator_pop(&app);
    assert_ptr_equal(navigator_top(&app), &home);
}

TEST(pop_to_resumes_only_its_screen_once_with_the_time_away)
{
    app.now = 2 * SECOND;
    navigator_push(&app, &menu);
    app.now = 3 * SECOND;
    navigator_push(&app, &keeper);
    navigator_push(&app, &bare);
    app.now = 10 * SECOND;
    navigator_pop_to(&app, &menu);
    navigator_follow(&app);
    navigator_follow(&app);
    assert_int_equal(notes_of(&keeper)->resumes, 0);
    assert_int_equal(notes_of(&menu)->resumes, 1);
    assert_int_equal(notes_of(&menu)->away, 7 * SECOND);
    navigator_go_home(&app);
    navigator_follow(&app);
    assert_int_equal(notes_of(&home)->away, 8 * SECOND);
}

TEST(a_screen_that_is_covered_again_before_it_resumes_was_away_all_along)
{
    navigator_push(&app, &menu);
    app.now = 4 * SECOND;
    navigator_pop(&app);
    navigator_push(&app, &bare);
    navigator_follow(&app);
    app.now = 9 * SECOND;
    navigator_pop(&app);
    navigator_follow(&app);
    assert_int_equal(notes_of(&home)->resumes, 1);
    assert_int_equal(notes_of(&home)->away, 9 * SECOND);
}

TEST(a_screen_that_is_on_the_stack_starts_afresh_in_its_place)
{
    navigator_push(&app, &menu);
    navigator_follow(&app);
    navigator_push(&app, &bare);
    navigator_push(&app, &menu);
    assert_int_equal(notes_of(&menu)->advances, 0);
    navigator_pop(&app);
    assert_ptr_equal(navigator_top(&app), &home);
}

TEST(a_screen_may_keep_its_state_between_visits)
{
    navigator_push(&app, &keeper);
    navigator_follow(&app);
    navigator_pop(&app);
    navigator_push(&app, &keeper);
    assert_int_equal(notes_of(&keeper)->advances, 1);
}

TEST(following_goes_on_until_the_stack_is_at_rest)
{
    struct notes *notes = navigator_push(&app, &menu);
    notes->leaves_on_resume = true;
    navigator_push(&app, &bare);
    navigator_pop(&app);
    assert_true(navigator_follow(&app));
    assert_ptr_equal(navigator_top(&app), &home);
    assert_int_equal(notes->advances, 0);
    assert_int_equal(notes_of(&home)->resumes, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_pushed_screen_is_on_top_until_it_is_popped, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(pop_to_resumes_only_its_screen_once_with_the_time_away,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_screen_that_is_covered_again_before_it_resumes_was_away_all_along, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_screen_that_is_on_the_stack_starts_afresh_in_its_place,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_screen_may_keep_its_state_between_visits, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(following_goes_on_until_the_stack_is_at_rest, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
