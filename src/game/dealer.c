#include "game/dealer.h"

enum { NO_HAND = -1 };

struct dealer dealer_of_rules(const struct rules *rules)
{
    return (struct dealer){.levels = levels_of_rules(rules), .last = NO_HAND};
}

static uint8_t bit_of(int number)
{
    return (uint8_t)(1U << number % 8);
}

static bool is_at_level(const struct dealer *dealer, int number, int level)
{
    int own = levels_of_number(&dealer->levels, number);
    return level == LEVEL_ANY ? own != NO_LEVEL : own == dealer->levels.merged_into[level];
}

/* Returns the number of a hand that has not been dealt, or NO_HAND when the level has run out. */
static int pick(const struct dealer *dealer, int level, struct random *random)
{
    int16_t fresh[CATALOGUE_MAX];
    int count = 0;
    int size = catalogue_size(&dealer->levels.rules);
    for (int number = 0; number < size; number++) {
        if (is_at_level(dealer, number, level) && !(dealer->dealt[number / 8] & bit_of(number)) &&
            number != dealer->last)
            fresh[count++] = (int16_t)number;
    }
    return count > 0 ? fresh[random_below(random, count)] : NO_HAND;
}

static void refill(struct dealer *dealer, int level)
{
    int size = catalogue_size(&dealer->levels.rules);
    for (int number = 0; number < size; number++) {
        if (is_at_level(dealer, number, level))
            dealer->dealt[number / 8] &= (uint8_t)~bit_of(number);
    }
}

struct hand dealer_deal(struct dealer *dealer, int level, struct random *random)
{
    int number = pick(dealer, level, random);
    if (number == NO_HAND) {
        refill(dealer, level);
        number = pick(dealer, level, random);
    }
    if (number == NO_HAND)
        return hand_draw(&dealer->levels.rules, random);

    dealer->dealt[number / 8] |= bit_of(number);
    dealer->last = number;
    return hand_shuffled(catalogue_hand(dealer->levels.rules.cards, number), random);
}

struct hand dealer_deal_any(struct dealer *dealer, struct random *random)
{
    enum { ONE_IN = 5, DRAWS_MOST = 200 };
    const struct rules *rules = &dealer->levels.rules;
    if (rules_deal_classic(rules))
        return hand_draw(rules, random);
    for (int draws = random_below(random, ONE_IN) == 0 ? DRAWS_MOST : 0; draws > 0; draws--) {
        struct hand hand = hand_draw(rules, random);
        if (levels_of_hand(&dealer->levels, &hand) == NO_LEVEL)
            return hand;
    }
    return dealer_deal(dealer, LEVEL_ANY, random);
}
