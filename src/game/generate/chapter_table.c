/* Prints the C file that defines game/chapter_table.h. It runs on the machine that builds. */
#include "game/chapter_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/catalogue.h"
#include "game/grade.h"
#include "game/solver.h"
#include "game/ways.h"

struct candidate {
    struct pooled_hand hand;
    double difficulty;
};

struct candidates {
    int count;
    struct candidate all[CATALOGUE_MAX];
};

struct survey {
    play_order *idea;
    int least, most; /* each an enum idea, over the plays so far */
};

static void note_play(const struct expression *play, void *context)
{
    struct survey *survey = context;
    survey->least = min_int(survey->least, survey->idea(play));
    survey->most = max_int(survey->most, survey->idea(play));
}

static int ending_of(struct aim aim)
{
    int factor = min_int(aim.left.numerator, aim.right.numerator);
    return aim.operation == OPERATION_MUL ? OPERATION_COUNT + factor : (int)aim.operation;
}

static int dots_of(const struct hand *hand)
{
    int dots = 0;
    for (int i = 0; i < hand->count; i++)
        dots += hand->cards[i].rank;
    return dots;
}

static void consider(struct candidates *found, const struct chapter *chapter, int number,
                     int target)
{
    struct rules rules = chapter->rules;
    rules.target = target;
    struct hand hand = catalogue_hand(rules.cards, number);
    struct board board = board_of_hand(&hand);
    struct survey survey = {chapter->idea, IDEA_MODEL, IDEA_LACKING};
    solver_visit_plays(&board, &rules, note_play, &survey);
    if (survey.most == IDEA_LACKING || (chapter->needs_idea && survey.least == IDEA_LACKING))
        return;
    int ending = ending_of(hint_preferring(&board, &rules, chapter->idea).aim);
    if (chapter->is_counting)
        ending = dots_of(&hand) == target ? OPERATION_ADD : OPERATION_SUB;
    bool has_twins = false;
    for (int i = 1; i < hand.count; i++)
        has_twins |= hand.cards[i].rank == hand.cards[i - 1].rank;
    /* The grades come from people who calculate. A child who counts has to count every dot. */
    double difficulty =
        chapter->is_counting ? dots_of(&hand) + ending / 2.0 : grade_difficulty(&hand, &rules);
    found->all[found->count++] = (struct candidate){
        {(uint16_t)number, (uint8_t)target, (uint8_t)ending, (uint8_t)survey.most, has_twins},
        difficulty};
}

static int compare_candidates(const void *first, const void *second)
{
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->difficulty != b->difficulty)
        return a->difficulty < b->difficulty ? -1 : 1;
    return a->hand.number != b->hand.number ? a->hand.number - b->hand.number
                                            : a->hand.target - b->hand.target;
}

/* Prints the candidates as a pool, and leaves none. */
static void print_pool(struct candidates *found)
{
    qsort(found->all, (size_t)found->count, sizeof found->all[0], compare_candidates);
    int plain = 0;
    for (int i = 0; i < found->count; i++)
        plain += found->all[i].hand.idea >= IDEA_PLAIN;
    printf("{%d, %d, (const struct pooled_hand[]){\n", found->count, plain);
    for (int i = 0; i < found->count; i++) {
        struct pooled_hand hand = found->all[i].hand;
        printf("    {%d, %d, %d, %d, %d},\n", hand.number, hand.target, hand.ending, hand.idea,
               hand.has_twins);
    }
    printf("}}");
    found->count = 0;
}

static void find_several_ways(struct candidates *found)
{
    const struct rules rules = EVERY_WAY_RULES;
    for (int number = 0; number < catalogue_size(&rules); number++) {
        struct hand hand = catalogue_hand(rules.cards, number);
        struct ways ways;
        ways_find(&hand, &rules, &ways);
        if (ways.count > 1 && ways.count <= EVERY_WAY_MAX)
            found->all[found->count++] =
                (struct candidate){{(uint16_t)number, (uint8_t)rules.target},
                                   100 * ways.count + grade_difficulty(&hand, &rules)};
    }
}

int main(void)
{
    static struct candidates found;
    printf("/* Made by src/game/generate/chapter_table.c. Do not edit. */\n"
           "#include \"game/chapter_table.h\"\n\n"
           "const struct pool chapter_pools[CHAPTER_COUNT] = {\n");
    for (const struct chapter *chapter = chapters; chapter < chapters + CHAPTER_COUNT; chapter++) {
        int last = chapter->rules.target;
        for (int target = chapter->has_targets ? 1 : last; target <= last; target++) {
            for (int number = 0; number < catalogue_size(&chapter->rules); number++)
                consider(&found, chapter, number, target);
        }
        print_pool(&found);
        printf(",\n");
    }
    printf("};\n\nconst struct pool every_way_pool = ");
    find_several_ways(&found);
    print_pool(&found);
    printf(";\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
