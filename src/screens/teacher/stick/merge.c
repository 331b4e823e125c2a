/* Shows what another device's backup would add, and adds it if the teacher agrees. */
#include <inttypes.h>
#include <stdio.h>

#include "jobs/stick_read.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_MERGE = LIST_VERB_COUNT };

struct merge {
    char file[FOUND_PATH_CAPACITY];
    bool is_read;
    struct merge_summary summary;
    int page;
};

static void on_previewed(struct context *context, const void *job)
{
    struct merge *merge = navigator_state(context, &merge_screen);
    merge->summary = ((const struct merge_job *)job)->summary;
    merge->is_read = true;
}

void merge_open(struct context *context, const char *file)
{
    struct merge *merge = navigator_push(context, &merge_screen);
    snprintf(merge->file, sizeof merge->file, "%s", file);
    struct merge_job preview = job_merge_backup(file, true);
    await_contents(context, &preview.backup.stick.job, sizeof preview, on_previewed);
}

/* The list of backups stays open, since the next device's is often on the same stick. */
static void on_merged(struct context *context, const void *job)
{
    const struct merge_summary *summary = &((const struct merge_job *)job)->summary;
    navigator_pop(context);
    notice_tell(context, &(struct message){STRING_MERGED, phrase_of("%" PRId64, summary->hands)});
}

/* Jobs are done in order, so the records have all that was played. Progress that stayed marked as
 * changed would be carried over what the merge brings. */
static void trust_the_records(struct school *school)
{
    for (int i = 0; i < school->roster.count && !school->failing; i++) {
        for (int k = 0; k < school->roster.classes[i].count; k++)
            school->roster.classes[i].pupils[k].has_changed = false;
    }
}

static void act(void *state, struct context *context, struct action action)
{
    struct merge *merge = state;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_LIST_PAGE) {
        merge->page = action.argument;
    } else {
        trust_the_records(&context->school);
        struct merge_job job = job_merge_backup(merge->file, false);
        await_job(context, &job.backup.stick.job, sizeof job, on_merged);
    }
}

static void describe_line(struct page *page, struct rect cell, struct summary_line line, int index)
{
    static const char *const kinds[] = {
        [LINE_CLASS] = "class", [LINE_DOUBT] = "doubt", [LINE_REMARK] = "remark"};
    struct error words = page_message(page, line.words);
    page_label(page, phrase_of("line%d", index).text, cell, words.text,
               line.kind == LINE_CLASS ? line.detail.text : kinds[line.kind]);
    cell = rect_inset(cell, 0, scaled(page, 3));
    if (line.kind == LINE_CLASS)
        page_box(page, cell, scaled(page, 16), COLOUR_PANEL);
    cell = rect_inset(cell, scaled(page, 20), scaled(page, 2));
    if (line.kind == LINE_CLASS) {
        struct rect name = is_portrait(page) ? rect_cut_top(&cell, cell.height * 54 / 100)
                                             : rect_cut_left(&cell, cell.width / 2);
        prose_line(page, name, words.text,
                   (struct lettering){scaled(page, 34), COLOUR_PAPER, ALIGN_LEFT});
        prose_line(page, cell, line.detail.text,
                   (struct lettering){scaled(page, 28), COLOUR_RESULT,
                                      is_portrait(page) ? ALIGN_LEFT : ALIGN_RIGHT});
        return;
    }
    uint32_t ink = line.kind == LINE_DOUBT ? COLOUR_GOLD : COLOUR_QUIET;
    struct rect mark = rect_cut_left(&cell, scaled(page, 48));
    if (line.kind == LINE_DOUBT)
        page_text(page, mark, SYMBOL_ALERT, (struct lettering){scaled(page, 32), ink, ALIGN_LEFT});
    prose_paragraph(page, cell, words.text, (struct lettering){scaled(page, 28), ink, ALIGN_LEFT});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct merge *merge = state;
    const struct merge_summary *summary = &merge->summary;
    if (!merge->is_read) {
        toolbar_describe(page, &(struct toolbar){page_string(page, STRING_MERGE)});
        return;
    }
    struct rect rest = toolbar_rest(page);
    struct size least = {1000, is_portrait(page) ? 96 : 72};
    int lines = summary_line_count(summary);
    int headline_height = scaled(page, is_portrait(page) ? 110 : 64);
    /* A short summary stands in the middle, under a picture. */
    int picture_height = scaled(page, 170);
    int height = picture_height + headline_height + lines * scaled(page, least.height);
    if (height <= rest.height) {
        rest = rect_around(rect_centre(rest), rest.width, height);
        page_text(page, rect_cut_top(&rest, picture_height),
                  summary->has_news ? SYMBOL_SAVE : SYMBOL_TICK,
                  (struct lettering){scaled(page, 130), COLOUR_RESULT, ALIGN_CENTRE});
    }
    struct rect top = rect_cut_top(&rest, headline_height);
    struct phrase hands = phrase_of("%" PRId64, summary->hands);
    struct phrase headline = page_filled(page,
                                         !summary->has_news ? STRING_MERGE_NOTHING_NEW
                                         : summary->hands   ? STRING_MERGE_WILL_ADD
                                                            : STRING_MERGE_NO_HANDS,
                                         hands.text, NULL);
    page_label(page, "summary", top, headline.text, summary->has_news ? hands.text : "nothing");
    prose_paragraph(page, top, headline.text,
                    (struct lettering){scaled(page, 34), COLOUR_PAPER, ALIGN_CENTRE});

    struct grid grid = grid_of_text(page, rest, least, lines, merge->page);
    for (int i = grid.first; i < grid.end; i++)
        describe_line(page, grid_cell(&grid, i),
                      summary_line(summary, i, context_language(context)), i);

    struct button button =
        button_rejecting_palms(button_of(page, "merge", STRING_MERGE, SYMBOL_TICK, VERB_MERGE));
    button.look = BUTTON_MAIN;
    struct phrase title = page_filled(page, summary->device[0] ? STRING_MERGE_FROM : STRING_MERGE,
                                      summary->device, NULL);
    toolbar_describe(page, &(struct toolbar){title.text, summary->has_news, {button}, &grid});
}

const struct screen merge_screen = {.name = "merge",
                                    .state_size = sizeof(struct merge),
                                    .locks = true,
                                    .describe = describe,
                                    .act = act};
