/* Prints the C file that defines game/grade_table.h. It runs on the machine that builds, and
 * prints only small integers, so its output suits any target. */
#include "game/grade_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/grade.h"
#include "game/levels.h"

#define AS_ITSELF(target) target

enum { BYTES_PER_LINE = 20 };

static const int targets[] = {FOR_EACH_TARGET(AS_ITSELF)};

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

/* Each level takes an equal share of the hands that have a difficulty. */
static struct scale scale_of(const double *of_hands, int size)
{
    double difficulties[CATALOGUE_MAX] = {0};
    int count = 0;
    for (int number = 0; number < size; number++) {
        if (of_hands[number] > 0)
            difficulties[count++] = of_hands[number];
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

/* Returns the number of bytes that it printed. */
static int print_grades(struct rules rules)
{
    int size = catalogue_size(&rules);
    double whole[CATALOGUE_MAX] = {0};
    for (int number = 0; number < size; number++)
        whole[number] = difficulty_of_number(&rules, number);
    /* Only these hands set the scale, so that allowing fractions changes no hand's level. */
    struct scale scale = scale_of(whole, size);

    rules.fractions = true;
    int bytes[CATALOGUE_MAX / 2] = {0};
    for (int number = 0; number < size; number++) {
        int grade = level_on_scale(&scale, whole[number]);
        if (grade == NO_LEVEL && rules.operations > OPERATION_DIV)
            grade = level_on_scale(&scale, difficulty_of_number(&rules, number)) |
                    GRADE_NEEDS_FRACTIONS;
        bytes[number / 2] |= grade << number % 2 * GRADE_BITS;
    }
    int count = (size + 1) / 2;
    for (int i = 0; i < count; i++)
        printf("%s%d,", i % BYTES_PER_LINE == 0 ? "\n    " : " ", bytes[i]);
    return count;
}

int main(void)
{
    printf("/* Made by src/game/generate/grade_table.c. Do not edit. */\n"
           "#include \"game/grade_table.h\"\n\n"
           "const uint8_t grade_bytes[] = {");
    struct grade_row rows[LENGTH(targets) * HAND_MAX * OPERATION_COUNT];
    int count = 0;
    int start = 0;
    for (int i = 0; i < LENGTH(targets); i++) {
        for (int cards = HAND_MIN; cards <= HAND_MAX; cards++) {
            for (int signs = GRADE_TABLE_MIN_OPERATIONS; signs <= OPERATION_COUNT; signs++) {
                rows[count++] = (struct grade_row){targets[i], cards, signs, start};
                start += print_grades((struct rules){cards, RANK_MAX, signs, .target = targets[i]});
            }
        }
    }
    printf("\n};\n\nconst struct grade_row grade_rows[] = {\n");
    for (const struct grade_row *row = rows; row < rows + count; row++)
        printf("    {%d, %d, %d, %d},\n", row->target, row->cards, row->operations, row->start);
    printf("    {0},\n};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
