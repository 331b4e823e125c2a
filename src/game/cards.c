#include "game/cards.h"

#include <strings.h>

#include "base/parse.h"

const char *rank_name(int rank)
{
    static const char *const names[RANK_MAX] = {"A", "2", "3",  "4", "5", "6", "7",
                                                "8", "9", "10", "J", "Q", "K"};
    return names[rank - 1];
}

bool rank_parse(const char *text, int *rank)
{
    for (int candidate = 1; candidate <= RANK_MAX; candidate++) {
        if (strcasecmp(text, rank_name(candidate)) == 0) {
            *rank = candidate;
            return true;
        }
    }
    return parse_int(text, 1, RANK_MAX, rank);
}

struct hand hand_of_ranks(const int *ranks, int count)
{
    struct hand hand = {.count = count};
    for (int i = 0; i < count; i++)
        hand.cards[i] = (struct card){ranks[i], (enum suit)i};
    return hand;
}

struct hand hand_draw(const struct rules *rules, struct random *random)
{
    struct card deck[RANK_MAX * SUIT_COUNT];
    int left = rules->top_rank * SUIT_COUNT;
    for (int i = 0; i < left; i++)
        deck[i] = (struct card){i / SUIT_COUNT + 1, (enum suit)(i % SUIT_COUNT)};

    struct hand hand = {.count = rules->cards};
    for (int i = 0; i < hand.count; i++) {
        int drawn = random_below(random, left);
        hand.cards[i] = deck[drawn];
        deck[drawn] = deck[--left];
    }
    return hand;
}
