/* The teacher says how many of each prize there are, and saves the certificates. */
#include <stdlib.h>

#include "screens/contest/look.h"
#include "screens/contest/screens.h"
#include "screens/contest/setup.h"
#include "screens/teacher/stick/export.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"

enum { VERB_FEWER = LIST_VERB_COUNT, VERB_MORE, VERB_PAPER, VERB_SAVE };

struct awards {
    struct prizes prizes;
    enum paper paper;
    int deserving, ranks[CLASS_MAX * CLASS_SIZE_MAX]; /* best first */
};

static int compare_ints(const void *first, const void *second)
{
    int a = *(const int *)first;
    int b = *(const int *)second;
    return (a > b) - (a < b);
}

/* A pupil who has solved nothing and played no final gets no prize. */
static void rank_deserving(struct awards *awards, const struct results *results)
{
    for (const struct result *row = results->rows; row < results->rows + results->count; row++) {
        if (row->solved > 0 || row->final_place > 0)
            awards->ranks[awards->deserving++] = prize_rank(row);
    }
    qsort(awards->ranks, (size_t)awards->deserving, sizeof *awards->ranks, compare_ints);
}

/* Ties can make more of one prize than was asked for, and so fewer of the next. */
static int count_winners(const struct awards *awards, int prize)
{
    int count = 0;
    for (int i = 0, ahead = 0; i < awards->deserving; i++) {
        if (awards->ranks[i] != awards->ranks[ahead])
            ahead = i;
        count += prize_after(ahead, awards->prizes) == prize;
    }
    return count;
}

/* The prizes start at a tenth, a fifth and three tenths of those who played. */
void prizes_open(struct context *context)
{
    struct awards *awards = navigator_push(context, &prizes_screen);
    int played = contest_results(context)->count;
    awards->paper = PAPER_A4;
    rank_deserving(awards, contest_results(context));
    int left = awards->deserving;
    for (int i = 0; i < PRIZE_COUNT; i++) {
        awards->prizes.counts[i] = min_int(left, max_int(1, (played * (i + 1) + 5) / 10));
        left -= awards->prizes.counts[i];
    }
}

static void act(void *state, struct context *context, struct action action)
{
    struct awards *awards = state;
    if (action.verb == VERB_FEWER || action.verb == VERB_MORE) {
        awards->prizes.counts[action.argument] += action.verb == VERB_MORE ? 1 : -1;
    } else if (action.verb == VERB_PAPER) {
        awards->paper = awards->paper == PAPER_A4 ? PAPER_LETTER : PAPER_A4;
    } else if (action.verb == VERB_SAVE) {
        export_to_stick(context, job_export_certificates(context_language(context), awards->prizes,
                                                         awards->paper));
    } else {
        navigator_pop(context);
    }
}

static void describe_step(struct page *page, struct rect rect, int prize, int verb, bool enabled)
{
    bool is_more = verb == VERB_MORE;
    struct phrase name = phrase_of("%s%d", is_more ? "more" : "fewer", prize + 1);
    button_describe_wordless(page,
                             (struct button){{name.text, is_more ? "+" : "−",
                                              .action = {verb, prize}, .disabled = !enabled},
                                             is_more ? SYMBOL_ADD : SYMBOL_SUB},
                             rect);
}

/* The row after the prizes is of those who are left. */
static void describe_row(struct page *page, struct rect row, int prize, int count, int winners,
                         bool has_more)
{
    static const enum string titles[] = {STRING_CONTEST_FIRST, STRING_CONTEST_SECOND,
                                         STRING_CONTEST_THIRD, STRING_CONTEST_TOOK_PART};
    static const char *const pictures[] = {"🥇", "🥈", "🥉", "🏅"};
    page_box(page, row, scaled(page, 26), COLOUR_PANEL);
    int side = scaled_control(page, BAR_HEIGHT);
    row = rect_around(rect_centre(row), row.width - scaled(page, 28), side);
    struct rect more = rect_cut_right(&row, side);
    struct rect number = rect_cut_right(&row, scaled(page, 120));
    struct rect fewer = rect_cut_right(&row, side);
    rect_cut_right(&row, scaled(page, GAP));
    if (prize < PRIZE_COUNT) {
        describe_step(page, fewer, prize, VERB_FEWER, count > 0);
        describe_step(page, more, prize, VERB_MORE, has_more);
    }
    struct phrase text = phrase_of_int(count);
    page_label(page, phrase_of("prize%d", prize + 1).text, number, text.text, text.text);
    page_text(page, number, text.text,
              (struct lettering){scaled(page, 54), COLOUR_PAPER, ALIGN_CENTRE});
    page_picture(page, rect_grown(cut_square_left(page, &row), -scaled(page, 4)), pictures[prize]);
    if (winners != count) {
        struct phrase number_won = phrase_of_int(winners);
        struct phrase tied = page_filled(page, STRING_CONTEST_WITH_TIES, number_won.text, NULL);
        struct rect line = rect_cut_bottom(&row, row.height * 42 / 100);
        page_label(page, phrase_of("tied%d", prize + 1).text, line, tied.text, number_won.text);
        prose_line(page, line, tied.text,
                   (struct lettering){scaled(page, 30), COLOUR_GOLD, ALIGN_LEFT});
    }
    prose_line(page, row, page_string(page, titles[prize]),
               (struct lettering){scaled(page, 40), COLOUR_PAPER, ALIGN_LEFT});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct awards *awards = state;
    const char *paper = awards->paper == PAPER_A4 ? "A4" : "Letter";
    struct toolbar toolbar = {page_string(page, STRING_CONTEST_PRIZES),
                              2,
                              {{{"paper", paper, paper, .action = {VERB_PAPER, 0}}, SYMBOL_SHEET},
                               button_of(page, "save", STRING_SAVE, SYMBOL_STICK, VERB_SAVE)}};
    toolbar.tools[1].look = BUTTON_MAIN;
    toolbar_describe(page, &toolbar);
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, page_string(page, STRING_CONTEST_PRIZES_NOTE));
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 860)),
                       min_int(rest.height, scaled(page, 680)));
    int asked = 0;
    for (int i = 0; i < PRIZE_COUNT; i++)
        asked += awards->prizes.counts[i];
    int left = contest_results(context)->count;
    for (int i = 0; i <= PRIZE_COUNT; i++) {
        int winners = i < PRIZE_COUNT ? count_winners(awards, i) : left;
        left -= winners;
        describe_row(page, rect_cell(rest, 1, PRIZE_COUNT + 1, scaled(page, 10), i), i,
                     i < PRIZE_COUNT ? awards->prizes.counts[i] : winners, winners,
                     asked < awards->deserving);
    }
}

const struct screen prizes_screen = {.name = "prizes",
                                     .state_size = sizeof(struct awards),
                                     .locks = true,
                                     .describe = describe,
                                     .act = act};
