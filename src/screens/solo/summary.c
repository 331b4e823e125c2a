/* The screen that tells how a sprint went. */
#include "modes/solo.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/work/task_view.h"
#include "screens/work/turn.h"
#include "ui/animals.h"
#include "ui/confetti.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_HOME, VERB_AGAIN, VERB_WHO, VERB_TASK };

struct summary {
    int solved, skipped, score, best;
    bool is_best;
    int64_t since;
};

void summary_open(struct context *context, const struct solo *sprint, int best)
{
    struct summary *summary = navigator_push(context, &summary_screen);
    *summary = (struct summary){sprint->solved, sprint->skipped, sprint->score,
                                best,           sprint->is_best, context->now};
}

int64_t summary_since(const struct context *context)
{
    return ((const struct summary *)navigator_state(context, &summary_screen))->since;
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    if (action.verb == VERB_WHO)
        sign_in_open(context, sprint_open);
    else if (action.verb != VERB_HOME && turn_is_up(context))
        turn_done_open(context, sprint_open);
    else if (action.verb == VERB_TASK)
        task_open(context);
    else if (action.verb == VERB_AGAIN)
        sprint_open(context);
    else
        navigator_go_home(context);
}

static void describe_stat(struct page *page, struct rect area, const char *name,
                          enum string caption, int value, uint32_t colour)
{
    struct phrase number = phrase_of_int(value);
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

/* The count stands between the child's animal and its prize, or under them in portrait. */
static void describe_result(struct page *page, const struct summary *summary, struct rect area,
                            int animal)
{
    page_box(page, area, scaled(page, 32), COLOUR_FESTIVE);
    area = rect_grown(area, -scaled(page, 16));
    struct rect pictures = is_portrait(page) ? rect_cut_top(&area, area.height * 45 / 100) : area;
    int columns = is_portrait(page) ? 2 : 3;
    int side = min_int(pictures.height, scaled(page, 230));
    animal_describe(
        page, rect_around(rect_centre(rect_cell(pictures, columns, 1, 0, 0)), side, side), animal);
    page_picture(
        page, rect_around(rect_centre(rect_cell(pictures, columns, 1, 0, columns - 1)), side, side),
        summary->is_best ? "🏆" : "⏱");
    describe_stat(page, is_portrait(page) ? area : rect_cell(area, columns, 1, 0, 1), "solved",
                  STRING_HANDS_SOLVED, summary->solved, COLOUR_GOLD);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct summary *summary = state;
    struct rect rest = page_inside(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 1040)),
                       min_int(rest.height, scaled(page, 1100)));
    bool input_blocked = results_block_input(page, summary->since);
    struct rect title = cut_bar_top(page, &rest);
    if (players_can_sign_in(context))
        player_describe_button(page, rect_cut_right(&title, title.width * 45 / 100), context,
                               VERB_WHO, input_blocked);
    title_describe(page, title,
                   page_string(page, summary->is_best ? STRING_NEW_BEST : STRING_TIME_IS_UP));

    int gap = scaled(page, GAP);
    struct rect bar = rect_cut_bottom(&rest, scaled_control(page, 100));
    struct button buttons[] = {button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME),
                               button_of(page, "again", STRING_AGAIN, SYMBOL_TURN, VERB_AGAIN)};
    const struct task *task = &solo_progress(context)->task;
    int cells = LENGTH(buttons) + task_is_pending(task);
    if (task_is_pending(task))
        task_describe_button(page, rect_cell(bar, cells, 1, gap, cells - 1), task, VERB_TASK,
                             input_blocked);
    else
        buttons[1].look = BUTTON_MAIN;
    for (int i = 0; i < LENGTH(buttons); i++) {
        buttons[i].control.disabled = input_blocked;
        button_describe(page, buttons[i], rect_cell(bar, cells, 1, gap, i));
    }

    rect_cut_bottom(&rest, 2 * gap);
    struct rect row = rect_cut_bottom(&rest, scaled(page, 150));
    rect_cut_bottom(&rest, gap);
    describe_result(page, summary, rest, solo_progress(context)->animal);
    page_box(page, row, scaled(page, 32), COLOUR_PANEL);
    describe_stat(page, rect_cell(row, 3, 1, gap, 0), "score", STRING_SCORE, summary->score,
                  COLOUR_PAPER);
    describe_stat(page, rect_cell(row, 3, 1, gap, 1), "skipped", STRING_HANDS_SKIPPED,
                  summary->skipped, COLOUR_PAPER);
    describe_stat(page, rect_cell(row, 3, 1, gap, 2), "best", STRING_BEST, summary->best,
                  COLOUR_PAPER);
    if (summary->is_best)
        confetti_describe(page, rest, (struct rect){0}, summary->since);
}

const struct screen summary_screen = {.name = "summary",
                                      .state_size = sizeof(struct summary),
                                      .for_one_player = true,
                                      .describe = describe,
                                      .act = act};
