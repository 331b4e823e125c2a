#include "screens/work/task_view.h"

#include "screens/journey/look.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

struct phrase task_count_phrase(const struct task *task)
{
    return phrase_of("%d/%d", task->done, task->goal);
}

struct phrase task_phrase(const struct page *page, const struct task *task)
{
    if (task->kind == TASK_CHAPTER)
        return page_filled(page, STRING_CHAPTER_NUMBER, phrase_of_int(task->detail + 1).text, NULL);
    if (task->kind == TASK_LEVEL && task->detail != NO_LEVEL)
        return page_filled(page, STRING_LEVEL_NUMBER, phrase_of_int(task->detail).text, NULL);
    return phrase_of("%s", page_string(page, task->kind == TASK_SKILL   ? skill_words(task->detail)
                                             : task->kind == TASK_LEVEL ? STRING_OWN_LEVEL
                                                                        : STRING_PICKED_HANDS));
}

struct button task_chapter_button(const struct page *page, int chapter, int verb,
                                  struct phrase *words)
{
    *words = page_filled(page, STRING_SET_CHAPTER, phrase_of_int(chapter + 1).text, NULL);
    return (struct button){{"set_chapter", words->text, .action = {verb, chapter}}, SYMBOL_FLAG};
}

/* A picture stands beside the count, so that a child who cannot read knows the task again. */
static void describe_face(struct page *page, struct rect rect, const struct task *task,
                          uint32_t ink, uint32_t track, float hop)
{
    int unit = min_int(rect.height, rect.width * 62 / 100);
    rect = rect_around(rect_centre(rect), min_int(rect.width - unit / 4, unit * 5 / 2),
                       unit * 84 / 100);
    struct rect bar = rect_cut_bottom(&rect, max_int(4, unit / 9));
    page_box(page, bar, bar.height, track);
    if (task->done > 0)
        page_box(page,
                 rect_cut_left(&bar, max_int(bar.height, bar.width * task->done / task->goal)),
                 bar.height, ink);
    rect_cut_bottom(&rect, unit / 14);
    page_picture(page, rect_cut_left(&rect, min_int(rect.height, rect.width * 36 / 100)),
                 task->kind == TASK_CHAPTER ? chapter_looks[task->detail].animal : "📝");
    rect_cut_left(&rect, unit / 16);
    if (page_is_legible(page, unit * 22 / 100))
        page_text(page, rect_cut_top(&rect, rect.height * 40 / 100),
                  page_string(page, STRING_MY_TASK),
                  (struct lettering){unit * 22 / 100, ink, ALIGN_CENTRE});
    rect.y -= round_int(hop * (float)unit / 28);
    page_text(page, rect, task_count_phrase(task).text,
              (struct lettering){unit * 38 / 100, ink, ALIGN_CENTRE});
}

void task_describe_button(struct page *page, struct rect rect, const struct task *task, int verb,
                          bool disabled)
{
    struct phrase count = task_count_phrase(task);
    struct control control = {"task",
                              page_string(page, STRING_MY_TASK),
                              count.text,
                              rect,
                              {verb, 0},
                              .disabled = disabled,
                              .rejects_palms = true};
    uint32_t ink = button_describe_filled(page, &control, COLOUR_GOLD);
    /* A bright track would look like a bar that is already full. */
    describe_face(page, rect, task, ink,
                  disabled ? page->palette.panel : colour_between(COLOUR_GOLD, ink, 0.2F), 0);
}

void task_describe_progress(struct page *page, struct rect rect, const struct task *task,
                            int64_t since)
{
    page_label(page, "task", rect, page_string(page, STRING_MY_TASK), task_count_phrase(task).text);
    describe_face(page, rect, task, COLOUR_GOLD, COLOUR_BUTTON,
                  ease_bump(page_progress(page, since, MOTION_SLOW)));
}

void task_describe_done(struct page *page, struct rect area, int64_t since)
{
    const char *words = page_string(page, STRING_TASK_DONE);
    area = rect_around(rect_centre(area), min_int(area.width, area.height * 5), area.height);
    page_label(page, "task_done", area, words, NULL);
    page_box(page, area, area.height / 3, COLOUR_GOLD);
    area = rect_grown(area, -area.height / 7);
    int hop = round_int(ease_bump(page_progress(page, since + MOTION_SLOW, MOTION_SLOW)) *
                        (float)area.height / 4);
    page_picture(page, rect_moved(rect_cut_left(&area, area.height), 0, -hop), "📝");
    page_picture(page, rect_moved(rect_cut_right(&area, area.height), 0, -hop), "✅");
    page_text(page, rect_inset(area, area.height / 8, 0), words,
              (struct lettering){area.height * 55 / 100, COLOUR_INK, ALIGN_CENTRE});
}
