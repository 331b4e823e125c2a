#include "modes/journey/lineup.h"

#include "game/catalogue.h"

/* A newcomer's hands come from this many of the easiest, and each star allows as many more. */
enum { FIRST_REACH = 18 };

struct picker {
    const struct chapter *chapter;
    int seed;
    struct pooled_hand left[CATALOGUE_MAX]; /* easiest first */
    int count;
    struct lineup lineup;
};

/* Half of the hands that are played by counting need a −, in an order that cannot be learnt. */
static enum operation sign_wanted(int step, int seed)
{
    static const unsigned orders[] = {0x2A, 0x1A, 0x32, 0x2C, 0x26, 0x16, 0x34};
    return orders[seed % LENGTH(orders)] >> (step - FIRST_ALONE) & 1 ? OPERATION_SUB
                                                                     : OPERATION_ADD;
}

static int fitness(const struct picker *picker, int step, struct pooled_hand hand)
{
    const struct pooled_hand *picked = picker->lineup.hands;
    for (int i = 0; i < step && picker->chapter->has_targets; i++) {
        if (picked[i].target == hand.target)
            return -1;
    }
    if (step >= FIRST_ALONE)
        return picker->chapter->is_counting && hand.ending == sign_wanted(step, picker->seed);
    /* The last guided hand shows another side of the idea, if there is one. */
    int shown = step < GUIDED_HANDS      ? hand.idea
                : hand.idea < IDEA_PLAIN ? 0
                                         : 1 + (hand.ending != picked[step - 1].ending);
    return 2 * shown + !hand.has_twins;
}

/* Takes the first of the fittest hands, from `start` on. */
static void pick(struct picker *picker, int step, int start)
{
    int place = start;
    for (int i = 1; i < picker->count; i++) {
        int other = (start + i) % picker->count;
        if (fitness(picker, step, picker->left[other]) > fitness(picker, step, picker->left[place]))
            place = other;
    }
    picker->lineup.hands[step] = picker->left[place];
    for (picker->count--; place < picker->count; place++)
        picker->left[place] = picker->left[place + 1];
}

struct lineup lineup_of(int chapter, int stars, int seed)
{
    const struct pool *pool = &chapter_pools[chapter];

    struct picker picker = {&chapters[chapter], seed};
    for (int i = 0; i < pool->count; i++) {
        if (pool->hands[i].idea >= IDEA_PLAIN || stars > 1 || pool->plain < VISIT_STEPS + 3)
            picker.left[picker.count++] = pool->hands[i];
    }
    for (int step = 0; step < FIRST_ALONE; step++)
        pick(&picker, step, 0);

    /* Each hand comes from its own band, of those that are left when its turn comes. */
    bool is_narrow = stars < STARS_MAX && !chapters[chapter].is_counting;
    int band = (is_narrow ? min_int(picker.count, FIRST_REACH * max_int(stars, 1)) : picker.count) /
               ALONE_HANDS;
    struct random random = random_from_seed((uint64_t)seed);
    for (int i = 0; i < ALONE_HANDS; i++)
        pick(&picker, FIRST_ALONE + i, i * (band - 1) + random_below(&random, band));
    return picker.lineup;
}
