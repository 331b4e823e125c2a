/* The version and what the doctor finds, which the teacher can save to a stick with the log. */
#include "jobs/checkup.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/stick/export.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_SAVE = LIST_VERB_COUNT };

struct checkup {
    struct findings findings; /* none until the doctor has answered */
    int page;
};

static void on_checked(struct context *context, const void *job)
{
    struct checkup *checkup = navigator_state(context, &checkup_screen);
    checkup->findings = ((const struct checkup_job *)job)->findings;
}

void checkup_open(struct context *context)
{
    navigator_push(context, &checkup_screen);
    struct checkup_job job = job_check_up();
    await_job(context, &job.job, sizeof job, on_checked);
}

static void act(void *state, struct context *context, struct action action)
{
    struct checkup *checkup = state;
    if (action.verb == VERB_LIST_PAGE) {
        checkup->page = action.argument;
    } else if (action.verb == VERB_SAVE) {
        export_to_stick(context, job_export_checkup(context_language(context)));
    } else {
        navigator_pop(context);
    }
}

static void describe_line(struct page *page, struct rect rect, const struct checkup_line *line,
                          int place)
{
    static const struct {
        const char *value, *symbol;
        uint32_t colour;
    } verdicts[] = {[CHECKUP_FINE] = {"ok", SYMBOL_TICK, COLOUR_RESULT},
                    [CHECKUP_FAULT] = {"fault", SYMBOL_ALERT, COLOUR_CORAL},
                    [CHECKUP_CURE] = {"cure", SYMBOL_HINT, COLOUR_GOLD}};
    uint32_t colour = verdicts[line->verdict].colour;
    rect = rect_inset(rect, 0, scaled(page, 3));
    page_label(page, phrase_of("finding%d", place).text, rect, line->text,
               verdicts[line->verdict].value);
    page_box(page, rect, scaled(page, 18), COLOUR_PANEL);
    rect = rect_inset(rect, scaled(page, 18), 0);
    struct rect heading = is_portrait(page) ? rect_cut_top(&rect, scaled(page, 52))
                                            : rect_cut_left(&rect, scaled(page, 250));
    page_text(page, rect_cut_left(&heading, scaled(page, 54)), verdicts[line->verdict].symbol,
              (struct lettering){scaled(page, 36), colour, ALIGN_LEFT});
    page_text(
        page, heading,
        page_string(page, line->verdict == CHECKUP_CURE ? STRING_CHECKUP_CURE : line->subject),
        (struct lettering){scaled(page, 29), colour, ALIGN_LEFT});
    prose_paragraph(page, rect, line->text,
                    (struct lettering){scaled(page, 26), COLOUR_PAPER, ALIGN_LEFT});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct checkup *checkup = state;
    const struct findings *findings = &checkup->findings;
    struct rect rest = toolbar_rest(page);
    struct phrase verdict =
        page_filled(page, findings->faults ? STRING_CHECKUP_FAULTS : STRING_CHECKUP_NO_FAULTS,
                    phrase_of_int(findings->faults).text, NULL);
    if (findings->count > 0)
        toolbar_describe_note(page, &rest, verdict.text);
    struct grid grid = grid_of_text(page, rest, (struct size){1200, is_portrait(page) ? 160 : 84},
                                    findings->count, checkup->page);
    struct button save = button_of(page, "save", STRING_SAVE, SYMBOL_SAVE, VERB_SAVE);
    save.look = BUTTON_MAIN;
    struct phrase version = page_filled(page, STRING_VERSION, MAKE24_VERSION, NULL);
    toolbar_describe(page, &(struct toolbar){version.text, 1, {save}, &grid});
    for (int i = grid.first; i < grid.end; i++)
        describe_line(page, grid_cell(&grid, i), &findings->lines[i], i);
}

const struct screen checkup_screen = {.name = "checkup",
                                      .state_size = sizeof(struct checkup),
                                      .locks = true,
                                      .describe = describe,
                                      .act = act};
