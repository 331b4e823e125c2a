/* The teacher's two screens of settings. Rules shows the device's rules, or one pupil's own. A
 * change holds at once, and is saved. */
#include "screens/await.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/sounds.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_CHOICE = LIST_VERB_COUNT, VERB_SAME_AS_DEVICE, VERB_WHOSE };

static const char *const rules[] = {"cards",     "ranks", "operators", "target",    "fractions",
                                    "negatives", "deals", "level",     "lock_level"};
static const char *const games[] = {
    "offer_journey", "offer_practice", "offer_sprint", "offer_table", "offer_class",
    "start",         "buzzer_seconds", "left_handed",  "volume",      "place"};
enum { CLASS_TILE = 4 }; /* which a home does without */

static bool shows_rules(const struct context *context)
{
    return navigator_top(context) == &rules_screen;
}

static const struct setting *setting_at(const struct context *context, int place)
{
    if (shows_rules(context))
        return setting_named(rules[place]);
    return setting_named(games[place + (context_is_home(context) && place >= CLASS_TILE)]);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
        return;
    }
    const struct setting *setting = setting_at(context, action.argument);
    if (setting == setting_named("place")) {
        navigator_push(context, &welcome_screen);
        return;
    }
    int value = choice_next(setting, settings_value(&context->settings, setting));
    if (setting == setting_named("start") && value == START_CLASS && context_is_home(context))
        value = choice_next(setting, value);
    context_change_setting(context, setting, value);
    if (setting == setting_named("volume")) {
        context->is_muted = false;
        sounds_ask(context, CUE_WIN, NO_SEAT);
    }
}

static struct message note_on(const struct context *context)
{
    const struct settings *settings = &context->settings;
    if (!shows_rules(context)) {
        bool any = settings->offer_practice || settings->offer_sprint || settings->offer_table ||
                   (settings->offer_class && !context_is_home(context));
        return (struct message){any ? STRING_TAP_TO_CHANGE : STRING_PRACTICE_STAYS};
    }
    struct message note;
    if (context_rules_widened(context, &note))
        return note;
    if (context_usual_level(context) != settings->level)
        return (struct message){STRING_LEVEL_MERGED, phrase_of_int(settings->level),
                                phrase_of_int(context_usual_level(context))};
    return (struct message){STRING_HANDS_IN_PLAY, phrase_of_int(context->dealer.levels.solvable),
                            phrase_of_int(settings->target)};
}

/* Returns the room for the tiles. */
static struct rect describe_frame(struct page *page, const struct context *context,
                                  const char *title, struct message note)
{
    bool has_whose = page->is_home && shows_rules(context) && players_family(context)->count > 0;
    toolbar_describe(page, &(struct toolbar){title,
                                             has_whose,
                                             {button_of(page, "whose", STRING_WHOSE_RULES,
                                                        SYMBOL_PERSON, VERB_WHOSE)}});
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, page_message(page, note).text);
    return rest;
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    enum string title = shows_rules(context) ? STRING_RULES : STRING_GAMES;
    struct rect rest = describe_frame(page, context, page_string(page, title), note_on(context));
    int count = shows_rules(context) ? LENGTH(rules) : LENGTH(games) - page->is_home;
    for (int i = 0; i < count; i++) {
        const struct setting *setting = setting_at(context, i);
        choice_describe(page, tile_place(page, rest, count, i), setting,
                        settings_value(&context->settings, setting), false,
                        (struct action){VERB_CHOICE, i});
    }
}

/* The state of the rules screen is a pupil's id, or NOBODY for the device. */
void own_rules_open(struct context *context, int64_t pupil_id)
{
    *(int64_t *)navigator_push(context, &rules_screen) = pupil_id;
}

/* NOBODY comes before the first child and after the last. */
static int64_t next_child(const struct school_class *family, int64_t id)
{
    int place = 0;
    while (id != NOBODY && place < family->count && family->pupils[place++].id != id)
        continue;
    return place < family->count ? family->pupils[place].id : NOBODY;
}

static void act_on_rules(void *state, struct context *context, struct action action)
{
    int64_t id = *(const int64_t *)state;
    if (action.verb == VERB_WHOSE) {
        *(int64_t *)state = next_child(players_family(context), id);
        return;
    }
    if (id == NOBODY || action.verb == VERB_LIST_BACK) {
        act(state, context, action);
        return;
    }
    struct pupil *pupil = roster_pupil(&context->school.roster, id);
    if (!pupil) { /* A repair may have taken the pupil away. */
        navigator_pop(context);
        return;
    }
    struct own_rules *own = &pupil->progress.rules;
    if (action.verb == VERB_SAME_AS_DEVICE) {
        *own = (struct own_rules){0};
    } else {
        enum own_rule rule = (enum own_rule)action.argument;
        const struct setting *setting = own_rule_setting(rule);
        struct settings settings = own_rules_applied(own, context->settings);
        own_rule_set(own, rule, choice_next(setting, settings_value(&settings, setting)),
                     &context->settings);
    }
    struct play_job saving = job_save_progress(pupil);
    await_job(context, &saving.job, sizeof saving, NULL);
}

static void describe_own(const struct pupil *pupil, const struct context *context,
                         struct page *page)
{
    const struct own_rules *own = &pupil->progress.rules;
    struct settings settings = own_rules_applied(own, context->settings);
    struct rules asked = rules_of_settings(&settings);
    struct message note = {STRING_OWN_RULES};
    if (own_rules_any(own))
        note =
            (struct message){STRING_HANDS_IN_PLAY, phrase_of_int(levels_of_rules(&asked).solvable),
                             phrase_of_int(asked.target)};
    rules_are_widened(&asked, &note);
    struct phrase title =
        page_filled(page, STRING_RULES_OF, person_label(page, &pupil->person).text, NULL);
    struct rect rest = describe_frame(page, context, title.text, note);
    for (int i = 0; i < OWN_RULE_COUNT; i++) {
        const struct setting *setting = own_rule_setting((enum own_rule)i);
        choice_describe(page, tile_place(page, rest, LENGTH(rules), i), setting,
                        settings_value(&settings, setting), own_rule_is_set(own, (enum own_rule)i),
                        (struct action){VERB_CHOICE, i});
    }
    struct button same =
        button_of(page, "same", STRING_SAME_AS_DEVICE, SYMBOL_RESET, VERB_SAME_AS_DEVICE);
    same.control.disabled = !own_rules_any(own);
    button_describe(page, same, tile_place(page, rest, LENGTH(rules), LENGTH(rules) - 1));
}

static void describe_rules(const void *state, const struct context *context, struct page *page)
{
    int64_t id = *(const int64_t *)state;
    if (id == NOBODY) {
        describe(state, context, page);
        return;
    }
    const struct pupil *pupil = roster_pupil(&context->school.roster, id);
    describe_own(pupil ? pupil : &(struct pupil){0}, context, page);
}

const struct screen rules_screen = {.name = "rules",
                                    .state_size = sizeof(int64_t),
                                    .locks = true,
                                    .describe = describe_rules,
                                    .act = act_on_rules};
const struct screen games_screen = {
    .name = "games", .locks = true, .describe = describe, .act = act};
