#include "records/stuck.h"

#include <string.h>

enum { MISS_BIT = 0x80, FEWEST_MISSES = 5 };

struct recent recent_of_row(sqlite3_stmt *row, int column)
{
    struct recent recent = {0};
    const void *bytes = sqlite3_column_blob(row, column);
    if (bytes) {
        recent.count = min_int(sqlite3_column_bytes(row, column), RECENT_HANDS);
        memcpy(recent.hands, bytes, (size_t)recent.count);
    }
    return recent;
}

void recent_add(struct recent *recent, enum outcome outcome, unsigned skills)
{
    if (outcome == OUTCOME_PASSED)
        return;
    if (recent->count == RECENT_HANDS)
        memmove(recent->hands, recent->hands + 1, (size_t)--recent->count);
    recent->hands[recent->count++] =
        (unsigned char)(skills | (outcome == OUTCOME_ALONE ? 0 : MISS_BIT));
}

static int count_with(const struct recent *recent, int bits)
{
    int count = 0;
    for (int i = 0; i < recent->count; i++)
        count += (recent->hands[i] & bits) == bits;
    return count;
}

bool recent_is_stuck(const struct recent *recent)
{
    int misses = count_with(recent, MISS_BIT);
    return misses >= FEWEST_MISSES && 2 * misses >= recent->count;
}

int recent_weak_skill(const struct recent *recent)
{
    int misses = count_with(recent, MISS_BIT);
    int weakest = NO_SKILL;
    int most = max_int(1, (misses + 1) / 2);
    /* A tie goes to the later skill, which says more: every fraction is also a division. */
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        int hands = count_with(recent, 1 << skill);
        int missed = count_with(recent, 1 << skill | MISS_BIT);
        if (missed >= most && missed * recent->count >= misses * hands) {
            weakest = skill;
            most = missed;
        }
    }
    return weakest;
}
