#include "game/levels.h"

#include "base/message.h"
#include "game/grade_table.h"

static const uint8_t *grades_of(const struct rules *rules, int cards)
{
    static const uint8_t ungraded[CATALOGUE_MAX / 2];
    for (const struct grade_row *row = grade_rows; row->target; row++) {
        if (row->target == rules->target && row->cards == cards &&
            row->operations == rules->operations)
            return grade_bytes + row->start;
    }
    return ungraded;
}

static int level_in(const uint8_t *grades, bool fractions, int number)
{
    int grade = grades[number / 2] >> number % 2 * GRADE_BITS;
    return grade & GRADE_NEEDS_FRACTIONS && !fractions ? NO_LEVEL : grade & GRADE_LEVEL_MASK;
}

struct levels levels_of_rules(const struct rules *rules)
{
    struct levels levels = {.rules = *rules, .grades = grades_of(rules, rules->cards)};
    int graded[LEVEL_COUNT + 1] = {0};
    int size = catalogue_size(rules);
    for (int number = 0; number < size; number++)
        graded[level_in(levels.grades, rules->fractions, number)]++;
    levels.solvable = size - graded[NO_LEVEL];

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
    return levels->merged_into[level_in(grades_of(&levels->rules, hand->count),
                                        levels->rules.fractions, catalogue_number(hand))];
}

int levels_of_number(const struct levels *levels, int number)
{
    return levels->merged_into[level_in(levels->grades, levels->rules.fractions, number)];
}

struct phrase levels_phrase(const struct levels *levels, int level)
{
    int lowest = levels->merged_into[level];
    int highest = lowest;
    while (highest < LEVEL_COUNT && levels->merged_into[highest + 1] == lowest)
        highest++;
    return highest > lowest ? phrase_of("%d–%d", lowest, highest) : phrase_of_int(lowest);
}

static bool has_enough(const struct rules *rules, const struct rules *asked)
{
    bool is_pair_as_asked = rules->cards == 2 && rules->operations == asked->operations;
    return levels_of_rules(rules).solvable >=
           (is_pair_as_asked ? RULES_MIN_PAIRS : RULES_MIN_HANDS);
}

struct rules rules_playable(const struct rules *asked)
{
    struct rules rules = *asked;
    for (; rules.operations <= OPERATION_COUNT; rules.operations++) {
        for (rules.cards = asked->cards; rules.cards <= HAND_MAX; rules.cards++) {
            rules.top_rank = asked->top_rank;
            if (has_enough(&rules, asked))
                return rules;
            rules.top_rank = RANK_MAX;
            if (has_enough(&rules, asked))
                return rules;
        }
    }
    return *asked;
}

bool rules_are_widened(const struct rules *asked, struct message *note)
{
    struct rules rules = rules_playable(asked);
    if (rules_equal(&rules, asked))
        return false;
    *note = (struct message){STRING_RANKS_WIDENED};
    if (rules.cards != asked->cards || rules.operations != asked->operations)
        *note = (struct message){STRING_RULES_WIDENED, phrase_of_int(rules.cards),
                                 phrase_of("A–%s · %s", rank_name(rules.top_rank),
                                           operation_signs(rules.operations).text)};
    return true;
}
