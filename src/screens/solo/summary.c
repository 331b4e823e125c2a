/* How a sprint went. */
#include "screens/screen.h"
#include "screens/sign_in.h"
#include "ui/confetti.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_HOME, VERB_AGAIN, VERB_WHO };

struct summary {
    int64_t since;
};

static void enter(void *state, struct context *context)
{
    struct summary *summary = state;
    summary->since = context->now;
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_WHO)
        sign_in_for_solo(context, &sprint_screen);
    else
        context_go(context, press.verb == VERB_HOME ? &home_screen : &sprint_screen);
}

static void describe_figure(struct page *page, struct rect area, const char *name,
                            enum string caption, int figure, uint32_t colour)
{
    struct phrase number = phrase_of_int(figure);
    page_box(page, area, scaled(page, 32), COLOUR_PANEL);
    page_label(page, name, area, number.text, number.text);
    area = rect_grown(area, -scaled(page, 16));
    struct rect line = rect_cut_bottom(&area, min_int(area.height / 3, scaled(page, 64)));
    page_text(page, line, page_string(page, caption),
              (struct lettering){max_int(scaled(page, 30), line.height * 62 / 100), COLOUR_QUIET,
                                 ALIGN_CENTRE});
    page_text(page, area, number.text,
              (struct lettering){min_int(area.height * 95 / 100, scaled(page, 260)), colour,
                                 ALIGN_CENTRE});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct summary *summary = state;
    const struct sprint_result *result = &context->sprint;
    struct rect rest = page_inside(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 820)),
                       min_int(rest.height, scaled(page, 900)));
    bool input_blocked = results_block_input(page, summary->since);
    struct rect title = cut_bar_top(page, &rest);
    if (sign_in_is_offered(context))
        sign_in_describe_button(page, rect_cut_right(&title, title.width * 45 / 100),
                                &context->player, VERB_WHO, input_blocked);
    title_describe(page, title,
                   page_string(page, result->is_best ? STRING_NEW_BEST : STRING_TIME_IS_UP));

    int gap = scaled(page, GAP);
    struct rect bar = rect_cut_bottom(&rest, scaled_control(page, 100));
    struct button buttons[] = {button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME),
                               button_of(page, "again", STRING_AGAIN, SYMBOL_TURN, VERB_AGAIN)};
    buttons[1].look = BUTTON_MAIN;
    for (int i = 0; i < LENGTH(buttons); i++) {
        buttons[i].control.disabled = input_blocked;
        button_describe(page, buttons[i], rect_cell(bar, LENGTH(buttons), 1, gap, i));
    }

    rect_cut_bottom(&rest, 2 * gap);
    struct rect row = rect_cut_bottom(&rest, scaled(page, 150));
    rect_cut_bottom(&rest, gap);
    describe_figure(page, rest, "solved", STRING_HANDS_SOLVED, result->solved, COLOUR_GOLD);
    describe_figure(page, rect_cell(row, 3, 1, gap, 0), "score", STRING_SCORE, result->score,
                    COLOUR_PAPER);
    describe_figure(page, rect_cell(row, 3, 1, gap, 1), "skipped", STRING_HANDS_SKIPPED,
                    result->skipped, COLOUR_PAPER);
    describe_figure(page, rect_cell(row, 3, 1, gap, 2), "best", STRING_BEST, result->best,
                    COLOUR_PAPER);
    if (result->is_best)
        confetti_describe(page, rest, (struct rect){0}, summary->since);
}

const struct screen summary_screen = {.name = "summary",
                                      .state_size = sizeof(struct summary),
                                      .enter = enter,
                                      .describe = describe,
                                      .act = act};
