/* The teacher orders a worksheet here. It starts from the rules in force, and changes none. */
#include "screens/teacher/stick/worksheet.h"

#include <stdio.h>
#include <string.h>

#include "screens/journey/look.h"
#include "screens/screens.h"
#include "screens/teacher/stick/export.h"
#include "screens/teacher/tiles.h"
#include "screens/teacher/typing.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"

enum { VERB_CHOICE = LIST_VERB_COUNT, VERB_TITLE, VERB_SAVE };
enum { ROUND, HANDS, PAGES, CHAPTER, PAPER, LANGUAGE, LEVEL, TILE_COUNT = 12 };

#define HANDS_CHOICE(number) #number, (number), STRING_HAND_COUNT

/* The tiles that are not the worksheet's own are settings. A chapter has rules of its own, so it
 * takes away the tiles from LEVEL on. */
static const struct setting own_tiles[TILE_COUNT] = {
    [ROUND] = {"round",
               0,
               STRING_SHEET_KIND,
               {{"off", false, STRING_SHEET_FOR_PRACTICE}, {"on", true, STRING_SHEET_FOR_CONTEST}}},
    [HANDS] = {"hands",
               0,
               STRING_SHEET_HANDS,
               {{HANDS_CHOICE(6)},
                {HANDS_CHOICE(10)},
                {HANDS_CHOICE(12)},
                {HANDS_CHOICE(20)},
                {HANDS_CHOICE(24)},
                {HANDS_CHOICE(30)},
                {HANDS_CHOICE(50)}}},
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
static const char *const setting_tiles[TILE_COUNT] = {
    [LANGUAGE] = "language", [LEVEL + 1] = "cards", "ranks", "operators", "fractions", "target"};

struct order {
    int own[TILE_COUNT];
    struct settings settings;
    char title[NAME_LIMIT + 1]; /* empty for the usual one */
};

static const struct setting *tile_at(int place)
{
    return setting_tiles[place] ? setting_named(setting_tiles[place]) : &own_tiles[place];
}

static int *value_at(struct order *order, int place)
{
    return setting_tiles[place] ? settings_field(&order->settings, tile_at(place))
                                : &order->own[place];
}

static struct worksheet worksheet_of(const struct order *order)
{
    struct worksheet worksheet = {rules_of_settings(&order->settings),
                                  order->own[LEVEL],
                                  (enum language)order->settings.language,
                                  (enum paper)order->own[PAPER],
                                  order->own[PAGES],
                                  .hands = order->own[HANDS],
                                  .chapter = order->own[CHAPTER],
                                  .is_round = order->own[ROUND]};
    memcpy(worksheet.title, order->title, sizeof worksheet.title);
    return worksheet;
}

void worksheet_open(struct context *context)
{
    *(struct order *)navigator_push(context, &worksheet_screen) =
        (struct order){{[HANDS] = WORKSHEET_PAGE_HANDS,
                        [LEVEL] = context->level > 0 ? context->level : LEVEL_ANY,
                        [PAGES] = 1,
                        [PAPER] = PAPER_A4},
                       context->settings};
}

void worksheet_open_round(struct context *context, const struct rules *rules, int hands)
{
    worksheet_open(context);
    struct order *order = navigator_state(context, &worksheet_screen);
    order->own[ROUND] = true;
    order->own[HANDS] = clamp_int(hands, 1, WORKSHEET_HANDS_MOST);
    order->own[LEVEL] = LEVEL_ANY;
    choices_take_rules(&order->settings, rules);
}

/* The usual title is not kept, so that it goes on following the language and the other tiles. */
static void take_title(struct context *context, const char *text)
{
    struct order *order = navigator_state(context, &worksheet_screen);
    order->title[0] = '\0';
    struct worksheet usual = worksheet_of(order);
    if (strcmp(text, worksheet_title(&usual).text) != 0)
        snprintf(order->title, sizeof order->title, "%s", text);
    navigator_pop(context);
}

static void act(void *state, struct context *context, struct action action)
{
    struct order *order = state;
    struct worksheet worksheet = worksheet_of(order);
    if (action.verb == VERB_CHOICE) {
        int *value = value_at(order, action.argument);
        *value = action.argument == CHAPTER ? (*value + 1) % (CHAPTER_COUNT + 1)
                                            : choice_next(tile_at(action.argument), *value);
    } else if (action.verb == VERB_TITLE) {
        typing_open(context,
                    (struct typing_request){STRING_SHEET_TITLE, NAME_LIMIT, take_title,
                                            .may_be_empty = true},
                    worksheet_title(&worksheet).text);
    } else if (action.verb == VERB_SAVE) {
        worksheet.seed = (uint64_t)random_below(&context->random, INT_MAX);
        export_to_stick(context, job_export_worksheet(context_language(context), &worksheet));
    } else {
        navigator_pop(context);
    }
}

static void describe_chapter(struct page *page, struct rect rect, int chapter)
{
    struct phrase number = phrase_of_int(chapter);
    const char *text = chapter ? number.text : page_string(page, STRING_SHEET_NO_CHAPTER);
    dial_describe(page,
                  &(struct control){"chapter", text, number.text, rect, {VERB_CHOICE, CHAPTER}},
                  STRING_SHEET_CHAPTER, 0, 0);
}

/* The chapter's animal and title stand where the rules were. */
static void describe_chosen(struct page *page, struct rect area, int chapter)
{
    page_box(page, area, scaled(page, 26), lands[chapter / CHAPTERS_A_LAND].palette.panel);
    const char *title = page_string(page, chapter_looks[chapter].title);
    area = rect_around(rect_centre(area), area.width - scaled(page, 40),
                       min_int(area.height - scaled(page, 20), scaled(page, 280)));
    prose_line(page, rect_cut_bottom(&area, scaled(page, 56)), title,
               (struct lettering){scaled(page, 38), COLOUR_PAPER, ALIGN_CENTRE});
    page_picture(page, area, chapter_looks[chapter].animal);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    struct order order = *(const struct order *)state;
    struct worksheet worksheet = worksheet_of(&order);
    struct button title = button_of(page, "rename", STRING_SHEET_TITLE, SYMBOL_PENCIL, VERB_TITLE);
    struct button save = button_of(page, "save", STRING_SAVE, SYMBOL_SAVE, VERB_SAVE);
    save.look = BUTTON_MAIN;
    toolbar_describe(page,
                     &(struct toolbar){page_string(page, STRING_WORKSHEETS), 2, {title, save}});
    struct rect rest = toolbar_rest(page);
    struct message note = {STRING_SHEET_IS_TITLED, worksheet_title(&worksheet)};
    if (!worksheet.chapter)
        rules_are_widened(&worksheet.rules, &note);
    toolbar_describe_note(page, &rest, page_message(page, note).text);
    for (int i = 0; i < (worksheet.chapter ? LEVEL : TILE_COUNT); i++) {
        struct rect rect = tile_place(page, rest, TILE_COUNT, i);
        if (i == CHAPTER)
            describe_chapter(page, rect, worksheet.chapter);
        else
            choice_describe(page, rect, tile_at(i), *value_at(&order, i), false,
                            (struct action){VERB_CHOICE, i});
    }
    if (worksheet.chapter) {
        rect_cut_top(&rest, rect_bottom(tile_place(page, rest, TILE_COUNT, LANGUAGE)) +
                                scaled(page, GAP) - rest.y);
        describe_chosen(page, rest, worksheet.chapter - 1);
    }
}

const struct screen worksheet_screen = {.name = "worksheet",
                                        .state_size = sizeof(struct order),
                                        .locks = true,
                                        .describe = describe,
                                        .act = act};
