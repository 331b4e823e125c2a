/* The teacher's two screens of settings. A change holds at once, and is saved. */
#include "screens/screens.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"

enum { VERB_CHOICE = LIST_VERB_COUNT };

static const char *const rules[] = {"cards", "ranks", "operators", "fractions", "deals", "level"};
static const char *const games[] = {"offer_journey",  "offer_practice", "offer_sprint",
                                    "offer_table",    "offer_class",    "start",
                                    "buzzer_seconds", "left_handed"};

static bool shows_rules(const struct context *context)
{
    return navigator_top(context) == &rules_screen;
}

static const struct setting *setting_at(const struct context *context, int place)
{
    return setting_named((shows_rules(context) ? rules : games)[place]);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
        return;
    }
    const struct setting *setting = setting_at(context, action.argument);
    context_change_setting(context, setting,
                           choice_next(setting, settings_value(&context->settings, setting)));
}

static struct phrase note_on(const struct page *page, const struct context *context)
{
    const struct settings *settings = &context->settings;
    if (!shows_rules(context)) {
        bool any = settings->offer_practice || settings->offer_sprint || settings->offer_table ||
                   settings->offer_class;
        return page_filled(page, any ? STRING_TAP_TO_CHANGE : STRING_PRACTICE_STAYS, NULL, NULL);
    }
    if (context_ranks_widened(context))
        return page_filled(page, STRING_RANKS_WIDENED, NULL, NULL);
    if (context_usual_level(context) != settings->level)
        return page_filled(page, STRING_LEVEL_MERGED, phrase_of_int(settings->level).text,
                           phrase_of_int(context_usual_level(context)).text);
    return page_filled(page, STRING_HANDS_IN_PLAY,
                       phrase_of_int(context->dealer.levels.solvable).text, NULL);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    enum string title = shows_rules(context) ? STRING_RULES : STRING_GAMES;
    toolbar_describe(page, &(struct toolbar){page_string(page, title)});
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, note_on(page, context).text);
    int count = shows_rules(context) ? LENGTH(rules) : LENGTH(games);
    for (int i = 0; i < count; i++) {
        const struct setting *setting = setting_at(context, i);
        choice_describe(page, tile_place(page, rest, count, i), setting,
                        settings_value(&context->settings, setting),
                        (struct action){VERB_CHOICE, i});
    }
}

const struct screen rules_screen = {
    .name = "rules", .locks = true, .describe = describe, .act = act};
const struct screen games_screen = {
    .name = "games", .locks = true, .describe = describe, .act = act};
