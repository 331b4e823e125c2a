/* Prints the C file that defines game/grade_table.h. It runs on the machine that builds, and
 * prints only small integers, so its output suits any target. */
#include "game/grade_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/grade.h"
#include "game/levels.h"

enum { LEVELS_PER_LINE = 30 };

/* The least difficulty of each level, from level 1 up. */
struct scale {
    double starts[LEVEL_COUNT];
};

static double difficulty_of_number(const struct rules *rules, int number)
{
    struct hand hand = catalogue_hand(rules->cards, number);
    return grade_difficulty(&hand, rules);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Each level takes an equal share of the hands that these rules can solve. */
static struct scale scale_of_rules(const struct rules *rules)
{
    double difficulties[CATALOGUE_MAX] = {0};
    int count = 0;
    for (int number = 0; number < catalogue_size(rules); number++) {
        double difficulty = difficulty_of_number(rules, number);
        if (difficulty > 0)
            difficulties[count++] = difficulty;
    }
    qsort(difficulties, (size_t)count, sizeof difficulties[0], compare_doubles);

    struct scale scale;
    for (int i = 0; i < LEVEL_COUNT; i++)
        scale.starts[i] = difficulties[count * i / LEVEL_COUNT];
    return scale;
}

static int level_on_scale(const struct scale *scale, double difficulty)
{
    if (difficulty == 0)
        return NO_LEVEL;
    int level = 1;
    while (level < LEVEL_COUNT && difficulty >= scale->starts[level])
        level++;
    return level;
}

static void print_levels(const struct rules *rules, const struct scale *scale)
{
    printf("    [%d][%d][%d] = {", rules->cards - HAND_MIN,
           rules->operations - GRADE_TABLE_MIN_OPERATIONS, rules->fractions);
    for (int number = 0; number < catalogue_size(rules); number++)
        printf("%s%d,", number % LEVELS_PER_LINE == 0 ? "\n        " : " ",
               level_on_scale(scale, difficulty_of_number(rules, number)));
    printf("\n    },\n");
}

int main(void)
{
    printf("/* Made by src/game/generate/grade_table.c. Do not edit. */\n"
           "#include \"game/grade_table.h\"\n\n"
           "const uint8_t grade_table[%d][%d][%d][%d] = {\n",
           LENGTH(grade_table), LENGTH(grade_table[0]), LENGTH(grade_table[0][0]), CATALOGUE_MAX);
    for (int cards = HAND_MIN; cards <= HAND_MAX; cards++) {
        for (int count = GRADE_TABLE_MIN_OPERATIONS; count <= OPERATION_COUNT; count++) {
            struct rules rules = {cards, RANK_MAX, count, .target = RULES_CLASSIC.target};
            struct scale scale = scale_of_rules(&rules);
            print_levels(&rules, &scale);
            /* The scale stays the same, so that allowing fractions changes no hand's level. */
            rules.fractions = true;
            print_levels(&rules, &scale);
        }
    }
    printf("};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
