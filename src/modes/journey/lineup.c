#include "modes/journey/lineup.h"

#include "game/catalogue.h"

/* A newcomer's hands come from this many of the easiest, and each star allows as many more. */
enum { FIRST_REACH = 18 };

struct picker {
    const struct chapter *chapter;
    struct pooled_hand left[CATALOGUE_MAX]; /* easiest first */
    int count;
    struct lineup lineup;
};

static bool suits(const struct picker *picker, int step, struct pooled_hand hand)
{
    const struct pooled_hand *picked = picker->lineup.hands;
    for (int i = 0; i < step && picker->chapter->has_targets; i++) {
        if (picked[i].target == hand.target)
            return false;
    }
    return step >= FIRST_ALONE ||
           (hand.is_plain && (step < GUIDED_HANDS || hand.ending != picked[step - 1].ending));
}

/* Takes the first hand from `start` on that suits the step, or else the first plain one. */
static void pick(struct picker *picker, int step, int start)
{
    int passed = 0;
    while (passed < picker->count &&
           !suits(picker, step, picker->left[(start + passed) % picker->count]))
        passed++;
    int place = (start + passed) % max_int(picker->count, 1);
    while (passed == picker->count && place + 1 < picker->count && !picker->left[place].is_plain)
        place++;
    picker->lineup.hands[step] = picker->left[place];
    for (picker->count--; place < picker->count; place++)
        picker->left[place] = picker->left[place + 1];
}

struct lineup lineup_of(int chapter, int stars, int seed)
{
    const struct pool *pool = &chapter_pools[chapter];
    int plain = 0;
    for (int i = 0; i < pool->count; i++)
        plain += pool->hands[i].is_plain;
    struct picker picker = {&chapters[chapter]};
    for (int i = 0; i < pool->count; i++) {
        if (pool->hands[i].is_plain || stars > 1 || plain < VISIT_STEPS + 3)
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
