/* A class at a glance, in list order: who has not played, who is stuck, and on what. */
#include <string.h>

#include "records/calendar.h"
#include "screens/errand.h"
#include "screens/players.h"
#include "screens/screen.h"
#include "screens/teacher/edits.h"
#include "screens/teacher/wording.h"
#include "ui/listing.h"
#include "ui/prose.h"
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
    struct class_stats stats;
    bool is_filtered;
    int page;
};

struct reading {
    struct errand errand;
    int64_t class_id;
    struct class_stats stats;
};

static bool read_stats(void *self, struct store *store, struct message *message)
{
    struct reading *reading = self;
    return stats_of_class(store, reading->class_id, &reading->stats, message);
}

static void on_read(const void *self, void *state, struct context *context)
{
    (void)context;
    ((struct glance *)state)->stats = ((const struct reading *)self)->stats;
}

static void resume(void *state, struct context *context, int64_t away)
{
    (void)state;
    (void)away;
    struct reading reading = {{{read_stats}, on_read, &classes_screen}, context->desk.class_id};
    errand_await(context, &reading.errand, sizeof reading);
}

/* A pupil who has just been added is on the last page. */
static void enter(void *state, struct context *context)
{
    ((struct glance *)state)->page = context->desk.pupil_id == NOBODY ? 0 : CLASS_SIZE_MAX;
    resume(state, context, 0);
}

static void act(void *state, struct context *context, struct press press)
{
    struct glance *glance = state;
    switch (press.verb) {
    case VERB_LIST_BACK:
        context_go_back(context, &classes_screen);
        break;
    case VERB_LIST_PAGE:
        glance->page = press.argument;
        break;
    case VERB_PUPIL:
        context->desk.pupil_id = glance->stats.pupils[press.argument].pupil.id;
        context_go(context, &pupil_screen);
        break;
    case VERB_FILTER:
        glance->is_filtered = !glance->is_filtered;
        glance->page = 0;
        break;
    case VERB_ADD:
        edit_add_pupil(context);
        break;
    case VERB_RENAME:
        edit_rename_class(context);
        break;
    case VERB_DELETE:
        edit_delete_class(context);
        break;
    }
}

static enum standing standing_of(const struct pupil_stats *stats)
{
    return stats->is_stuck ? STUCK : stats->since_export.hands == 0 ? NOT_PLAYED : PLAYED;
}

/* The key to the tiles' colours, with how many there are of each. */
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
        struct phrase text = page_filled(page, standings[i].words, count.text, NULL);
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

static void describe_pupil(struct page *page, const struct pupil_stats *stats, int place,
                           struct rect rect)
{
    const struct person *person = &stats->pupil.person;
    struct phrase label = person_label(page, person);
    /* A long number would crowd the name out. */
    if (person_has_drawable_name(page, person) && person->number[0] && strlen(person->number) <= 3)
        label = person_in_full(person);
    tile_describe(page, &(struct tile){{phrase_of("pupil%d", place).text,
                                        label.text,
                                        standing_value(stats).text,
                                        rect,
                                        {VERB_PUPIL, place}},
                                       .note = standing_phrase(page, stats).text,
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
                                     .enter = enter,
                                     .resume = resume,
                                     .describe = describe,
                                     .act = act};
