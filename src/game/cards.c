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
    struct deck deck = deck_of_ranks(rules->top_rank);
    return deck_draw(&deck, rules->cards, random);
}

static bool holds(const struct hand *hand, struct card card)
{
    for (int i = 0; i < hand->count; i++) {
        if (hand->cards[i].rank == card.rank && hand->cards[i].suit == card.suit)
            return true;
    }
    return false;
}

struct hand hand_shuffled(struct hand ranks, struct random *random)
{
    struct hand hand = {0};
    while (ranks.count > 0) {
        int drawn = random_below(random, ranks.count);
        struct card card = ranks.cards[drawn];
        ranks.cards[drawn] = ranks.cards[--ranks.count];
        do
            card.suit = (enum suit)random_below(random, SUIT_COUNT);
        while (holds(&hand, card));
        hand.cards[hand.count++] = card;
    }
    return hand;
}

struct phrase hand_phrase(const struct hand *hand)
{
    struct phrase phrase = {""};
    for (int i = 0; i < hand->count; i++)
        phrase_append(&phrase, "%s%s", i > 0 ? " " : "", rank_name(hand->cards[i].rank));
    return phrase;
}

struct deck deck_of_ranks(int top_rank)
{
    struct deck deck = {.left = top_rank * SUIT_COUNT};
    for (int i = 0; i < deck.left; i++)
        deck.cards[i] = (struct card){i / SUIT_COUNT + 1, (enum suit)(i % SUIT_COUNT)};
    return deck;
}

struct hand deck_draw(struct deck *deck, int cards, struct random *random)
{
    struct hand hand = {.count = cards};
    for (int i = 0; i < cards; i++) {
        int drawn = random_below(random, deck->left);
        hand.cards[i] = deck->cards[drawn];
        deck->cards[drawn] = deck->cards[--deck->left];
    }
    return hand;
}
