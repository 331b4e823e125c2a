#include "game/journey.h"
#include "game/work/task.h"
#include "unit.h"

static struct listed_hand listed(const char *ranks)
{
    int values[HAND_MAX];
    int count = 0;
    for (; ranks[count]; count++)
        values[count] = ranks[count] - '0';
    struct hand hand = hand_of_ranks(values, count);
    return listed_hand_of(&hand, &RULES_CLASSIC);
}

TEST(picked_hands_come_back_from_their_stored_text)
{
    struct hand_list list = {0};
    struct listed_hand hands[] = {listed("38"), listed("736"), listed("1234")};
    for (int i = 0; i < LENGTH(hands); i++)
        hand_list_add(&list, &hands[i]);
    struct task task = task_of_hands(&list);
    task.id = 7;
    struct task read = task_parse(task_text(&task).text);
    assert_int_equal(read.goal, LENGTH(hands));
    for (; task_is_pending(&read); task_count_hand(&read)) {
        struct listed_hand dealt = task_deal(&read, NULL, 1, NULL, NULL);
        assert_string_equal(hand_phrase(&dealt.hand).text,
                            hand_phrase(&hands[read.done].hand).text);
        assert_int_equal(dealt.rules.cards, dealt.hand.count);
    }
}

TEST(a_text_that_is_no_task_gives_none)
{
    static const char *const texts[] = {"",         "7",         "0 0 1 10",           "7 4 0 10",
                                        "7 2 12 8", "7 0 1 100", "7 3 0 1 4 0 24 0 3", "x 0 1 10"};
    assert_int_equal(task_parse("7 0 1 10").id, 7);
    for (int i = 0; i < LENGTH(texts); i++)
        assert_int_equal(task_parse(texts[i]).id, 0);
}

TEST(every_hand_of_a_task_for_a_kind_of_step_calls_for_it)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        struct task task = {1, TASK_SKILL, skill, 20};
        struct random random = random_from_seed((uint64_t)skill + 1);
        int cursor = 0;
        for (int i = 0; i < task.goal; i++) {
            struct listed_hand dealt = task_deal(&task, NULL, 1, &random, &cursor);
            assert_true(skills_of_hand(&dealt.hand, &dealt.rules) >> skill & 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picked_hands_come_back_from_their_stored_text),
        cmocka_unit_test(a_text_that_is_no_task_gives_none),
        cmocka_unit_test(every_hand_of_a_task_for_a_kind_of_step_calls_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
