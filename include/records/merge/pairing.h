/* Decides who is who in a merge: which class or pupil here each of the other device's is, or that
 * they are new, or were deleted here. It writes nothing. See docs/development/merging.md. */
#pragma once

#include "records/merge/kin.h"
#include "records/merge/summary.h"

struct pair {
    enum fate fate;
    int64_t id; /* here, of the living or the deleted; a newcomer keeps their own */
};

struct side {
    struct db *db;
    struct roster roster;
    int64_t roots[CLASS_MAX][CLASS_SIZE_MAX]; /* of the pupils, as kin_root gives them */
};

/* The pairs go by the places in the other device's roster. */
struct pairing {
    struct side here, there;
    struct pair classes[CLASS_MAX];
    struct pair pupils[CLASS_MAX][CLASS_SIZE_MAX];
};

void side_find_roots(struct side *side, const struct kin *kin);
/* Fills the pairs from the two rosters, and adds the doubtful matches to the summary. It fails only
 * for lack of memory. */
bool pairing_decide(struct pairing *pairing, const struct kin *kin, struct merge_summary *summary);
