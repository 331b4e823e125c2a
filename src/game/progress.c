#include "game/progress.h"

#include <string.h>

#include "game/catalogue.h"

/* Waits are counted in hands. The first is long enough to forget the answer, and a second miss
 * waits longer. However many comebacks are due, new hands come between them. */
enum { FIRST_WAIT = 4, SECOND_WAIT = 15, WAIT_BETWEEN = 3 };

struct progress progress_start(void)
{
    return (struct progress){.ladder = ladder_start()};
}

int progress_level(const struct progress *progress)
{
    return progress->fixed_level ? progress->fixed_level : ladder_level(progress->ladder);
}

int progress_level_played(const struct progress *progress)
{
    return progress->played_level && !progress->fixed_level ? progress->played_level
                                                            : progress_level(progress);
}

void progress_note_level(struct progress *progress, int asked, int of_hand, bool missed)
{
    int level = progress_level_played(progress);
    if (asked != NO_LEVEL)
        level = asked;
    else if (of_hand != NO_LEVEL)
        level += missed ? -(of_hand < level) : of_hand > level;
    progress->played_level = level;
}

void progress_fix_level(struct progress *progress, int level)
{
    if (level == 0 && progress->fixed_level) {
        progress->ladder = ladder_start_at(progress->fixed_level);
        progress->played_level = progress->fixed_level;
    }
    progress->fixed_level = level;
}

void progress_set_task(struct progress *progress, const struct task *task)
{
    progress->task = *task;
    if (task->kind == TASK_CHAPTER)
        progress->journey.places[task->detail] = 0;
}

static void drop_comeback(struct progress *progress, int index)
{
    memmove(&progress->comebacks[index], &progress->comebacks[index + 1],
            (size_t)(--progress->comeback_count - index) * sizeof(struct comeback));
}

void progress_note_hand(struct progress *progress, const struct hand *hand, int target, bool missed)
{
    int wait = FIRST_WAIT;
    for (int i = progress->comeback_count - 1; i >= 0; i--) {
        struct comeback *comeback = &progress->comebacks[i];
        comeback->wait = max_int(0, comeback->wait - 1);
        if (comeback->target == target && hands_have_same_ranks(&comeback->hand, hand)) {
            drop_comeback(progress, i);
            wait = SECOND_WAIT;
        }
    }
    if (missed && progress->comeback_count == COMEBACK_MAX)
        drop_comeback(progress, 0);
    if (missed)
        progress->comebacks[progress->comeback_count++] = (struct comeback){*hand, wait, target};
}

int comeback_level(const struct comeback *comeback, const struct levels *levels)
{
    const struct hand *hand = &comeback->hand;
    bool is_in_play = comeback->target == levels->rules.target &&
                      hand->count == levels->rules.cards &&
                      catalogue_number(hand) < catalogue_size(&levels->rules);
    return is_in_play ? levels_of_hand(levels, hand) : NO_LEVEL;
}

static bool is_due(const struct comeback *comeback, const struct levels *levels, int fixed_level)
{
    int level = comeback_level(comeback, levels);
    return comeback->wait == 0 && level != NO_LEVEL &&
           (!fixed_level || level == levels->merged_into[fixed_level]);
}

bool progress_deal_comeback(struct progress *progress, const struct levels *levels,
                            struct random *random, struct hand *hand)
{
    struct comeback *end = progress->comebacks + progress->comeback_count;
    struct comeback *due = progress->comebacks;
    while (due < end && !is_due(due, levels, progress->fixed_level))
        due++;
    if (due == end)
        return false;
    *hand = hand_shuffled(due->hand, random);
    for (struct comeback *comeback = progress->comebacks; comeback < end; comeback++)
        comeback->wait = max_int(comeback->wait, WAIT_BETWEEN);
    return true;
}
