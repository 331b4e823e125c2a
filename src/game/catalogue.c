#include "game/catalogue.h"

/* Counts the ways to choose `cards` ranks from 1 to top_rank, with repeats. */
static int choices(int cards, int top_rank)
{
    int count = 1;
    for (int i = 0; i < cards; i++)
        count = count * (top_rank + i) / (i + 1);
    return count;
}

int catalogue_size(const struct rules *rules)
{
    return choices(rules->cards, rules->top_rank);
}

int catalogue_number(const struct hand *hand)
{
    int number = 0;
    int cards = 0;
    for (int rank = 1; rank <= RANK_MAX; rank++) {
        for (int i = 0; i < hand->count; i++) {
            if (hand->cards[i].rank == rank)
                number += choices(++cards, rank - 1);
        }
    }
    return number;
}

bool hands_have_same_ranks(const struct hand *a, const struct hand *b)
{
    return a->count == b->count && catalogue_number(a) == catalogue_number(b);
}

struct hand catalogue_hand(int cards, int number)
{
    int ranks[HAND_MAX] = {0};
    int rank = RANK_MAX;
    for (int left = cards; left > 0; left--) {
        while (choices(left, rank - 1) > number)
            rank--;
        ranks[left - 1] = rank;
        number -= choices(left, rank - 1);
    }
    return hand_of_ranks(ranks, cards);
}
