/* Prints the game's view of every solvable four-card hand with fractions on, for fit_grades.py and
 * check_ways.py. The first line of JSON names the features, and each later line is a hand. */
#include <stdio.h>

#include "game/catalogue.h"
#include "game/effort.h"
#include "game/grade.h"
#include "game/levels.h"
#include "game/ways.h"

#define NAMED(feature) [feature] = #feature

static const char *const feature_names[FEATURE_COUNT] = {
    NAMED(FEATURE_FRIENDLY_CARDS), NAMED(FEATURE_UNFRIENDLY_START), NAMED(FEATURE_UNFRIENDLY_LEFT),
    NAMED(FEATURE_ONES_LEFT),      NAMED(FEATURE_PAIR_LEFT),        NAMED(FEATURE_TWIN_STEPS),
    NAMED(FEATURE_CARRIES),        NAMED(FEATURE_DIVISIONS),        NAMED(FEATURE_TWO_PARTS),
    NAMED(FEATURE_SIZE),           NAMED(FEATURE_BIG_ODDS),         NAMED(FEATURE_FRACTIONS),
};

static void print_play(const struct expression *play, void *context)
{
    int *printed = context;
    struct features features = effort_features(play);
    printf("%s[", (*printed)++ > 0 ? ", " : "");
    for (int i = 0; i < FEATURE_COUNT; i++)
        printf("%s%d", i > 0 ? ", " : "", features.counts[i]);
    printf("]");
}

static void print_hand(const struct hand *hand, const struct levels *levels)
{
    const struct rules *rules = &levels->rules;
    struct ways ways;
    ways_find(hand, rules, &ways);
    if (ways.count == 0)
        return;

    printf("{\"hand\": \"");
    for (int i = 0; i < hand->count; i++)
        printf("%s%d", i > 0 ? " " : "", hand->cards[i].rank);
    printf("\", \"difficulty\": %.2f, \"level\": %d, \"ways\": [", grade_difficulty(hand, rules),
           levels_of_hand(levels, hand));
    for (int i = 0; i < ways.count; i++) {
        const struct expression *way = &ways.expressions[i];
        printf("%s\"%s\"", i > 0 ? ", " : "",
               expression_phrase(way, way->count - 1, NOTATION_ASCII).text);
    }
    printf("], \"plays\": [");
    int printed = 0;
    grade_visit_plays(hand, rules, print_play, &printed);
    printf("]}\n");
}

int main(void)
{
    for (int i = 0; i < FEATURE_COUNT; i++)
        printf("%s\"%s\"", i > 0 ? ", " : "[", feature_names[i]);
    printf("]\n");

    struct rules rules = RULES_CLASSIC;
    rules.fractions = true;
    struct levels levels = levels_of_rules(&rules);
    for (int number = 0; number < catalogue_size(&rules); number++) {
        struct hand hand = catalogue_hand(rules.cards, number);
        print_hand(&hand, &levels);
    }
    return 0;
}
