/* The teacher orders a worksheet here. It starts from the rules in force, and changes none. */
#include "screens/teacher/stick/worksheet.h"

#include "jobs/stick_write.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_CHOICE = LIST_VERB_COUNT, VERB_SAVE };
enum { LEVEL, PAGES, PAPER, OWN_COUNT, TILE_COUNT = 9 };

/* The first tiles are the worksheet's own, and the rest are settings. */
static const struct setting own_tiles[OWN_COUNT] = {
    [LEVEL] = {"level",
               0,
               STRING_LEVEL,
               {{NUMBER_CHOICE(1)},
                {NUMBER_CHOICE(2)},
                {NUMBER_CHOICE(3)},
                {NUMBER_CHOICE(4)},
                {NUMBER_CHOICE(5)},
                {"any", LEVEL_ANY, STRING_LEVEL_ANY}}},
    [PAGES] = {"pages",
               0,
               STRING_SHEET_COUNT,
               {{NUMBER_CHOICE(1)},
                {NUMBER_CHOICE(2)},
                {NUMBER_CHOICE(5)},
                {NUMBER_CHOICE(10)},
                {NUMBER_CHOICE(30)}}},
    [PAPER] = {"paper",
               0,
               STRING_PAPER_SIZE,
               {{"a4", PAPER_A4, .sign = "A4"}, {"letter", PAPER_LETTER, .sign = "Letter"}}}};
static const char *const setting_tiles[TILE_COUNT - OWN_COUNT] = {
    "language", "cards", "ranks", "operators", "fractions", "target"};

struct order {
    int own[OWN_COUNT];
    struct settings settings;
};

static const struct setting *tile_at(int place)
{
    return place < OWN_COUNT ? &own_tiles[place] : setting_named(setting_tiles[place - OWN_COUNT]);
}

static int *value_at(struct order *order, int place)
{
    return place < OWN_COUNT ? &order->own[place]
                             : settings_field(&order->settings, tile_at(place));
}

void worksheet_open(struct context *context)
{
    *(struct order *)navigator_push(context, &worksheet_screen) =
        (struct order){{[LEVEL] = context->level > 0 ? context->level : LEVEL_ANY,
                        [PAGES] = 1,
                        [PAPER] = PAPER_A4},
                       context->settings};
}

void worksheet_open_round(struct context *context, const struct rules *rules, int hands)
{
    (void)rules;
    (void)hands;
    worksheet_open(context);
}

static void on_written(struct context *context, const void *job)
{
    notice_tell(context, &((const struct export_job *)job)->done);
}

static void act(void *state, struct context *context, struct action action)
{
    struct order *order = state;
    if (action.verb == VERB_CHOICE) {
        int *value = value_at(order, action.argument);
        *value = choice_next(tile_at(action.argument), *value);
    } else if (action.verb == VERB_SAVE) {
        struct worksheet worksheet = {rules_of_settings(&order->settings),
                                      order->own[LEVEL],
                                      (enum language)order->settings.language,
                                      (enum paper)order->own[PAPER],
                                      order->own[PAGES],
                                      (uint64_t)random_below(&context->random, INT_MAX)};
        struct export_job output = job_export_worksheet(context_language(context), &worksheet);
        await_job(context, &output.stick.job, sizeof output, on_written);
    } else {
        navigator_pop(context);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    struct order order = *(const struct order *)state;
    struct button save = button_of(page, "save", STRING_SAVE, SYMBOL_SAVE, VERB_SAVE);
    save.look = BUTTON_MAIN;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_WORKSHEETS), 1, {save}});
    struct rect rest = toolbar_rest(page);
    struct rules rules = rules_of_settings(&order.settings);
    struct message note = {STRING_TAP_TO_CHANGE};
    rules_are_widened(&rules, &note);
    toolbar_describe_note(page, &rest, page_message(page, note).text);
    for (int i = 0; i < TILE_COUNT; i++)
        choice_describe(page, tile_place(page, rest, TILE_COUNT, i), tile_at(i),
                        *value_at(&order, i), false, (struct action){VERB_CHOICE, i});
}

const struct screen worksheet_screen = {.name = "worksheet",
                                        .state_size = sizeof(struct order),
                                        .locks = true,
                                        .describe = describe,
                                        .act = act};
