#include "game/levels.h"

#include "game/grade_table.h"

static const uint8_t *grades(const struct rules *rules, int cards)
{
    static const uint8_t ungraded[CATALOGUE_MAX];
    if (rules->target != RULES_CLASSIC.target || rules->operations < GRADE_TABLE_MIN_OPERATIONS ||
        cards < HAND_MIN)
        return ungraded;
    return grade_table[cards - HAND_MIN][rules->operations - GRADE_TABLE_MIN_OPERATIONS]
                      [rules->fractions];
}

struct levels levels_of_rules(const struct rules *rules)
{
    int graded[LEVEL_COUNT + 1] = {0};
    int size = catalogue_size(rules);
    for (int number = 0; number < size; number++)
        graded[grades(rules, rules->cards)[number]]++;
    struct levels levels = {.rules = *rules, .solvable = size - graded[NO_LEVEL]};

    /* A group ends once it has enough hands, unless that would leave too few above it. */
    int group = 1;
    int above = levels.solvable;
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        levels.merged_into[level] = group;
        levels.hands[group] += graded[level];
        above -= graded[level];
        if (levels.hands[group] >= LEVEL_MIN_HANDS && above >= LEVEL_MIN_HANDS)
            group = level + 1;
    }
    return levels;
}

int levels_of_hand(const struct levels *levels, const struct hand *hand)
{
    return levels->merged_into[grades(&levels->rules, hand->count)[catalogue_number(hand)]];
}

int levels_of_number(const struct levels *levels, int number)
{
    return levels->merged_into[grades(&levels->rules, levels->rules.cards)[number]];
}

struct phrase levels_phrase(const struct levels *levels, int level)
{
    int lowest = levels->merged_into[level];
    int highest = lowest;
    while (highest < LEVEL_COUNT && levels->merged_into[highest + 1] == lowest)
        highest++;
    return highest > lowest ? phrase_of("%d–%d", lowest, highest) : phrase_of_int(lowest);
}

struct rules rules_playable(const struct rules *rules)
{
    struct rules playable = *rules;
    if (levels_of_rules(rules).solvable < RULES_MIN_HANDS)
        playable.top_rank = RANK_MAX;
    return playable;
}
