/* A class at a glance, in list order: who has not played, who is stuck, and on what. */
#include <string.h>

#include "base/parse.h"
#include "jobs/edit.h"
#include "jobs/query.h"
#include "records/calendar.h"
#include "screens/await.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/typing.h"
#include "screens/work/task_view.h"
#include "ui/listing.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_PUPIL = LIST_VERB_COUNT, VERB_FILTER, VERB_ADD, VERB_RENAME, VERB_DELETE };
enum standing { PLAYED, NOT_PLAYED, STUCK, STANDING_COUNT };

static const struct {
    const char *name;
    enum string words;
    uint32_t fill;
} standings[] = {[PLAYED] = {"played", STRING_COUNT_PLAYED, COLOUR_MINT},
                 [NOT_PLAYED] = {"not_played", STRING_COUNT_NOT_PLAYED, COLOUR_PANEL},
                 [STUCK] = {"stuck", STRING_COUNT_STUCK, COLOUR_CORAL}};

struct glance {
    int64_t class_id;
    struct class_stats stats;
    bool is_filtered;
    int page;
};

static struct glance *glance_of(const struct context *context)
{
    return navigator_state(context, &glance_screen);
}

static void on_read(struct context *context, const void *job)
{
    glance_of(context)->stats = ((const struct query *)job)->stats;
}

static void resume(void *state, struct context *context, int64_t away)
{
    (void)away;
    struct query query = job_query(QUERY_CLASS, ((struct glance *)state)->class_id);
    await_contents(context, &query.job, sizeof query, on_read);
}

void glance_open(struct context *context, int64_t class_id)
{
    struct glance *glance = navigator_push(context, &glance_screen);
    glance->class_id = class_id;
    resume(glance, context, 0);
}

static void on_edited(struct context *context, const void *job)
{
    enum edit_kind kind = ((const struct edit *)job)->kind;
    navigator_pop_to(context, kind == EDIT_DELETE_CLASS ? &classes_screen : &glance_screen);
    if (kind == EDIT_ADD_PUPIL) { /* The new pupil is on the last page. */
        glance_of(context)->page = CLASS_SIZE_MAX;
        glance_of(context)->is_filtered = false;
    }
}

static void rename_class(struct context *context, const char *name)
{
    struct edit edit = job_edit(EDIT_RENAME_CLASS, glance_of(context)->class_id, name);
    await_job(context, &edit.job, sizeof edit, on_edited);
}

static void delete_class(struct context *context)
{
    struct edit edit = job_edit(EDIT_DELETE_CLASS, glance_of(context)->class_id, "");
    await_job(context, &edit.job, sizeof edit, on_edited);
}

/* The number is one more than the highest, and as wide, so that 08 is followed by 09. */
static struct person next_in(const struct class_stats *stats)
{
    uint64_t highest = 0;
    int width = 1;
    for (int i = 0; i < stats->count; i++) {
        const char *text = stats->pupils[i].pupil.person.number;
        uint64_t number;
        if (parse_uint64(text, &number) && number >= highest && number < UINT64_MAX) {
            highest = number;
            width = (int)strlen(text);
        }
    }
    struct person person = {0};
    snprintf(person.number, sizeof person.number, "%0*llu", min_int(width, NUMBER_LIMIT),
             (unsigned long long)highest + 1);
    return person;
}

static void add_pupil(struct context *context, const char *name)
{
    struct edit edit = job_edit(EDIT_ADD_PUPIL, glance_of(context)->class_id, "");
    edit.person = next_in(&glance_of(context)->stats);
    snprintf(edit.person.name, sizeof edit.person.name, "%s", name);
    await_job(context, &edit.job, sizeof edit, on_edited);
}

static void act(void *state, struct context *context, struct action action)
{
    struct glance *glance = state;
    switch (action.verb) {
    case VERB_LIST_BACK:
        navigator_pop(context);
        break;
    case VERB_LIST_PAGE:
        glance->page = action.argument;
        break;
    case VERB_PUPIL:
        pupil_open(context, glance->stats.pupils[action.argument].pupil.id);
        break;
    case VERB_FILTER:
        glance->is_filtered = !glance->is_filtered;
        glance->page = 0;
        break;
    case VERB_ADD:
        typing_open(context,
                    (struct typing_request){STRING_NEW_PUPIL_NAME, NAME_LIMIT, add_pupil, true},
                    "");
        break;
    case VERB_RENAME:
        typing_open(context, (struct typing_request){STRING_CLASS_NAME, NAME_LIMIT, rename_class},
                    glance->stats.name);
        break;
    case VERB_DELETE:
        notice_ask(
            context,
            &(struct message){STRING_DELETE_CLASS_ASKED, phrase_of("%s", glance->stats.name)},
            STRING_DELETE, delete_class);
        break;
    }
}

static enum standing standing_of(const struct pupil_stats *stats)
{
    return stats->is_stuck ? STUCK : stats->since_export.hands == 0 ? NOT_PLAYED : PLAYED;
}

/* Shows the key to the tiles' colours, with how many there are of each. */
static void describe_key(struct page *page, const struct class_stats *stats, struct rect *rest)
{
    int counts[STANDING_COUNT] = {0};
    for (int i = 0; i < stats->count; i++)
        counts[standing_of(&stats->pupils[i])]++;
    int height = scaled(page, 36);
    struct rect line = rect_cut_top(rest, height);
    struct rect since = is_portrait(page) ? rect_cut_top(rest, height)
                                          : rect_cut_right(&line, line.width * 42 / 100);
    rect_cut_top(rest, scaled(page, 10));
    struct lettering ink = {scaled(page, 26), COLOUR_PAPER, ALIGN_LEFT};
    for (int i = 0; i < STANDING_COUNT; i++) {
        struct rect cell = rect_cell(line, STANDING_COUNT, 1, 0, i);
        struct phrase count = phrase_of_int(counts[i]);
        enum string words =
            i == NOT_PLAYED && stats->exports > 0 ? STRING_COUNT_NONE_SINCE : standings[i].words;
        struct phrase text = page_filled(page, words, count.text, NULL);
        page_label(page, standings[i].name, cell, text.text, count.text);
        struct rect swatch = rect_grown(rect_cut_left(&cell, height), -height / 7);
        page_box(page, swatch, height / 5, standings[i].fill);
        page_ring(page, swatch, height / 5, scaled(page, 2), COLOUR_UNLIT);
        page_text(page, rect_inset(cell, scaled(page, 4), 0), text.text, ink);
    }
    enum string words = stats->exports == 0             ? STRING_SINCE_THE_START
                        : stats->export_date == NO_DATE ? STRING_SINCE_EXPORT
                                                        : STRING_SINCE_EXPORT_ON;
    struct phrase text = page_filled(page, words, calendar_phrase(stats->export_date).text, NULL);
    page_label(page, "since", since, text.text, NULL);
    page_text(
        page, since, text.text,
        (struct lettering){ink.size, COLOUR_QUIET, is_portrait(page) ? ALIGN_LEFT : ALIGN_RIGHT});
}

static const char *skill_name(int skill)
{
    static const char *const names[SKILL_COUNT] = {[SKILL_DIVISION] = "division",
                                                   [SKILL_TWO_PARTS] = "two_parts",
                                                   [SKILL_LARGE_PRODUCT] = "large_products",
                                                   [SKILL_FRACTION] = "fractions"};
    return skill == NO_SKILL ? "stuck" : names[skill];
}

static struct phrase standing_phrase(const struct page *page, const struct pupil_stats *stats)
{
    int hands = stats->since_export.hands;
    enum string words = stats->is_stuck          ? skill_words(stats->stuck_on)
                        : stats->ever.hands == 0 ? STRING_NOT_PLAYED
                        : hands == 0             ? STRING_NOT_LATELY
                                                 : STRING_HAND_COUNT;
    return page_filled(page, words, phrase_of_int(hands).text, NULL);
}

/* For `dump`, a pupil is their hands since the last export, or what they are stuck on. */
static struct phrase standing_value(const struct pupil_stats *stats)
{
    return stats->is_stuck ? phrase_of("%s", skill_name(stats->stuck_on))
                           : phrase_of_int(stats->since_export.hands);
}

static void describe_pupil(struct page *page, const struct pupil_stats *stats, int place,
                           struct rect rect)
{
    const struct task *task = &stats->pupil.progress.task;
    struct phrase label = person_on_tile(page, &stats->pupil.person);
    struct phrase note = standing_phrase(page, stats);
    page_label(page, phrase_of("standing%d", place).text, rect, note.text, NULL);
    if (task->id) {
        struct phrase count = task_count_phrase(task);
        /* A tick lets the eye find those who have finished. */
        struct phrase shown =
            task_is_pending(task) ? count : phrase_of("%s %s", count.text, SYMBOL_TICK);
        /* The count already says how much a pupil has played, so only being stuck is added. */
        note = stats->is_stuck ? phrase_of("%s · %s", shown.text, note.text)
                               : page_filled(page, STRING_TASK_COUNT, shown.text, NULL);
        page_label(page, phrase_of("task%d", place).text, rect, note.text, count.text);
    }
    tile_describe(page, &(struct tile){{phrase_of("pupil%d", place).text,
                                        label.text,
                                        standing_value(stats).text,
                                        rect,
                                        {VERB_PUPIL, place}},
                                       .note = note.text,
                                       .fill = standings[standing_of(stats)].fill});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct glance *glance = state;
    const struct class_stats *stats = &glance->stats;
    struct rect rest = toolbar_rest(page);
    describe_key(page, stats, &rest);

    int places[CLASS_SIZE_MAX];
    int count = 0;
    for (int i = 0; i < stats->count; i++) {
        if (!glance->is_filtered || standing_of(&stats->pupils[i]) != PLAYED)
            places[count++] = i;
    }
    struct grid grid = grid_of(page, rest, (struct size){195, 88}, count, glance->page);
    for (int i = grid.first; i < grid.end; i++)
        describe_pupil(page, &stats->pupils[places[i]], places[i], grid_cell(&grid, i));

    struct toolbar toolbar = {stats->name,
                              4,
                              {button_of(page, "filter", STRING_TO_CHECK, SYMBOL_EYE, VERB_FILTER),
                               button_of(page, "add", STRING_ADD_PUPIL, SYMBOL_ADD, VERB_ADD),
                               button_of(page, "rename", STRING_RENAME, SYMBOL_PENCIL, VERB_RENAME),
                               button_of(page, "delete", STRING_DELETE, SYMBOL_BIN, VERB_DELETE)},
                              &grid};
    toolbar.tools[0].control.selected = glance->is_filtered;
    toolbar_describe(page, &toolbar);
}

const struct screen glance_screen = {.name = "glance",
                                     .state_size = sizeof(struct glance),
                                     .locks = true,
                                     .resume = resume,
                                     .describe = describe,
                                     .act = act};
