#include "unit.h"

#include "game/dealer.h"
#include "rule_sets.h"

static void assert_could_come_from_the_deck(const struct hand *hand, const struct rules *rules)
{
    bool seen[RANK_MAX + 1][SUIT_COUNT] = {0};
    assert_int_equal(hand->count, rules->cards);
    for (int i = 0; i < hand->count; i++) {
        struct card card = hand->cards[i];
        assert_in_range(card.rank, 1, rules->top_rank);
        assert_in_range(card.suit, 0, SUIT_COUNT - 1);
        assert_false(seen[card.rank][card.suit]);
        seen[card.rank][card.suit] = true;
    }
}

static void check_rounds(const struct rules *rules, int level, int rounds, struct random *random)
{
    struct dealer dealer = dealer_of_rules(rules);
    const struct levels *levels = &dealer.levels;
    int hands = level == LEVEL_ANY ? levels->solvable : levels->hands[levels->merged_into[level]];
    int times_dealt[CATALOGUE_MAX] = {0};
    int last = -1;
    for (int deal = 0; deal < rounds * hands; deal++) {
        struct hand hand = dealer_deal(&dealer, level, random);
        assert_could_come_from_the_deck(&hand, rules);
        assert_int_not_equal(levels_of_hand(levels, &hand), NO_LEVEL);
        if (level != LEVEL_ANY)
            assert_int_equal(levels_of_hand(levels, &hand), levels->merged_into[level]);
        int number = catalogue_number(&hand);
        assert_int_equal(times_dealt[number]++, deal / hands);
        assert_int_not_equal(number, last);
        last = number;
    }
}

TEST(each_hand_of_a_level_comes_once_before_any_comes_again)
{
    struct random random = random_from_seed(4);
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        struct rules rules = rule_set(set);
        check_rounds(&rules, LEVEL_ANY, 2, &random);
        for (int level = 1; level <= LEVEL_COUNT; level++)
            check_rounds(&rules, level, 2, &random);
    }
}

TEST(a_refill_never_repeats_the_last_hand)
{
    struct random random = random_from_seed(5);
    check_rounds(&(struct rules){.cards = 3, .top_rank = 9, .operations = 2, .target = 24}, 3, 200,
                 &random);
}

TEST(running_out_of_one_level_does_not_bring_back_another)
{
    struct random random = random_from_seed(6);
    struct dealer dealer = dealer_of_rules(&RULES_CLASSIC);
    bool seen[CATALOGUE_MAX] = {0};
    for (int deal = 0; deal < dealer.levels.hands[2]; deal++) {
        struct hand hand = dealer_deal(&dealer, 2, &random);
        assert_false(seen[catalogue_number(&hand)]);
        seen[catalogue_number(&hand)] = true;
        for (int i = 0; i < 3; i++)
            dealer_deal(&dealer, 1, &random);
    }
}

TEST(rules_with_no_solvable_hand_still_get_cards)
{
    struct random random = random_from_seed(13);
    struct rules rules = {.cards = 3, .top_rank = 5, .operations = 2, .target = 24};
    struct dealer dealer = dealer_of_rules(&rules);
    struct hand hand = dealer_deal(&dealer, 1, &random);
    assert_could_come_from_the_deck(&hand, &rules);
}

TEST(suits_and_slots_are_shuffled)
{
    struct random random = random_from_seed(7);
    struct dealer dealer = dealer_of_rules(&RULES_CLASSIC);
    int suits[SUIT_COUNT] = {0};
    int rank_totals[HAND_MAX] = {0};
    for (int deal = 0; deal < 1000; deal++) {
        struct hand hand = dealer_deal(&dealer, LEVEL_ANY, &random);
        suits[hand.cards[0].suit]++;
        for (int slot = 0; slot < RULES_CLASSIC.cards; slot++)
            rank_totals[slot] += hand.cards[slot].rank;
    }
    for (int suit = 0; suit < SUIT_COUNT; suit++)
        assert_in_range(suits[suit], 200, 300);
    for (int slot = 0; slot < RULES_CLASSIC.cards; slot++)
        assert_in_range(rank_totals[slot], 6400, 7400);
}

TEST(a_copy_deals_the_same_hands_from_the_same_seed)
{
    struct random random = random_from_seed(8);
    struct dealer dealer = dealer_of_rules(&RULES_CLASSIC);
    dealer_deal(&dealer, 1, &random);
    struct dealer copy = dealer;
    struct random copied_random = random;
    for (int deal = 0; deal < 20; deal++) {
        struct hand hand = dealer_deal(&dealer, 1, &random);
        struct hand same = dealer_deal(&copy, 1, &copied_random);
        assert_memory_equal(&hand, &same, sizeof hand);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hand_of_a_level_comes_once_before_any_comes_again),
        cmocka_unit_test(a_refill_never_repeats_the_last_hand),
        cmocka_unit_test(running_out_of_one_level_does_not_bring_back_another),
        cmocka_unit_test(rules_with_no_solvable_hand_still_get_cards),
        cmocka_unit_test(suits_and_slots_are_shuffled),
        cmocka_unit_test(a_copy_deals_the_same_hands_from_the_same_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
