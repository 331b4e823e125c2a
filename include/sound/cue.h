/* The short sounds that the game can ask for, and the queue in which they wait to be played. */
#pragma once

#include <stdint.h>

enum cue_kind {
    CUE_NONE,
    CUE_TAP,
    CUE_MERGE,
    CUE_REFUSE,
    CUE_BACK,
    CUE_HINT,
    CUE_WIN,
    CUE_WRONG,
    CUE_STAR,
    CUE_BUZZ,
    CUE_PASS,
    CUE_TICK,
    CUE_FINISH,
    CUE_KIND_COUNT
};

enum { VOLUME_MAX = 3, CUE_CAPACITY = 1024 };

struct cue {
    uint8_t kind;   /* enum cue_kind */
    uint8_t seat;   /* from 0 to 3; each has a pitch of its own */
    uint8_t volume; /* from 1 to VOLUME_MAX */
};

/* A zeroed queue is empty. */
struct cues {
    int count;
    struct cue all[CUE_CAPACITY]; /* oldest first */
};

/* A full queue loses its oldest cue. */
void cues_add(struct cues *cues, struct cue cue);
/* Returns the name that a replay's dump uses. */
const char *cue_name(struct cue cue);
