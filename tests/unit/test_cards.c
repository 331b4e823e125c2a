#include "unit.h"

#include "game/cards.h"

enum { DECK = RANK_MAX * SUIT_COUNT };

static int place_in_deck(struct card card)
{
    assert_in_range(card.rank, 1, RANK_MAX);
    assert_in_range(card.suit, 0, SUIT_COUNT - 1);
    return (card.rank - 1) * SUIT_COUNT + (int)card.suit;
}

TEST(every_pair_of_different_cards_is_equally_likely_in_neighbouring_slots)
{
    enum { EXPECTED = 100, PAIRS = DECK * (DECK - 1) };
    static int seen[HAND_MAX][DECK][DECK];
    struct random random = random_from_seed(1);
    for (int deal = 0; deal < EXPECTED * PAIRS; deal++) {
        struct hand hand = hand_draw(&RULES_CLASSIC, &random);
        for (int slot = 0; slot < RULES_CLASSIC.cards; slot++) {
            int card = place_in_deck(hand.cards[slot]);
            for (int other = 0; other < slot; other++)
                assert_int_not_equal(card, place_in_deck(hand.cards[other]));
            seen[slot][card][place_in_deck(hand.cards[(slot + 1) % RULES_CLASSIC.cards])]++;
        }
    }
    for (int slot = 0; slot < RULES_CLASSIC.cards; slot++) {
        double chi_squared = 0;
        for (int a = 0; a < DECK; a++) {
            for (int b = 0; b < DECK; b++) {
                double excess = a == b ? 0 : seen[slot][a][b] - EXPECTED;
                chi_squared += excess * excess / EXPECTED;
            }
        }
        /* The range is four standard deviations, of 73 each, around the degrees of freedom. */
        assert_in_range((int)chi_squared, PAIRS - 292, PAIRS + 292);
    }
}

TEST(ranks_are_read_as_numbers_or_letters)
{
    int rank = 0;
    assert_true(rank_parse("q", &rank) && rank == 12);
    assert_true(rank_parse("A", &rank) && rank == 1);
    assert_true(rank_parse("13", &rank) && rank == 13);
    const char *wrong[] = {"0", "14", "-1", "", "QQ", "1.5", "4294967297"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_false(rank_parse(wrong[i], &rank));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_different_cards_is_equally_likely_in_neighbouring_slots),
        cmocka_unit_test(ranks_are_read_as_numbers_or_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
