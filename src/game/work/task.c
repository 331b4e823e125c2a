#include "game/work/task.h"

#include <limits.h>
#include <stdlib.h>

#include "game/chapter_table.h"
#include "game/journey.h"

enum { RANK_BITS = 4, RANK_MASK = 15, PART_BITS = 8 };

struct task task_of_chapter(int chapter)
{
    return (struct task){0, TASK_CHAPTER, chapter, GUIDED_HANDS + ALONE_HANDS};
}

struct task task_of_hands(const struct hand_list *list)
{
    struct task task = {0, TASK_PICKED, 0, list->count, .rules = list->all[0].rules};
    for (int i = 0; i < list->count; i++) {
        const struct hand *hand = &list->all[i].hand;
        for (int card = 0; card < hand->count; card++)
            task.picked[i] |= (uint16_t)(hand->cards[card].rank << RANK_BITS * card);
    }
    return task;
}

bool task_is_pending(const struct task *task)
{
    return task->done < task->goal;
}

int64_t task_count_hand(struct task *task)
{
    task->done++;
    return (int64_t)task->id << PART_BITS;
}

/* A rank that no card has ends the hand. */
static struct hand unpack(unsigned packed)
{
    int ranks[HAND_MAX];
    int count = 0;
    for (; count < HAND_MAX && (packed & RANK_MASK) - 1 < RANK_MAX; packed >>= RANK_BITS)
        ranks[count++] = (int)(packed & RANK_MASK);
    return hand_of_ranks(ranks, count);
}

/* The hands are those of the chapter that teaches the step, from somewhere among the easiest. */
static struct listed_hand deal_for_skill(int skill, struct random *random, int *cursor)
{
    int chapter = journey_chapter_of_skill(skill);
    const struct pool *pool = &chapter_pools[chapter];
    struct listed_hand next = {.rules = chapters[chapter].rules};
    if (*cursor == 0)
        *cursor = random_below(random, pool->count / 3 + 1);
    for (int tries = 0; tries < pool->count; tries++) {
        next.hand = catalogue_hand(next.rules.cards, pool->hands[(*cursor)++ % pool->count].number);
        if (skills_of_hand(&next.hand, &next.rules) >> skill & 1)
            break;
    }
    next.hand = hand_shuffled(next.hand, random);
    return next;
}

struct listed_hand task_deal(const struct task *task, struct dealer *dealer, int own_level,
                             struct random *random, int *cursor)
{
    if (task->kind == TASK_SKILL)
        return deal_for_skill(task->detail, random, cursor);
    if (task->kind == TASK_LEVEL)
        return (struct listed_hand){
            dealer_deal(dealer, task->detail == NO_LEVEL ? own_level : task->detail, random),
            dealer->levels.rules};
    struct listed_hand next = {unpack(task->picked[task->done]), task->rules};
    next.rules.cards = next.hand.count;
    return next;
}

struct phrase task_text(const struct task *task)
{
    const struct rules *rules = &task->rules;
    struct phrase text = phrase_of("%d %d %d %d", task->id, task->kind, task->detail, task->goal);
    if (task->kind != TASK_PICKED)
        return text;
    phrase_append(&text, " %d %d %d %d", rules->operations, rules->fractions, rules->target,
                  rules->no_negatives);
    for (int i = 0; i < task->goal; i++)
        phrase_append(&text, " %d", task->picked[i]);
    return text;
}

/* A number that is missing or out of range spoils the rest of the text, which becomes NULL. */
static int take_number(const char **text, int least, int most)
{
    char *end = NULL;
    long long number = *text ? strtoll(*text, &end, 10) : 0;
    *text = end != *text && number >= least && number <= most ? end : NULL;
    return *text ? (int)number : least;
}

struct task task_parse(const char *text)
{
    enum { TARGET_MAX = 99 };
    static const int last_details[TASK_KIND_COUNT] = {[TASK_LEVEL] = LEVEL_COUNT,
                                                      [TASK_SKILL] = SKILL_COUNT - 1,
                                                      [TASK_CHAPTER] = CHAPTER_COUNT - 1};
    struct task task = {take_number(&text, 1, INT_MAX)};
    task.kind = (enum task_kind)take_number(&text, 0, TASK_KIND_COUNT - 1);
    task.detail = take_number(&text, 0, last_details[task.kind]);
    task.goal = take_number(&text, 1, task.kind == TASK_PICKED ? HAND_LIST_MAX : TASK_GOAL_MAX);
    if (task.kind == TASK_PICKED) {
        task.rules = RULES_CLASSIC;
        task.rules.operations = take_number(&text, 2, OPERATION_COUNT);
        task.rules.fractions = take_number(&text, 0, 1);
        task.rules.target = take_number(&text, 1, TARGET_MAX);
        task.rules.no_negatives = take_number(&text, 0, 1);
        for (int i = 0; i < task.goal; i++) {
            task.picked[i] = (uint16_t)take_number(&text, 0, UINT16_MAX);
            text = unpack(task.picked[i]).count >= HAND_MIN ? text : NULL;
        }
    }
    return text ? task : (struct task){0};
}
