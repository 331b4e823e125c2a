/* Two screens of settings. A change holds at once, and is kept. */
#include "screens/keeping.h"
#include "screens/screen.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/theme.h"

enum { VERB_CHOICE = LIST_VERB_COUNT };
enum { CHOICE_COUNT = 6 };

static const struct choice deals_choice = {
    SETTING(deals),
    STRING_DEALS,
    2,
    {{DEALS_SOLVABLE, STRING_DEALS_SOLVABLE}, {DEALS_ANY, STRING_DEALS_ANY}}};
static const struct choice level_choice = {SETTING(level),
                                           STRING_LEVEL,
                                           7,
                                           {{SETTING_AUTO, STRING_LEVEL_AUTO},
                                            {1, .sign = "1"},
                                            {2, .sign = "2"},
                                            {3, .sign = "3"},
                                            {4, .sign = "4"},
                                            {5, .sign = "5"},
                                            {SETTING_ANY, STRING_LEVEL_ANY}}};
static const struct choice *const rules[CHOICE_COUNT] = {&cards_choice,     &ranks_choice,
                                                         &operators_choice, &fractions_choice,
                                                         &deals_choice,     &level_choice};

#define OFFER(field, caption)       \
    &(const struct choice)          \
    {                               \
        SETTING(field), caption, 2, \
        {                           \
            {1, STRING_ON},         \
            {                       \
                0, STRING_OFF       \
            }                       \
        }                           \
    }

static const struct choice start_choice = {SETTING(start),
                                           STRING_FIRST_SCREEN,
                                           4,
                                           {{START_HOME, STRING_HOME},
                                            {START_SOLO, STRING_PRACTICE},
                                            {START_TABLE, STRING_TABLE},
                                            {START_CLASS, STRING_CLASS}}};
static const struct choice buzzer_choice = {
    SETTING(buzzer_seconds),
    STRING_BUZZER_TIME,
    4,
    {{10, STRING_SECONDS}, {20, STRING_SECONDS}, {30, STRING_SECONDS}, {60, STRING_SECONDS}}};
static const struct choice *const games[CHOICE_COUNT] = {OFFER(offer_practice, STRING_PRACTICE),
                                                         OFFER(offer_sprint, STRING_SPRINT),
                                                         OFFER(offer_table, STRING_TABLE),
                                                         OFFER(offer_class, STRING_CLASS),
                                                         &start_choice,
                                                         &buzzer_choice};

static const struct choice *const *choices_of(const struct context *context)
{
    return context->current == &rules_screen ? rules : games;
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_LIST_BACK) {
        context_go(context, &teacher_screen);
        return;
    }
    const struct choice *choice = choices_of(context)[press.argument];
    keeping_choose(context, choice->offset,
                   choice_next(choice, settings_value(&context->usual, choice->offset)));
}

static struct phrase note_on(const struct page *page, const struct context *context)
{
    const struct settings *usual = &context->usual;
    if (context->current == &games_screen) {
        bool any = usual->offer_practice || usual->offer_sprint || usual->offer_table ||
                   usual->offer_class;
        return page_filled(page, any ? STRING_TAP_TO_CHANGE : STRING_PRACTICE_STAYS, NULL, NULL);
    }
    if (context->ranks_widened)
        return page_filled(page, STRING_RANKS_WIDENED, NULL, NULL);
    if (context->usual_level != usual->level)
        return page_filled(page, STRING_LEVEL_MERGED, phrase_of_int(usual->level).text,
                           phrase_of_int(context->usual_level).text);
    return page_filled(page, STRING_HANDS_IN_PLAY,
                       phrase_of_int(context->dealer.levels.solvable).text, NULL);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    toolbar_describe(page,
                     &(struct toolbar){page_string(
                         page, context->current == &rules_screen ? STRING_RULES : STRING_GAMES)});
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, note_on(page, context).text);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        const struct choice *choice = choices_of(context)[i];
        choice_describe(page, tile_place(page, rest, CHOICE_COUNT, i), choice,
                        settings_value(&context->usual, choice->offset),
                        (struct action){VERB_CHOICE, i});
    }
}

const struct screen rules_screen = {
    .name = "rules", .locks = true, .describe = describe, .act = act};
const struct screen games_screen = {
    .name = "games", .locks = true, .describe = describe, .act = act};
