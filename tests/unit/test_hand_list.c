/* The stored form of a list of hands, and the two ways in which a teacher's screen fills one. */
#include "unit.h"

#include <stdio.h>

#include "screens/await.h"
#include "screens/class/pick_view.h"
#include "screens/class/prepared.h"
#include "screens/screens.h"

#define RANKS(...) hand_of_ranks((int[]){__VA_ARGS__}, LENGTH(((int[]){__VA_ARGS__})))

static struct context context;
static struct hand_list list;

TEST(the_stored_form_is_as_documented)
{
    const char *text = "358Q:24:13:4:0:0,2T:20:10:3:0:1";
    assert_true(hand_list_parse(text, &list));
    assert_int_equal(list.count, 2);
    assert_string_equal(hand_phrase(&list.all[0].hand).text, "3 5 8 Q");
    assert_true(rules_equal(&list.all[0].rules, &RULES_CLASSIC));
    assert_true(rules_equal(&list.all[1].rules, &(struct rules){2, 10, 3, false, 20, true}));
    assert_string_equal(hand_list_text(&list).text, text);
    assert_true(hand_list_parse("", &list));
    assert_int_equal(list.count, 0);
}

TEST(the_longest_list_fits_and_one_more_hand_is_refused)
{
    struct hand_list full = {0};
    for (int rank = 1; rank <= RANK_MAX; rank++)
        assert_int_equal(
            hand_list_add(&full, &(struct listed_hand){RANKS(rank, 10, 12, 13), RULES_CLASSIC}),
            rank <= HAND_LIST_MAX);
    struct hand_list_text text = hand_list_text(&full);
    assert_true(hand_list_parse(text.text, &list));
    assert_int_equal(list.count, HAND_LIST_MAX);
    char longer[2 * HAND_LIST_TEXT_CAPACITY];
    snprintf(longer, sizeof longer, "%s,38:24:13:4:0:0", text.text);
    assert_false(hand_list_parse(longer, &list));
}

TEST(anything_else_is_refused_whole)
{
    static const char *const bad[] = {NULL,
                                      ",",
                                      "38",
                                      "3:24:13:4:0:0",
                                      "33388:24:13:4:0:0",
                                      "3X:24:13:4:0:0",
                                      "38:25:13:4:0:0",
                                      "38:24:14:4:0:0",
                                      "3K:24:9:4:0:0",
                                      "38:24:13:5:0:0",
                                      "38:24:13:1:0:0",
                                      "38:24:13:4:2:0",
                                      "38:24:13:4:0",
                                      "38:24:13:4:0:0:0",
                                      "38:24:13:4:0:0,",
                                      "38:024:13:4:0:0",
                                      "38:99999999999:13:4:0:0",
                                      "38:24:13:4:0:0,83:24:13:4:0:0"};
    for (int i = 0; i < LENGTH(bad); i++) {
        list.count = 1;
        assert_false(hand_list_parse(bad[i], &list));
        assert_int_equal(list.count, 0);
    }
}

static int set_up(void **state __attribute__((unused)))
{
    context = (struct context){.navigator = navigator_create(all_screens),
                               .dealer = dealer_of_rules(&RULES_CLASSIC)};
    list = (struct hand_list){0};
    navigator_push(&context, &home_screen);
    struct error error;
    return school_start(&context.school, &error) ? 0 : -1;
}

static int tear_down(void **state __attribute__((unused)))
{
    school_finish(&context.school);
    navigator_destroy(context.navigator);
    return 0;
}

static void send(struct hand hand)
{
    class_send_hand(&context, &(struct listed_hand){hand, RULES_CLASSIC});
    while (context.awaited.job) {
        worker_wait(context.school.worker);
        await_collect(&context);
    }
    assert_ptr_equal(navigator_top(&context), &notice_screen);
    navigator_pop(&context);
}

TEST(a_sent_hand_joins_the_stored_list_once_although_class_was_never_opened)
{
    send(RANKS(3, 8));
    /* As after switching off, only the store knows the list. */
    *prepared_of(&context) = (struct prepared){0};
    send(RANKS(7, 3, 6));
    send(RANKS(6, 7, 3));
    assert_string_equal(hand_list_text(&prepared_of(&context)->list).text,
                        "38:24:13:4:0:0,736:24:13:4:0:0");
    for (int rank = 1; rank <= RANK_MAX; rank++)
        send(RANKS(rank, 13));
    assert_int_equal(prepared_of(&context)->list.count, HAND_LIST_MAX);
}

static void press(int verb, int argument)
{
    hand_list_screen.act(navigator_state(&context, &hand_list_screen), &context,
                         (struct action){verb, argument});
}

TEST(a_task_s_picker_locks_and_takes_only_hands_that_have_a_way)
{
    hand_list_open(&context, &list);
    assert_true(navigator_is_unlocked(&context));
    assert_false(navigator_top(&context)->stays_up);
    press(VERB_RANK, 4);
    press(VERB_RANK, 5);
    press(VERB_ADD_HAND, 0);
    assert_int_equal(list.count, 0);
    press(VERB_RANK, 4);
    press(VERB_USE, 0);
    assert_string_equal(hand_list_text(&list).text, "454:24:13:4:0:0");
    assert_ptr_equal(navigator_top(&context), &home_screen);
    assert_int_equal(prepared_of(&context)->list.count, 0);

    hand_list_open(&context, &list);
    press(VERB_LIST_BACK, 0);
    assert_ptr_equal(navigator_top(&context), &home_screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_form_is_as_documented),
        cmocka_unit_test(the_longest_list_fits_and_one_more_hand_is_refused),
        cmocka_unit_test(anything_else_is_refused_whole),
        cmocka_unit_test_setup_teardown(
            a_sent_hand_joins_the_stored_list_once_although_class_was_never_opened, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_task_s_picker_locks_and_takes_only_hands_that_have_a_way,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
