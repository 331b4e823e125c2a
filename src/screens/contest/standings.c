/* The standings of the latest contest, or those who have yet to play. Only the teacher sees them.
 */
#include "screens/contest/look.h"
#include "screens/contest/screens.h"
#include "screens/contest/setup.h"
#include "screens/players.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/export.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_PUPIL = LIST_VERB_COUNT, VERB_WAITING, VERB_EXPORT, VERB_FINAL, VERB_PRIZES };

struct standings_view {
    int page;
    bool shows_waiting;
    int64_t asked_about; /* a pupil */
};

void standings_open(struct context *context)
{
    struct standings_view *view = navigator_push(context, &standings_screen);
    view->shows_waiting = contest_results(context)->count == 0;
}

static void grant(struct context *context)
{
    const struct standings_view *view = navigator_state(context, &standings_screen);
    contest_change(context, CONTEST_GRANT, view->asked_about);
}

static void ask_to_grant(struct standings_view *view, struct context *context,
                         const struct result *result)
{
    const struct roster *roster = &context->school.roster;
    const struct pupil *pupil = roster_pupil(roster, result->pupil);
    if (!pupil)
        return;
    view->asked_about = pupil->id;
    struct message words = {roster->contest.is_open ? STRING_CONTEST_GRANT_ASKED
                                                    : STRING_CONTEST_GRANT_REOPENS,
                            person_in_full(&pupil->person)};
    notice_ask(context, &words, STRING_CONTEST_GRANT, grant);
}

static void act(void *state, struct context *context, struct action action)
{
    struct standings_view *view = state;
    if (action.verb == VERB_LIST_PAGE) {
        view->page = action.argument;
    } else if (action.verb == VERB_WAITING) {
        *view = (struct standings_view){.shows_waiting = !view->shows_waiting};
    } else if (action.verb == VERB_PUPIL) {
        ask_to_grant(view, context, &contest_results(context)->rows[action.argument]);
    } else if (action.verb == VERB_EXPORT) {
        export_to_stick(context, job_export_standings(context_language(context)));
    } else if (action.verb == VERB_FINAL) {
        finalists_open(context);
    } else if (action.verb == VERB_PRIZES) {
        prizes_open(context);
    } else {
        navigator_pop(context);
    }
}

static struct message note_on(const struct standings_view *view, const struct results *results)
{
    if (results->elsewhere)
        return (struct message){STRING_CONTEST_ELSEWHERE, phrase_of_int(results->elsewhere)};
    if (view->shows_waiting || results->count == 0)
        return (struct message){STRING_CONTEST_HAVE_PLAYED, phrase_of_int(results->count),
                                phrase_of_int(results->count + results->waiting)};
    for (int i = 0; i < results->count; i++) {
        if (results->rows[i].played_twice && !results->rows[i].may_start)
            return (struct message){STRING_CONTEST_TWICE};
    }
    return (struct message){STRING_CONTEST_TAP_TO_GRANT};
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct standings_view *view = state;
    const struct results *results = contest_results(context);
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, page_message(page, note_on(view, results)).text);
    struct grid grid = view->shows_waiting ? grid_of(page, rest, (struct size){230, 88},
                                                     results->waiting, view->page)
                                           : results_grid(page, rest, results->count, view->page);
    struct toolbar toolbar = {
        page_string(page,
                    view->shows_waiting ? STRING_CONTEST_YET_TO_PLAY : STRING_CONTEST_STANDINGS),
        4,
        {button_of(page, "waiting", STRING_CONTEST_WAITING, SYMBOL_PEOPLE, VERB_WAITING),
         button_of(page, "export", STRING_CONTEST_EXPORT, SYMBOL_STICK, VERB_EXPORT),
         button_of(page, "final", STRING_CONTEST_FINAL, SYMBOL_TROPHY, VERB_FINAL),
         button_of(page, "certificates", STRING_CONTEST_PRIZES, SYMBOL_STAR, VERB_PRIZES)},
        &grid};
    toolbar.tools[0].control.selected = view->shows_waiting;
    toolbar.tools[1].control.disabled = toolbar.tools[3].control.disabled = results->count == 0;
    toolbar.tools[2].control.disabled = results->count < 2;
    toolbar_describe(page, &toolbar);

    const struct result *rows = results->rows + (view->shows_waiting ? results->count : 0);
    for (int i = grid.first; i < grid.end; i++)
        result_describe(
            page, &context->school.roster, &rows[i],
            (struct control){.rect = results_cell(&grid, i), .action = {VERB_PUPIL, i}});
}

const struct screen standings_screen = {.name = "standings",
                                        .state_size = sizeof(struct standings_view),
                                        .locks = true,
                                        .describe = describe,
                                        .act = act};
