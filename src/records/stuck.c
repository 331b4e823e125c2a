#include "records/stuck.h"

#include <string.h>

enum { MISS_BIT = 0x80, FEWEST_MISSES = 5 };

struct latest latest_of_row(sqlite3_stmt *row, int column)
{
    struct latest latest = {0};
    const void *bytes = sqlite3_column_blob(row, column);
    if (bytes) {
        latest.count = min_int(sqlite3_column_bytes(row, column), LATEST_MAX);
        memcpy(latest.hands, bytes, (size_t)latest.count);
    }
    return latest;
}

void latest_add(struct latest *latest, enum outcome outcome, unsigned skills)
{
    if (outcome == OUTCOME_PASSED)
        return;
    if (latest->count == LATEST_MAX)
        memmove(latest->hands, latest->hands + 1, (size_t)--latest->count);
    latest->hands[latest->count++] =
        (unsigned char)(skills | (outcome == OUTCOME_ALONE ? 0 : MISS_BIT));
}

static int count_with(const struct latest *latest, int bits)
{
    int count = 0;
    for (int i = 0; i < latest->count; i++)
        count += (latest->hands[i] & bits) == bits;
    return count;
}

bool latest_is_stuck(const struct latest *latest)
{
    int misses = count_with(latest, MISS_BIT);
    return misses >= FEWEST_MISSES && 2 * misses >= latest->count;
}

int latest_weak_skill(const struct latest *latest)
{
    int misses = count_with(latest, MISS_BIT);
    int weakest = NO_SKILL;
    int most = max_int(1, (misses + 1) / 2);
    /* A tie goes to the later skill, which says more: every fraction is also a division. */
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        int hands = count_with(latest, 1 << skill);
        int missed = count_with(latest, 1 << skill | MISS_BIT);
        if (missed >= most && missed * latest->count >= misses * hands) {
            weakest = skill;
            most = missed;
        }
    }
    return weakest;
}
