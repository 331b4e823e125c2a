/* The work that a teacher has set one pupil, as a small value. A zeroed task stands for none. */
#pragma once

#include "game/dealer.h"
#include "game/work/hand_list.h"

/* Kinds are stored by number, so new ones go at the end. */
enum task_kind { TASK_LEVEL, TASK_SKILL, TASK_CHAPTER, TASK_PICKED, TASK_KIND_COUNT };
enum { TASK_GOAL_MAX = 99 };

struct task {
    int id; /* positive; the hands that count toward the task carry it */
    enum task_kind kind;
    int detail;     /* a level or NO_LEVEL for the pupil's own, an enum skill, or a chapter */
    int goal, done; /* in hands */
    /* Picked hands share one set of rules. Each has four bits for a rank, the first card lowest. */
    struct rules rules;
    uint16_t picked[HAND_LIST_MAX];
};

/* These tasks have no id until they are set. */
struct task task_of_chapter(int chapter);
struct task task_of_hands(const struct hand_list *list);

bool task_is_pending(const struct task *task);
/* Counts one hand, and returns what to add to that hand's `part` in the records. */
int64_t task_count_hand(struct task *task);

/* Deals the next hand of a pending task that is not a chapter. The dealer and `own_level` are the
 * pupil's. `*cursor` starts at 0, and keeps a hand from coming twice in one sitting. */
struct listed_hand task_deal(const struct task *task, struct dealer *dealer, int own_level,
                             struct random *random, int *cursor);

/* The text is stored, so it must not change. It begins with the id, and leaves out `done`. */
struct phrase task_text(const struct task *task);
/* Any text that is not a task's gives none. */
struct task task_parse(const char *text);
