/* How a task is put to the child, and to the teacher. */
#pragma once

#include "screens/context.h"
#include "ui/widgets.h"

/* Returns text like 7/10. */
struct phrase task_count_phrase(const struct task *task);
/* Says what the task asks, in a few words. */
struct phrase task_phrase(const struct page *page, const struct task *task);

/* Returns the teacher's button `set_chapter`, whose label is kept in `*words`. */
struct button task_chapter_button(const struct page *page, int chapter, int verb,
                                  struct phrase *words);

/* Shows the button `task`, which starts a pending task. */
void task_describe_button(struct page *page, struct rect rect, const struct task *task, int verb,
                          bool disabled);
/* Shows the label `task` while it is being done. Its count hops from `since` on. */
void task_describe_progress(struct page *page, struct rect rect, const struct task *task,
                            int64_t since);
/* Shows the label `task_done`. */
void task_describe_done(struct page *page, struct rect area, int64_t since);
