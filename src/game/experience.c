#include "game/experience.h"

enum { FEWEST_MISSES = 5, MISS_BIT = 0x80 };

void experience_note_solved(struct experience *experience, const struct hand *hand, int target)
{
    if (hand->count != RULES_CLASSIC.cards || target != RULES_CLASSIC.target)
        return;
    int number = catalogue_number(hand);
    experience->solved[number / 8] |= (uint8_t)(1U << number % 8);
}

void experience_note_older(struct experience *experience, enum outcome outcome, unsigned skills)
{
    if (outcome != OUTCOME_PASSED && experience->recent_count < RECENT_HANDS)
        experience->recent[experience->recent_count++] =
            (uint8_t)(skills | (outcome == OUTCOME_ALONE ? 0 : MISS_BIT));
}

void experience_add_older(struct experience *experience, const struct experience *older)
{
    for (int i = 0; i < LENGTH(older->solved); i++)
        experience->solved[i] |= older->solved[i];
    for (int i = 0; i < older->recent_count && experience->recent_count < RECENT_HANDS; i++)
        experience->recent[experience->recent_count++] = older->recent[i];
}

int experience_solved(const struct experience *experience)
{
    int count = 0;
    for (int i = 0; i < LENGTH(experience->solved); i++)
        count += __builtin_popcount(experience->solved[i]);
    return count;
}

int experience_run(const struct experience *experience)
{
    int run = 0;
    while (run < experience->recent_count && !(experience->recent[run] & MISS_BIT))
        run++;
    return run;
}

static int count_with(const struct experience *experience, int bits)
{
    int count = 0;
    for (int i = 0; i < experience->recent_count; i++)
        count += (experience->recent[i] & bits) == bits;
    return count;
}

bool experience_is_stuck(const struct experience *experience)
{
    int misses = count_with(experience, MISS_BIT);
    return misses >= FEWEST_MISSES && 2 * misses >= experience->recent_count;
}

/* A skill stands out if the most misses called for it, provided that at least half of them did and
 * that hands with this skill went no better than the rest. */
int experience_stuck_on(const struct experience *experience)
{
    int misses = count_with(experience, MISS_BIT);
    int weakest = NO_SKILL;
    int most = (misses + 1) / 2;
    /* A tie goes to the later skill, which says more: every fraction is also a division. */
    for (int skill = 0; skill < SKILL_COUNT && experience_is_stuck(experience); skill++) {
        int hands = count_with(experience, 1 << skill);
        int missed = count_with(experience, 1 << skill | MISS_BIT);
        if (missed >= most && missed * experience->recent_count >= misses * hands) {
            weakest = skill;
            most = missed;
        }
    }
    return weakest;
}
