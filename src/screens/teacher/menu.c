/* The teacher's menu, which is the first screen behind the PIN. */
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_ITEM = LIST_VERB_COUNT, VERB_LANGUAGE, VERB_RENEW };
enum {
    ITEM_CLASSES,
    ITEM_TASKS,
    ITEM_TURNS,
    ITEM_CONTEST,
    ITEM_STICK,
    ITEM_RULES,
    ITEM_GAMES,
    ITEM_SETUP,
    ITEM_PIN,
    ITEM_RESET,
    ITEM_CHECKUP,
    ITEM_SWITCH_OFF
};

static const struct menu_item items[] = {
    [ITEM_CLASSES] = {"classes", SYMBOL_PEOPLE, STRING_CLASSES, STRING_CLASSES_BLURB},
    [ITEM_STICK] = {"stick", SYMBOL_STICK, STRING_STICK, STRING_STICK_BLURB},
    [ITEM_TASKS] = {"tasks", SYMBOL_PENCIL, STRING_TASKS, STRING_TASKS_BLURB},
    [ITEM_TURNS] = {"turns", SYMBOL_STOPWATCH, STRING_TURNS, STRING_TURNS_BLURB},
    [ITEM_CONTEST] = {"contest", SYMBOL_TROPHY, STRING_CONTEST, STRING_CONTEST_BLURB},
    [ITEM_RULES] = {"rules", SYMBOL_NEW_CARDS, STRING_RULES, STRING_RULES_BLURB},
    [ITEM_GAMES] = {"games", SYMBOL_SLIDERS, STRING_GAMES, STRING_GAMES_BLURB},
    [ITEM_SETUP] = {"setup", SYMBOL_TURN, STRING_SETUP, STRING_SETUP_BLURB},
    [ITEM_PIN] = {"pin", SYMBOL_LOCK, STRING_CHANGE_PIN, STRING_CHANGE_PIN_BLURB},
    [ITEM_RESET] = {"reset", SYMBOL_RESET, STRING_RESET_SETTINGS, STRING_RESET_SETTINGS_BLURB},
    [ITEM_CHECKUP] = {"checkup", SYMBOL_TICK, STRING_CHECKUP, STRING_CHECKUP_BLURB},
    [ITEM_SWITCH_OFF] = {"switch_off", SYMBOL_POWER, STRING_SWITCH_OFF, STRING_SWITCH_OFF_BLURB},
};

static void advance(void *state, struct context *context)
{
    (void)state;
    struct message message;
    if (school_take_repair_news(&context->school, &message))
        notice_warn(context, &message);
}

static void reset(struct context *context)
{
    context_reset_settings(context);
    navigator_pop(context);
}

static void on_switching_off(struct context *context, const void *job)
{
    (void)job;
    notice_tell(context, &(struct message){.words = STRING_SWITCHING_OFF});
}

static void switch_off(struct context *context)
{
    struct job job = job_switch_off();
    await_job(context, &job, sizeof job, on_switching_off);
}

void switch_off_open(struct context *context)
{
    notice_ask(context, &(struct message){.words = STRING_SWITCH_OFF_ASKED}, STRING_SWITCH_OFF,
               switch_off);
}

static void on_renewed(struct context *context, const void *job)
{
    (void)job;
    notice_tell(context, &(struct message){.words = STRING_RENEWED});
}

static void renew(struct context *context)
{
    struct job job = job_renew_records();
    await_job(context, &job, sizeof job, on_renewed);
}

static void open_class(struct context *context, const struct school_class *chosen)
{
    if (chosen)
        glance_open(context, chosen->id);
    else
        new_class_open(context);
}

static void open_item(struct context *context, int item)
{
    static const struct screen *const screens[] = {[ITEM_TURNS] = &turns_screen,
                                                   [ITEM_STICK] = &stick_screen,
                                                   [ITEM_RULES] = &rules_screen,
                                                   [ITEM_GAMES] = &games_screen};
    if (item == ITEM_CLASSES && context_is_home(context))
        navigator_push(context, &family_screen);
    else if (item == ITEM_CLASSES)
        classes_open(context, CLASS_TO_OPEN, open_class);
    else if (item == ITEM_TASKS)
        classes_choose(context, CLASS_TO_SET_WORK, tasks_open);
    else if (item == ITEM_CONTEST)
        contest_setup_open(context);
    else if (item == ITEM_SETUP)
        setup_open(context);
    else if (item == ITEM_CHECKUP)
        checkup_open(context);
    else if (item == ITEM_PIN)
        pin_choose(context);
    else if (item == ITEM_RESET)
        notice_ask(context, &(struct message){.words = STRING_RESET_ASKED}, STRING_RESET, reset);
    else if (item == ITEM_SWITCH_OFF)
        switch_off_open(context);
    else
        navigator_push(context, screens[item]);
}

/* A home has no use for the items from tasks to the contest. */
static int item_at(const struct context *context, int place)
{
    return context_is_home(context) && place >= ITEM_TASKS ? place + ITEM_STICK - ITEM_TASKS
                                                           : place;
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    if (action.verb == VERB_ITEM)
        open_item(context, item_at(context, action.argument));
    else if (action.verb == VERB_RENEW)
        notice_ask(context, &(struct message){.words = STRING_RENEW_ASKED}, STRING_RENEW, renew);
    else if (action.verb == VERB_LANGUAGE)
        context_change_setting(context, setting_named("language"),
                               (context->settings.language + 1) % LANGUAGE_COUNT);
    else
        navigator_go_home(context);
}

static void describe_warning(struct page *page, const struct school *school, struct rect *rest)
{
    static const char *const causes[] = {
        [SAVING_NOWHERE] = "nowhere",     [SAVING_IN_VAIN] = "overlay", [SAVING_FULL] = "full",
        [SAVING_READ_ONLY] = "read_only", [SAVING_FAILS] = "fails",     [SAVING_REFUSED] = "newer"};
    enum saving saving = school->health.saving;
    if (saving == SAVING && school->settings_unsaved)
        saving = SAVING_FAILS;
    struct message message = {STRING_SAVING_RUINED};
    if (!school->is_ruined && !saving_message(saving, &message))
        return;
    struct error words = page_message(page, message);
    struct rect banner = rect_cut_top(rest, scaled_control(page, is_portrait(page) ? 150 : 92));
    rect_cut_top(rest, scaled(page, GAP));
    if (school->is_ruined) {
        struct button button = button_of(page, "renew", STRING_RENEW, SYMBOL_RESET, VERB_RENEW);
        button.look = BUTTON_MAIN;
        button_describe(page, button,
                        is_portrait(page) ? cut_bar_top(page, rest)
                                          : rect_cut_right(&banner, scaled(page, 280)));
        rect_cut_right(&banner, is_portrait(page) ? 0 : scaled(page, GAP));
    }
    page_box(page, banner, scaled(page, 24), COLOUR_CORAL);
    page_label(page, "not_saving", banner, words.text,
               school->is_ruined ? "ruined" : causes[saving]);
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
    struct menu_item shown[LENGTH(items)];
    int count = 0;
    for (; item_at(context, count) < LENGTH(items); count++)
        shown[count] = items[item_at(context, count)];
    menu_describe(page, rest, shown, count, VERB_ITEM);
}

const struct screen teacher_screen = {
    .name = "teacher", .locks = true, .advance = advance, .describe = describe, .act = act};
