#include "sound/cue.h"

#include <string.h>

void cues_add(struct cues *cues, struct cue cue)
{
    if (cues->count == CUE_CAPACITY)
        memmove(cues->all, cues->all + 1, (size_t)--cues->count * sizeof cue);
    cues->all[cues->count++] = cue;
}

const char *cue_name(struct cue cue)
{
    static const char *const names[CUE_KIND_COUNT] = {
        [CUE_TAP] = "tap",     [CUE_MERGE] = "merge", [CUE_REFUSE] = "refuse",
        [CUE_BACK] = "back",   [CUE_HINT] = "hint",   [CUE_WIN] = "win",
        [CUE_WRONG] = "wrong", [CUE_STAR] = "star",   [CUE_BUZZ] = "buzz",
        [CUE_PASS] = "pass",   [CUE_TICK] = "tick",   [CUE_FINISH] = "finish"};
    return names[cue.kind];
}
