/* The first screen behind the PIN. */
#include "screens/keeping.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_JOB = LIST_VERB_COUNT, VERB_LANGUAGE };
enum {
    JOB_CLASSES,
    JOB_STICK,
    JOB_RULES,
    JOB_GAMES,
    JOB_SETUP,
    JOB_PIN,
    JOB_RESET,
    JOB_SWITCH_OFF
};

static const struct job jobs[] = {
    [JOB_CLASSES] = {"classes", SYMBOL_PEOPLE, STRING_CLASSES, STRING_CLASSES_BLURB},
    [JOB_STICK] = {"stick", SYMBOL_STICK, STRING_STICK, STRING_STICK_BLURB},
    [JOB_RULES] = {"rules", SYMBOL_NEW_CARDS, STRING_RULES, STRING_RULES_BLURB},
    [JOB_GAMES] = {"games", SYMBOL_SLIDERS, STRING_GAMES, STRING_GAMES_BLURB},
    [JOB_SETUP] = {"setup", SYMBOL_TURN, STRING_SETUP, STRING_SETUP_BLURB},
    [JOB_PIN] = {"pin", SYMBOL_LOCK, STRING_CHANGE_PIN, STRING_CHANGE_PIN_BLURB},
    [JOB_RESET] = {"reset", SYMBOL_RESET, STRING_RESET_SETTINGS, STRING_RESET_SETTINGS_BLURB},
    [JOB_SWITCH_OFF] = {"switch_off", SYMBOL_POWER, STRING_SWITCH_OFF, STRING_SWITCH_OFF_BLURB},
};

static bool acknowledge(void *self, struct store *store, struct trouble *trouble)
{
    (void)self;
    (void)trouble;
    store_acknowledge_repair(store);
    return true;
}

static void advance(void *state, struct context *context)
{
    (void)state;
    struct trouble trouble;
    if (!context->school.repair_is_told &&
        repair_trouble(context->school.health.repair, &trouble)) {
        context->school.repair_is_told = true;
        errand_send(context, &(struct errand){{acknowledge}}, sizeof(struct errand));
        notice_warn(context, &trouble, NULL);
    }
}

static void reset(struct context *context)
{
    keeping_reset(context);
    context_go(context, &teacher_screen);
}

/* Errands are done in order, so every hand has been saved by now. */
static bool power_down(void *self, struct store *store, struct trouble *trouble)
{
    (void)store;
    const struct machine *machine = &((const struct errand *)self)->surroundings->machine;
    return machine->switch_off(machine->data, trouble);
}

static void on_powering_down(const void *self, void *state, struct context *context)
{
    (void)self;
    (void)state;
    notice_tell(context, &(struct trouble){.words = STRING_SWITCHING_OFF}, NULL);
}

static void switch_off(struct context *context)
{
    errand_await(context, &(struct errand){{power_down}, on_powering_down}, sizeof(struct errand));
}

static void start_job(struct context *context, int job)
{
    static const struct screen *const screens[] = {
        [JOB_CLASSES] = &classes_screen, [JOB_STICK] = &stick_screen, [JOB_RULES] = &rules_screen,
        [JOB_GAMES] = &games_screen,     [JOB_SETUP] = &setup_screen, [JOB_PIN] = &pin_screen};
    context->desk.purpose = CLASS_TO_OPEN;
    context->desk.changes_pin = job == JOB_PIN;
    context->before_setup = &teacher_screen;
    if (job == JOB_RESET)
        notice_ask(context, &(struct trouble){.words = STRING_RESET_ASKED}, STRING_RESET, reset);
    else if (job == JOB_SWITCH_OFF)
        notice_ask(context, &(struct trouble){.words = STRING_SWITCH_OFF_ASKED}, STRING_SWITCH_OFF,
                   switch_off);
    else
        context_go(context, screens[job]);
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_JOB)
        start_job(context, press.argument);
    else if (press.verb == VERB_LANGUAGE)
        keeping_choose(context, offsetof(struct settings, language),
                       (context->settings.language + 1) % LANGUAGE_COUNT);
    else
        context_go(context, &home_screen);
}

static void describe_warning(struct page *page, const struct school *school, struct rect *rest)
{
    static const char *const causes[] = {
        [SAVING_NOWHERE] = "nowhere",     [SAVING_IN_VAIN] = "overlay", [SAVING_FULL] = "full",
        [SAVING_READ_ONLY] = "read_only", [SAVING_FAILS] = "fails",     [SAVING_REFUSED] = "newer"};
    enum saving saving = school->health.saving;
    if (saving == SAVING && school->file_unsaved)
        saving = SAVING_FAILS;
    struct trouble trouble;
    if (!saving_trouble(saving, &trouble))
        return;
    struct error words = trouble_told(&trouble, page->language);
    struct rect banner = rect_cut_top(rest, scaled(page, is_portrait(page) ? 170 : 92));
    rect_cut_top(rest, scaled(page, GAP));
    page_box(page, banner, scaled(page, 24), COLOUR_CORAL);
    page_label(page, "not_saving", banner, words.text, causes[saving]);
    banner = rect_inset(banner, scaled(page, 20), scaled(page, 4));
    page_text(page, rect_cut_left(&banner, scaled(page, 76)), SYMBOL_ALERT,
              (struct lettering){scaled(page, 54), COLOUR_INK, ALIGN_LEFT});
    prose_paragraph(page, banner, words.text,
                    (struct lettering){scaled(page, 29), COLOUR_INK, ALIGN_LEFT});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    button_describe_wordless(page,
                             button_of(page, "back", STRING_HOME, SYMBOL_HOME, VERB_LIST_BACK),
                             cut_square_left(page, &bar));
    button_describe(
        page, button_of(page, "language", STRING_OTHER_LANGUAGE, SYMBOL_LANGUAGE, VERB_LANGUAGE),
        rect_cut_right(&bar, scaled(page, 220)));
    toolbar_describe_title(page, bar, page_string(page, STRING_TEACHER));
    describe_warning(page, &context->school, &rest);
    jobs_describe(page, rest, jobs, LENGTH(jobs), VERB_JOB);
}

const struct screen teacher_screen = {
    .name = "teacher", .locks = true, .advance = advance, .describe = describe, .act = act};
