/* Checks each chapter's hands against a solver that shares no code with the game's. */
#include "unit.h"

#include <math.h>

#include "game/catalogue.h"
#include "game/ways.h"
#include "modes/journey/lineup.h"

/* A number on the table, with all that the course asks about how it was made. */
struct made {
    double value, left, right;
    char sign; /* of its last step, or 0 for a card */
    int cards_joined;
    bool has_product, has_quotient, has_fraction, has_one_or_zero;
    bool has_real_quotient; /* other than a ÷ 1 and a ÷ a */
};

struct search {
    int chapter, signs, target; /* the chapter counts from 1 */
    int solutions, with_idea;
};

static bool is(double value, double number)
{
    return fabs(value - number) < 1e-9;
}

static bool is_times(struct made last, int a, int b)
{
    return last.sign == '*' && is(fmin(last.left, last.right), a) &&
           is(fmax(last.left, last.right), b);
}

static bool has_idea(int chapter, struct made last)
{
    const bool ideas[] = {[1] = true,
                          true,
                          true,
                          is_times(last, 3, 8),
                          is_times(last, 4, 6),
                          is_times(last, 2, 12),
                          (is_times(last, 3, 8) || is_times(last, 4, 6) || is_times(last, 2, 12)) &&
                              last.cards_joined,
                          last.has_one_or_zero,
                          last.sign == '*' && !last.cards_joined,
                          last.has_product && !last.has_quotient && last.sign != '*',
                          last.has_real_quotient,
                          last.has_fraction};
    return ideas[chapter];
}

static struct made join(struct made a, char sign, struct made b)
{
    double value = sign == '+'      ? a.value + b.value
                   : sign == '-'    ? a.value - b.value
                   : sign == '*'    ? a.value * b.value
                   : is(b.value, 0) ? -1
                                    : a.value / b.value;
    int cards = !a.sign + !b.sign;
    return (struct made){value,
                         a.value,
                         b.value,
                         sign,
                         cards,
                         a.has_product || b.has_product || sign == '*',
                         a.has_quotient || b.has_quotient || sign == '/',
                         a.has_fraction || b.has_fraction || !is(value, round(value)),
                         a.has_one_or_zero || b.has_one_or_zero ||
                             (cards == 2 && (is(value, 0) || is(value, 1))),
                         a.has_real_quotient || b.has_real_quotient ||
                             (sign == '/' && !is(b.value, 1) && !is(value, 1))};
}

static void solve(struct search *search, const struct made *table, int count)
{
    if (count == 1 && is(table[0].value, search->target)) {
        search->solutions++;
        search->with_idea += has_idea(search->chapter, table[0]);
    }
    for (int i = 0; i < count * count * search->signs; i++) {
        int a = i % count;
        int b = i / count % count;
        struct made next[4] = {join(table[a], "+-*/"[i / count / count], table[b])};
        if (a == b || next[0].value < -1e-9 || (next[0].has_fraction && search->chapter != 12))
            continue;
        for (int k = 0, left = 1; k < count; k++) {
            if (k != a && k != b)
                next[left++] = table[k];
        }
        solve(search, next, count - 1);
    }
}

/* The counts of hands were made by another brute force. The first is 33 sums and 36 differences. */
static const struct {
    int cards, top_rank, signs, target, hands;
} course[CHAPTER_COUNT] = {{2, 9, 2, 12, 69},  {3, 9, 2, 10, 28},  {4, 10, 2, 24, 57},
                           {3, 9, 4, 24, 16},  {3, 9, 4, 24, 16},  {3, 12, 4, 24, 24},
                           {4, 10, 4, 24, 65}, {4, 10, 4, 24, 24}, {4, 13, 4, 24, 43},
                           {4, 10, 4, 24, 97}, {4, 13, 4, 24, 98}, {4, 13, 4, 24, 16}};

TEST(every_hand_of_every_chapter_has_its_idea_and_none_is_missing)
{
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        const struct pool *pool = &chapter_pools[chapter];
        assert_int_equal(pool->count, course[chapter].hands);
        for (const struct pooled_hand *own = pool->hands; own < pool->hands + pool->count; own++) {
            struct hand hand = catalogue_hand(course[chapter].cards, own->number);
            struct made table[4] = {0};
            for (int i = 0; i < hand.count; i++) {
                assert_in_range(hand.cards[i].rank, 1, course[chapter].top_rank);
                table[i].value = hand.cards[i].rank;
            }
            assert_in_range(own->target, chapter ? course[chapter].target : 1,
                            course[chapter].target);
            struct search search = {chapter + 1, course[chapter].signs, own->target};
            solve(&search, table, hand.count);
            assert_true(search.with_idea > 0);
            assert_true(chapter < 6 || search.with_idea == search.solutions);
            for (const struct pooled_hand *earlier = pool->hands; earlier < own; earlier++)
                assert_false(earlier->number == own->number && earlier->target == own->target);
        }
    }
}

static int place_in_pool(int chapter, struct pooled_hand hand)
{
    const struct pool *pool = &chapter_pools[chapter];
    int place = 0;
    while (place < pool->count &&
           (pool->hands[place].number != hand.number || pool->hands[place].target != hand.target))
        place++;
    assert_true(place < pool->count);
    return place;
}

static void check_lineup(int chapter, const struct lineup *lineup)
{
    const struct pooled_hand *hands = lineup->hands;
    int plain_sums = 0;
    for (int step = FIRST_ALONE; step < VISIT_STEPS; step++) {
        struct hand hand = catalogue_hand(course[chapter].cards, hands[step].number);
        int sum = 0;
        for (int i = 0; i < hand.count; i++)
            sum += hand.cards[i].rank;
        plain_sums += sum == hands[step].target;
    }
    assert_in_range(plain_sums, chapter < 3 ? 2 : 0, chapter < 3 ? 4 : ALONE_HANDS);
    for (int step = 0; step < VISIT_STEPS; step++) {
        int place = place_in_pool(chapter, hands[step]);
        assert_true(step >= FIRST_ALONE || hands[step].idea >= IDEA_PLAIN);
        if (step > FIRST_ALONE && chapter > 2)
            assert_true(place > place_in_pool(chapter, hands[step - 1]));
        for (int earlier = 0; earlier < step; earlier++) {
            assert_int_not_equal(place, place_in_pool(chapter, hands[earlier]));
            assert_true(chapter > 0 || hands[step].target != hands[earlier].target);
        }
    }
}

TEST(no_visit_has_a_hand_twice_and_the_easiest_come_first)
{
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        for (int i = 0; i < VISIT_SEEDS * (STARS_MAX + 1); i++) {
            struct lineup lineup = lineup_of(chapter, i / VISIT_SEEDS, i % VISIT_SEEDS);
            check_lineup(chapter, &lineup);
        }
    }
}

TEST(every_hand_of_every_way_has_several)
{
    assert_true(every_way_pool.count > 100);
    for (int i = 0; i < every_way_pool.count; i++) {
        struct hand hand = catalogue_hand(4, every_way_pool.hands[i].number);
        struct ways ways;
        ways_find(&hand, &EVERY_WAY_RULES, &ways);
        assert_in_range(ways.count, 2, EVERY_WAY_MAX);
    }
}

TEST(any_stored_number_is_a_valid_place)
{
    for (int packed = 0; packed <= PACKED_PLACE_MAX; packed++) {
        struct place place = place_unpack(packed);
        assert_in_range(place.step, 0, VISIT_STEPS - 1);
        if (packed % 16 > 0 && packed % 16 < VISIT_STEPS)
            assert_int_equal(place_pack(place), packed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hand_of_every_chapter_has_its_idea_and_none_is_missing),
        cmocka_unit_test(no_visit_has_a_hand_twice_and_the_easiest_come_first),
        cmocka_unit_test(every_hand_of_every_way_has_several),
        cmocka_unit_test(any_stored_number_is_a_valid_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
