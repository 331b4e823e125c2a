#include "screens/sounds.h"

void sounds_ask(struct context *context, enum cue_kind kind, int seat)
{
    int volume = context->is_muted ? 0 : context->settings.volume;
    if (kind != CUE_NONE && volume > 0)
        cues_add(&context->cues,
                 (struct cue){(uint8_t)kind, (uint8_t)max_int(seat, 0), (uint8_t)volume});
}

void sounds_follow(struct context *context, const struct events *events)
{
    static const enum cue_kind cues[EVENT_KIND_COUNT] = {
        [EVENT_SELECTED] = CUE_TAP,      [EVENT_MOVED] = CUE_MERGE,
        [EVENT_ZERO] = CUE_REFUSE,       [EVENT_REMAINDER] = CUE_REFUSE,
        [EVENT_NEGATIVE] = CUE_REFUSE,   [EVENT_TAKEN_BACK] = CUE_BACK,
        [EVENT_HINTED] = CUE_HINT,       [EVENT_WON] = CUE_WIN,
        [EVENT_WRONG] = CUE_WRONG,       [EVENT_NO_WAY] = CUE_WIN,
        [EVENT_KEEP_TRYING] = CUE_WRONG, [EVENT_BUZZED] = CUE_BUZZ,
        [EVENT_JOINED] = CUE_MERGE,      [EVENT_PASSED] = CUE_PASS,
        [EVENT_TICK] = CUE_TICK,         [EVENT_TIME_UP] = CUE_WRONG,
        [EVENT_FINISHED] = CUE_FINISH};
    for (const struct event *event = events->all; event < events->all + events->count; event++)
        sounds_ask(context, cues[event->kind], event->seat);
}
