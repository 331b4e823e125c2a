#include "game/work/hand_list.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "game/catalogue.h"
#include "game/fraction.h"

static const char rank_letters[] = "A23456789TJQK";

struct listed_hand listed_hand_of(const struct hand *hand, const struct rules *rules)
{
    struct listed_hand listed = {*hand, *rules};
    listed.rules.cards = hand->count;
    for (int i = 0; i < hand->count; i++) {
        if (hand->cards[i].rank > rules->top_rank)
            listed.rules.top_rank = RANK_MAX;
    }
    return listed;
}

int hand_list_find(const struct hand_list *list, const struct listed_hand *hand)
{
    for (int i = 0; i < list->count; i++) {
        if (hands_have_same_ranks(&list->all[i].hand, &hand->hand) &&
            rules_equal(&list->all[i].rules, &hand->rules))
            return i;
    }
    return NOT_LISTED;
}

bool hand_list_add(struct hand_list *list, const struct listed_hand *hand)
{
    struct listed_hand fitted = listed_hand_of(&hand->hand, &hand->rules);
    if (hand_list_find(list, &fitted) != NOT_LISTED)
        return true;
    if (list->count == HAND_LIST_MAX)
        return false;
    list->all[list->count++] = fitted;
    return true;
}

void hand_list_remove(struct hand_list *list, int index)
{
    list->count--;
    memmove(list->all + index, list->all + index + 1,
            (size_t)(list->count - index) * sizeof list->all[0]);
}

struct hand_list_text hand_list_text(const struct hand_list *list)
{
    struct hand_list_text all = {""};
    for (int i = 0; i < list->count; i++) {
        const struct hand *hand = &list->all[i].hand;
        const struct rules *rules = &list->all[i].rules;
        char ranks[HAND_MAX + 1] = "";
        for (int card = 0; card < hand->count; card++)
            ranks[card] = rank_letters[hand->cards[card].rank - 1];
        size_t used = strlen(all.text);
        snprintf(all.text + used, sizeof all.text - used, "%s%s:%d:%d:%d:%d:%d", i ? "," : "",
                 ranks, rules->target, rules->top_rank, rules->operations, rules->fractions,
                 rules->no_negatives);
    }
    return all;
}

static bool take_number(char **rest, int low, int high, int *number)
{
    const char *digits = strsep(rest, ":");
    return digits && parse_int(digits, low, high, number);
}

static bool is_target(int number)
{
#define LISTED(target) target
    static const int targets[] = {FOR_EACH_TARGET(LISTED)};
    for (int i = 0; i < LENGTH(targets); i++) {
        if (targets[i] == number)
            return true;
    }
    return false;
}

static bool parse_hand(char *rest, struct listed_hand *listed)
{
    int ranks[HAND_MAX];
    int count = 0;
    for (const char *letter = strsep(&rest, ":"); *letter; letter++) {
        const char *found = strchr(rank_letters, *letter);
        if (!found || count == HAND_MAX)
            return false;
        ranks[count++] = (int)(found - rank_letters) + 1;
    }
    struct rules rules = {count};
    int fractions = 0;
    int no_negatives = 0;
    if (count < HAND_MIN || !take_number(&rest, 1, 99, &rules.target) || !is_target(rules.target) ||
        !take_number(&rest, 1, RANK_MAX, &rules.top_rank) ||
        !take_number(&rest, 2, OPERATION_COUNT, &rules.operations) ||
        !take_number(&rest, 0, 1, &fractions) || !take_number(&rest, 0, 1, &no_negatives))
        return false;
    rules.fractions = fractions;
    rules.no_negatives = no_negatives;
    *listed = (struct listed_hand){hand_of_ranks(ranks, count), rules};
    return true;
}

bool hand_list_parse(const char *text, struct hand_list *list)
{
    *list = (struct hand_list){0};
    struct hand_list read = {0};
    struct hand_list_text copy;
    if (!text)
        return false;
    snprintf(copy.text, sizeof copy.text, "%.*s", (int)sizeof copy.text - 1, text);
    for (char *rest = text[0] ? copy.text : NULL; rest;) {
        struct listed_hand hand;
        if (!parse_hand(strsep(&rest, ","), &hand) || !hand_list_add(&read, &hand))
            return false;
    }
    /* This refuses whatever was skipped above: a repeated hand, or anything after the end. */
    if (strcmp(hand_list_text(&read).text, text) != 0)
        return false;
    *list = read;
    return true;
}
