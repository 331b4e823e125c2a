/* The teacher sends the best to the final. Others can stand in, since a finalist may be away. */
#include "screens/contest/look.h"
#include "screens/contest/screens.h"
#include "screens/contest/setup.h"
#include "screens/table/final.h"
#include "screens/table/seating.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_PUPIL = LIST_VERB_COUNT, VERB_START };
enum { CANDIDATE_MAX = 8 };

/* The state is a bit for each row of the results that is chosen. */

static int seats_that_fit(const struct context *context)
{
    return seating_fitted((struct seating){FINALIST_MAX}, &context->panel).seats;
}

void finalists_open(struct context *context)
{
    int count = min_int(contest_results(context)->count, seats_that_fit(context));
    *(unsigned *)navigator_push(context, &finalists_screen) = (1U << count) - 1;
}

/* The teacher's screens are left first, so that no child can get back to them. */
static void start(struct context *context, unsigned chosen)
{
    struct player players[FINALIST_MAX];
    int count = 0;
    for (int i = 0; i < CANDIDATE_MAX && count < FINALIST_MAX; i++) {
        const struct pupil *pupil =
            roster_pupil(&context->school.roster, contest_results(context)->rows[i].pupil);
        if (chosen >> i & 1 && pupil)
            players[count++] = (struct player){pupil->id, pupil->person, pupil->progress.animal};
    }
    navigator_go_home(context);
    if (count >= 2)
        final_open(context, &context->school.roster.contest.rules, players, count);
}

static void act(void *state, struct context *context, struct action action)
{
    unsigned *chosen = state;
    if (action.verb == VERB_PUPIL)
        *chosen ^= 1U << action.argument;
    else if (action.verb == VERB_START)
        start(context, *chosen);
    else
        navigator_pop(context);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    unsigned chosen = *(const unsigned *)state;
    const struct results *results = contest_results(context);
    int seats = seats_that_fit(context);
    bool fits = __builtin_popcount(chosen) >= 2 && __builtin_popcount(chosen) <= seats;
    bool was_played = false;
    for (int i = 0; i < results->count; i++)
        was_played |= results->rows[i].final_place > 0;

    struct toolbar toolbar = {page_string(page, STRING_CONTEST_FINAL),
                              1,
                              {button_of(page, "start", STRING_START, SYMBOL_PLAY, VERB_START)}};
    toolbar.tools[0].look = BUTTON_MAIN;
    toolbar.tools[0].control.disabled = !fits;
    toolbar_describe(page, &toolbar);
    struct rect rest = toolbar_rest(page);
    enum string note = seats == 0           ? STRING_CONTEST_NO_SEATS
                       : fits && was_played ? STRING_CONTEST_FINAL_AGAIN
                                            : STRING_CONTEST_FINALISTS;
    toolbar_describe_note(page, &rest,
                          page_filled(page, note, phrase_of_int(seats).text, NULL).text);

    struct grid grid = results_grid(page, rest, min_int(results->count, CANDIDATE_MAX), 0);
    for (int i = 0; i < grid.end; i++)
        result_describe(page, &context->school.roster, &results->rows[i],
                        (struct control){.rect = results_cell(&grid, i),
                                         .action = {VERB_PUPIL, i},
                                         .selected = chosen >> i & 1});
}

const struct screen finalists_screen = {.name = "finalists",
                                        .state_size = sizeof(unsigned),
                                        .locks = true,
                                        .describe = describe,
                                        .act = act};
