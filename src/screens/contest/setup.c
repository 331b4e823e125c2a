/* The teacher chooses a contest's terms here, and opens and closes it. */
#include "screens/contest/setup.h"

#include "screens/await.h"
#include "screens/contest/screens.h"
#include "screens/screens.h"
#include "screens/teacher/stick/worksheet.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_CHOICE = LIST_VERB_COUNT, VERB_CHANGE, VERB_STANDINGS, VERB_PAPER };
enum { HANDS, MINUTES, OWN_COUNT, TILE_COUNT = 8 };

/* The first tiles are the contest's own, and the rest are settings. */
static const struct setting own_tiles[OWN_COUNT] = {
    [HANDS] = {"hands",
               0,
               STRING_CONTEST_HANDS,
               {{NUMBER_CHOICE(5)}, {NUMBER_CHOICE(10)}, {NUMBER_CHOICE(15)}, {NUMBER_CHOICE(20)}}},
    [MINUTES] = {"minutes",
                 0,
                 STRING_CONTEST_MINUTES,
                 {{NUMBER_CHOICE(2)},
                  {NUMBER_CHOICE(3)},
                  {NUMBER_CHOICE(5)},
                  {NUMBER_CHOICE(10)},
                  {NUMBER_CHOICE(15)},
                  {NUMBER_CHOICE(20)}}}};
static const char *const setting_tiles[TILE_COUNT - OWN_COUNT] = {
    "cards", "ranks", "operators", "target", "fractions", "negatives"};

struct contest_setup {
    int own[OWN_COUNT];
    struct settings settings;
    bool is_read;
    struct results results;
};

static struct contest_setup *setup_of(const struct context *context)
{
    return navigator_state(context, &contest_setup_screen);
}

const struct results *contest_results(const struct context *context)
{
    return &setup_of(context)->results;
}

static struct contest terms_chosen(const struct contest_setup *setup)
{
    struct rules asked = rules_of_settings(&setup->settings);
    return (struct contest){0, rules_playable(&asked), setup->own[HANDS], 60 * setup->own[MINUTES]};
}

static void show_terms(struct contest_setup *setup, const struct contest *terms)
{
    setup->own[HANDS] = terms->hands;
    setup->own[MINUTES] = terms->seconds / 60;
    choices_take_rules(&setup->settings, &terms->rules);
}

static void on_changed(struct context *context, const void *job)
{
    struct contest_setup *setup = setup_of(context);
    setup->results = ((const struct contest_job *)job)->results;
    setup->is_read = true;
    if (context->school.roster.contest.id)
        show_terms(setup, &context->school.roster.contest);
    if (navigator_top(context) == &notice_screen)
        navigator_pop(context);
}

void contest_change(struct context *context, enum contest_change change, int64_t pupil)
{
    struct contest_job job = job_change_contest(change);
    job.terms = terms_chosen(setup_of(context));
    job.pupil = pupil;
    (change == CONTEST_UNCHANGED ? await_contents : await_job)(context, &job.job, sizeof job,
                                                               on_changed);
}

void contest_setup_open(struct context *context)
{
    struct contest_setup *setup = navigator_push(context, &contest_setup_screen);
    struct contest usual = {0, rules_of_settings(&context->settings), 10, 5 * 60};
    usual.rules.cards = RULES_CLASSIC.cards;
    show_terms(setup, context->school.roster.contest.id ? &context->school.roster.contest : &usual);
    contest_change(context, CONTEST_UNCHANGED, NOBODY);
}

static const struct setting *setting_at(int place)
{
    return place < OWN_COUNT ? &own_tiles[place] : setting_named(setting_tiles[place - OWN_COUNT]);
}

static int value_at(const struct contest_setup *setup, int place)
{
    return place < OWN_COUNT ? setup->own[place]
                             : settings_value(&setup->settings, setting_at(place));
}

static void act(void *state, struct context *context, struct action action)
{
    struct contest_setup *setup = state;
    int place = action.argument;
    if (action.verb == VERB_CHOICE) {
        int value = choice_next(setting_at(place), value_at(setup, place));
        *(place < OWN_COUNT ? &setup->own[place]
                            : settings_field(&setup->settings, setting_at(place))) = value;
    } else if (action.verb == VERB_CHANGE) {
        contest_change(context, (enum contest_change)action.argument, NOBODY);
    } else if (action.verb == VERB_STANDINGS) {
        standings_open(context);
    } else if (action.verb == VERB_PAPER) {
        struct contest terms = terms_chosen(setup);
        worksheet_open_round(context, &terms.rules, terms.hands);
    } else {
        navigator_pop(context);
    }
}

static int count_pupils(const struct roster *roster)
{
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += roster->classes[i].count;
    return count;
}

static struct message note_on(const struct contest_setup *setup, const struct roster *roster)
{
    const struct results *results = &setup->results;
    struct rules asked = rules_of_settings(&setup->settings);
    struct contest terms = terms_chosen(setup);
    struct message note = {STRING_CONTEST_SAME_TERMS};
    if (count_pupils(roster) == 0)
        return (struct message){STRING_CONTEST_NO_PUPILS};
    if (roster->contest.id && contest_terms_equal(&terms, &roster->contest))
        return (struct message){roster->contest.is_open ? STRING_CONTEST_IS_OPEN
                                                        : STRING_CONTEST_IS_CLOSED,
                                phrase_of_int(results->count), phrase_of_int(count_pupils(roster))};
    if (!rules_are_widened(&asked, &note) && heats_are_scarce(&terms))
        note = (struct message){STRING_CONTEST_FEW_HANDS,
                                phrase_of_int(levels_of_rules(&terms.rules).solvable)};
    return note;
}

static struct button change_button(const struct page *page, const char *name, enum string label,
                                   const char *symbol, enum contest_change change, bool enabled)
{
    struct button button =
        button_rejecting_palms(button_of(page, name, label, symbol, VERB_CHANGE));
    button.control.action.argument = (int)change;
    button.control.disabled = !enabled;
    return button;
}

/* Each button keeps a place of its own, so that a double tap cannot take back what it did. */
static void describe_changes(struct page *page, const struct contest_setup *setup,
                             const struct roster *roster, struct rect bar)
{
    const struct contest *latest = &roster->contest;
    bool may_undo = setup->results.may_undo;
    struct button buttons[] = {
        may_undo ? change_button(page, "undo", STRING_CONTEST_UNDO, SYMBOL_UNDO, CONTEST_UNDO, true)
                 : change_button(page, "reopen", STRING_CONTEST_REOPEN, SYMBOL_TURN, CONTEST_REOPEN,
                                 latest->id && !latest->is_open),
        change_button(page, "close", STRING_CONTEST_CLOSE, SYMBOL_FLAG, CONTEST_CLOSE,
                      latest->is_open),
        change_button(page, "open",
                      latest->id && !latest->is_open ? STRING_CONTEST_OPEN_NEW
                                                     : STRING_CONTEST_OPEN,
                      SYMBOL_PLAY, CONTEST_OPEN, !latest->is_open && count_pupils(roster) > 0)};
    buttons[2].look = setup->results.count == 0 ? BUTTON_MAIN : BUTTON_PLAIN;
    for (int i = 0; i < LENGTH(buttons); i++)
        button_describe(page, buttons[i], rect_cell(bar, LENGTH(buttons), 1, scaled(page, GAP), i));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct contest_setup *setup = state;
    const struct roster *roster = &context->school.roster;
    if (!setup->is_read)
        return;
    struct toolbar toolbar = {
        page_string(page, STRING_CONTEST),
        2,
        {button_of(page, "paper", STRING_CONTEST_PAPER, SYMBOL_SHEET, VERB_PAPER),
         button_of(page, "standings", STRING_CONTEST_STANDINGS, SYMBOL_CHART, VERB_STANDINGS)}};
    toolbar.tools[1].control.disabled = !roster->contest.id;
    toolbar.tools[1].look = setup->results.count > 0 ? BUTTON_MAIN : BUTTON_PLAIN;
    toolbar_describe(page, &toolbar);
    struct rect rest = toolbar_rest(page);
    describe_changes(page, setup, roster, cut_bar_bottom(page, &rest));
    toolbar_describe_note(page, &rest, page_message(page, note_on(setup, roster)).text);
    for (int i = 0; i < TILE_COUNT; i++) {
        struct rect place = tile_place(page, rest, TILE_COUNT, i);
        if (roster->contest.is_open)
            choice_describe_fixed(page, place, setting_at(i), value_at(setup, i));
        else
            choice_describe(page, place, setting_at(i), value_at(setup, i), false,
                            (struct action){VERB_CHOICE, i});
    }
}

const struct screen contest_setup_screen = {.name = "contest_setup",
                                            .state_size = sizeof(struct contest_setup),
                                            .locks = true,
                                            .describe = describe,
                                            .act = act};
