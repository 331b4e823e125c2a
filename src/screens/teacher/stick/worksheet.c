/* What a worksheet is to be like. It starts from the rules in force, and changes none of them. */
#include "screens/screen.h"
#include "screens/teacher/stick/exports.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_CHOICE = LIST_VERB_COUNT, VERB_SAVE };

/* The settings come first, so that their offsets hold for the whole. */
struct order {
    struct settings settings;
    int paper, pages;
};

static const struct choice level_choice = {SETTING(level),
                                           STRING_LEVEL,
                                           6,
                                           {{1, .sign = "1"},
                                            {2, .sign = "2"},
                                            {3, .sign = "3"},
                                            {4, .sign = "4"},
                                            {5, .sign = "5"},
                                            {SETTING_ANY, STRING_LEVEL_ANY}}};
#define LANGUAGE_OPTION(language, code, name) language, .sign = (name)
static const struct choice language_choice = {
    SETTING(language), STRING_LANGUAGE, LANGUAGE_COUNT, {FOR_EACH_LANGUAGE(LANGUAGE_OPTION)}};
static const struct choice paper_choice = {
    "paper",
    offsetof(struct order, paper),
    STRING_PAPER_SIZE,
    2,
    {{PAPER_A4, .sign = "A4"}, {PAPER_LETTER, .sign = "Letter"}}};
static const struct choice pages_choice = {
    "pages",
    offsetof(struct order, pages),
    STRING_SHEET_COUNT,
    5,
    {{1, .sign = "1"}, {2, .sign = "2"}, {5, .sign = "5"}, {10, .sign = "10"}, {30, .sign = "30"}}};
static const struct choice *const choices[] = {&level_choice,     &pages_choice,    &paper_choice,
                                               &language_choice,  &cards_choice,    &ranks_choice,
                                               &operators_choice, &fractions_choice};

static void enter(void *state, struct context *context)
{
    struct order *order = state;
    *order = (struct order){context->settings, PAPER_A4, 1};
    if (order->settings.level == SETTING_AUTO)
        order->settings.level = SETTING_ANY;
}

static void act(void *state, struct context *context, struct press press)
{
    struct order *order = state;
    const struct settings *settings = &order->settings;
    if (press.verb == VERB_CHOICE) {
        const struct choice *choice = choices[press.argument];
        int *value = (void *)((char *)order + choice->offset);
        *value = choice_next(choice, *value);
    } else if (press.verb == VERB_SAVE) {
        export_worksheet(
            context,
            &(struct worksheet){rules_of_settings(settings),
                                settings->level == SETTING_ANY ? LEVEL_ANY : settings->level,
                                (enum language)settings->language, (enum paper)order->paper,
                                order->pages, (uint64_t)random_below(&context->random, INT_MAX)});
    } else {
        context_go(context, &stick_screen);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    struct button save = button_of(page, "save", STRING_SAVE, SYMBOL_SAVE, VERB_SAVE);
    save.look = BUTTON_MAIN;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_WORKSHEETS), 1, {save}});
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, page_string(page, STRING_TAP_TO_CHANGE));
    for (int i = 0; i < LENGTH(choices); i++) {
        const int *value = (const void *)((const char *)state + choices[i]->offset);
        choice_describe(page, tile_place(page, rest, LENGTH(choices), i), choices[i], *value,
                        (struct action){VERB_CHOICE, i});
    }
}

const struct screen worksheet_screen = {.name = "worksheet",
                                        .state_size = sizeof(struct order),
                                        .locks = true,
                                        .enter = enter,
                                        .describe = describe,
                                        .act = act};
