#include <stdio.h>
#include <string.h>

#include "base/phrase.h"
#include "records/list_match.h"
#include "unit.h"

/* The people are written like "1 Ann|2 Bo|3". */
static int read_people(const char *text, struct person *people)
{
    int count = 0;
    for (; *text; text += *text == '|', count++) {
        int length = (int)strcspn(text, "|");
        int digits = (int)strspn(text, "0123456789");
        int gap = text[digits] == ' ';
        snprintf(people[count].number, NUMBER_LIMIT, "%.*s", digits, text);
        snprintf(people[count].name, NAME_LIMIT, "%.*s", length - digits - gap,
                 text + digits + gap);
        text += length;
    }
    return count;
}

/* The result has a letter for each person on the list: 'a' for the class's first pupil, and '+' for
 * a newcomer. A '~' follows for each pupil who is renamed. */
static struct phrase plan_of(const char *before, const char *list)
{
    struct person people[CLASS_SIZE_MAX];
    struct pupil pupils[CLASS_SIZE_MAX];
    struct school_class class = {.count = read_people(before, people), .pupils = pupils};
    for (int i = 0; i < class.count; i++)
        pupils[i].person = people[i];
    int count = read_people(list, people);
    struct list_match match = list_match_plan(class.count ? &class : NULL, people, count);

    struct phrase plan = {""};
    int added = 0;
    for (int i = 0; i < count; i++) {
        added += match.pupil_of[i] == NEWCOMER;
        phrase_append(&plan, "%c", match.pupil_of[i] == NEWCOMER ? '+' : 'a' + match.pupil_of[i]);
    }
    phrase_append(&plan, "%.*s", match.renamed, "~~~~~~");
    assert_int_equal(match.added, added);
    assert_int_equal(match.kept, count - added);
    assert_int_equal(match.left_out, class.count - match.kept);
    return plan;
}

#define assert_plan(before, list, plan) assert_string_equal(plan_of(before, list).text, plan)

TEST(numbers_match_where_there_is_no_name)
{
    assert_plan("", "1 Ann|2 Bo", "++");
    assert_plan("1|2|3", "2 Bo|01 Ann|4 Di", "ba+");
    assert_plan("007 Ann|008 Bo", "8|7", "ba");
    assert_plan("07|7", "7|07", "ba");
    assert_plan("1 Ann|2|3", "1 Cy|2 Ann|3 Bo", "+ac");
    assert_plan("0|Ann", "Bo", "+");
}

TEST(names_come_before_numbers)
{
    assert_plan("1 Ann|2 Bo|3 Cy", "11 Cy|12 Ann|13 Bo", "cab");
    assert_plan("1 Ann|2 Bo|3 Cy", "1 Abe|2 Ann|3 Bo|4 Cy", "+abc");
    assert_plan("1 Ann|2 Bo|3 Cy", "1 Bo|2 Cy", "bc");
    assert_plan("1 Émile Test|2 测 甲", "5 测甲|6 éMILE  TEST", "ba");
}

TEST(namesakes_keep_their_own_records)
{
    assert_plan("1 Wei|2 Bo|3 Wei", "3 Wei|2 Bo|1 Wei", "cba");
    assert_plan("001 Wei|002 Bo|003 Wei", "2 Bo|3 Wei", "bc");
    assert_plan("1 Wei|2 Bo|3 Wei", "3 Wei|9 Bo|1 Wei", "cba");
    assert_plan("1 Ann|2 Wei|3 Wei|4 Bo", "1 Abe|2 Ann|3 Wei|4 Wei|5 Bo", "+abcd");
    assert_plan("1 Wei|2 Wei", "1 Abe|2 Wei|3 Wei", "+ab");
    assert_plan("1 Wei|2 Ann|3 Bo|4 Wei|5 Cy", "1 Ann|2 Bo|3 Wei|4 Cy", "bcde");
    assert_plan("1 Ann|2 Bo|3 Wei|4 Cy", "1 Wei|2 Ann|3 Bo|4 Wei|5 Cy", "+abcd");
    assert_plan("1 Ann|2 Wei", "1 Ann|2 Wei|3 Wei", "ab+");
}

TEST(between_namesakes_a_number_that_stays_decides)
{
    assert_plan("2024002 Wei|2024005 Wei", "2024005 Wei|2024007 Wei", "b+");
    assert_plan("1 Ann|2 Wei|3 Bo|5 Wei|6 Cy", "1 Ann|3 Bo|5 Wei|6 Cy|7 Wei", "acde+");
    assert_plan("1 Ann|2 Wei|3 Bo|5 Wei", "1 Ann|7 Wei|3 Bo|5 Wei", "a+cd");
    assert_plan("1 Ann|2 Wei|3 Bo|4 Wei", "1 Ann|2 Abe|3 Bo|4 Wei|5 Wei", "a+cd+");
    assert_plan("1 Ann|2 Wei|3 Bo|5 Wei", "1 Ann|33 Bo|5 Wei|7 Wei", "acd+");
    assert_plan("1 Ann|2 Wei|5 Wei", "1 Ann|7 Wei", "a+");
    assert_plan("1 Ann|2 Wei|3 Wei", "11 Ann|12 Wei|13 Wei", "abc");
    assert_plan("1 Wei|2 Wei", "11 Wei|12 Wei", "ab");
    assert_plan("1 Ann|Wei|Wei", "1 Ann|2 Wei|3 Wei", "abc");
}

TEST(where_ids_last_a_new_id_is_a_new_child)
{
    const char *class = "2024002 Wei|2024003 Bo|2024004 Al";
    assert_plan(class, "2024003 Bo|2024004 Al|2024007 Wei", "bc+");
    assert_plan(class, "2025002 Wei|2025003 Bo|2025004 Al", "abc");
    assert_plan(class, "2024002 Wei|2024003 Bo|2024004 Abe|2024005 Al", "ab+c");
    assert_plan("0002 Wei|0003 Bo|0004 Al", "0003 Bo|0004 Al|0007 Wei", "bca");
}

TEST(a_name_typed_in_another_way_is_the_same_even_under_another_number)
{
    assert_plan("1 Jos\u00E9", "2 Jose\u0301", "a");
    assert_plan("1 Vi\u1EC7t", "2 Vie\u0302\u0323t", "a");
    assert_plan("1 АННА ТЕСТ|2 ΝΊΚΟΣ|3 STRAUSS", "4 анна тест|5 Νίκος|6 Strauß", "abc");
    assert_plan("1 Ann-Marie|2 Jo–Bo|3 Ａｌ", "4 Ann Marie|5 Jo-Bo|6 Al", "abc");
    assert_plan("1 O'Neil|2 D´Arcy|3 Kaʻi", "4 O’Neil|5 D'Arcy|6 Ka'i", "abc");
    assert_plan("1 测甲（大）|2 测甲（小）", "1 测甲(小)|2 测甲(大)", "ba");
}

TEST(accents_and_middle_names_need_the_same_number)
{
    assert_plan("1 Jose|2 Le Duc|3 IŞIK|4 Al", "1 José|2 Lê Đức|3 Işık|4 Ál", "abcd~~~~");
    assert_plan("1 Ann Test|2 Test, Jose", "1 Ann Marie Test|2 José Luis Test", "ab~~");
    assert_plan("1 Ann Test|2 Bo", "1 Ann M. Test|22 Bo", "ab~");
    assert_plan("1 Bo|5 Ann Test", "1 Bo|5 Ann Marie Test|7 Ann Test", "ab+~");
    assert_plan("1 Ann Test|2 Bo", "1 Ann Marie Test|2 Ann Test|3 Bo", "+ab");
    assert_plan("1 Ann Lee|2 Bo|3 Cy", "1 Ann Marie Lee|2 Al|3 Bo|4 Cy", "a+bc~");
    assert_plan("1 Hùng|2 Hưng", "1 Hưng|2 Hùng", "ba");
    assert_plan("1 Hùng|2 Bo", "2 Bo|3 Hưng", "b+");
    assert_plan("1 Ann Test", "2 Ann Marie Test", "+");
    assert_plan("1 Ann Marie Test", "1 Ann Rose Test", "+");
    assert_plan("1 Li Li", "1 Li Na", "+");
    assert_plan("1 测*甲", "2 测甲", "+");
    assert_plan("1 김시험|2 Bo", "1 감시험|2 Bo", "+b");
}

TEST(a_name_put_right_keeps_its_record)
{
    assert_plan("1 Jon|2 Bo", "1 John|2 Bo", "ab~");
    assert_plan("007 Mraia", "7 Maria", "a~");
    assert_plan("1 Katherine Test", "1 Catherine Test", "a~");
    assert_plan("1 测试甲|2 Ann|3 Test, Bo", "1 测式甲|2 Ann Test|3 Bo Test", "abc~~~");
}

TEST(another_child_never_inherits_a_record)
{
    assert_plan("1 Ann|2 Bo|3 Cy", "1 Ann|2 Flo Test|3 Cy", "a+c");
    assert_plan("1 Anna Test", "1 John Test", "+");
    assert_plan("1 测试甲", "1 样例乙", "+");
    assert_plan("1 Jon", "2 John", "+");
    assert_plan("1 Mia Test|2 Oliver Test|3 Bo|4 Cy", "1 Max Test|2 Olivia Test|3 Bo|4 Cy", "++cd");
    assert_plan("1 测甲|2 测试乙|3 Bo|4 Cy", "1 测乙|2 样试乙|3 Bo|4 Cy", "++cd");
    assert_plan("1 测试甲|2 Bo|3 Cy", "1 测试乙|2 Di|3 Ed", "+++");
    assert_plan("1 Ann|2 Tim|3 Cy|4 Di", "1 Abe|2 Tom|3 Ann|4 Cy|5 Di", "++acd");
    assert_plan("1 Tim|2 Tom", "1 Tom", "b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_match_where_there_is_no_name),
        cmocka_unit_test(names_come_before_numbers),
        cmocka_unit_test(namesakes_keep_their_own_records),
        cmocka_unit_test(between_namesakes_a_number_that_stays_decides),
        cmocka_unit_test(where_ids_last_a_new_id_is_a_new_child),
        cmocka_unit_test(a_name_typed_in_another_way_is_the_same_even_under_another_number),
        cmocka_unit_test(accents_and_middle_names_need_the_same_number),
        cmocka_unit_test(a_name_put_right_keeps_its_record),
        cmocka_unit_test(another_child_never_inherits_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
