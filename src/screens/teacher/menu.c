/* The first screen behind the PIN. */
#include "screens/keeping.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/tiles.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_ITEM = LIST_VERB_COUNT, VERB_LANGUAGE };
enum {
    ITEM_CLASSES,
    ITEM_STICK,
    ITEM_RULES,
    ITEM_GAMES,
    ITEM_SETUP,
    ITEM_PIN,
    ITEM_RESET,
    ITEM_SWITCH_OFF
};

static const struct menu_item items[] = {
    [ITEM_CLASSES] = {"classes", SYMBOL_PEOPLE, STRING_CLASSES, STRING_CLASSES_BLURB},
    [ITEM_STICK] = {"stick", SYMBOL_STICK, STRING_STICK, STRING_STICK_BLURB},
    [ITEM_RULES] = {"rules", SYMBOL_NEW_CARDS, STRING_RULES, STRING_RULES_BLURB},
    [ITEM_GAMES] = {"games", SYMBOL_SLIDERS, STRING_GAMES, STRING_GAMES_BLURB},
    [ITEM_SETUP] = {"setup", SYMBOL_TURN, STRING_SETUP, STRING_SETUP_BLURB},
    [ITEM_PIN] = {"pin", SYMBOL_LOCK, STRING_CHANGE_PIN, STRING_CHANGE_PIN_BLURB},
    [ITEM_RESET] = {"reset", SYMBOL_RESET, STRING_RESET_SETTINGS, STRING_RESET_SETTINGS_BLURB},
    [ITEM_SWITCH_OFF] = {"switch_off", SYMBOL_POWER, STRING_SWITCH_OFF, STRING_SWITCH_OFF_BLURB},
};

static bool acknowledge(void *self, struct store *store, struct message *message)
{
    (void)self;
    (void)message;
    store_acknowledge_repair(store);
    return true;
}

static void advance(void *state, struct context *context)
{
    (void)state;
    struct message message;
    if (!context->school.repair_is_told &&
        repair_message(context->school.health.repair, &message)) {
        context->school.repair_is_told = true;
        errand_send(context, &(struct errand){{acknowledge}}, sizeof(struct errand));
        notice_warn(context, &message, NULL);
    }
}

static void reset(struct context *context)
{
    keeping_reset(context);
    context_go(context, &teacher_screen);
}

/* Errands are done in order, so every hand has been saved by now. */
static bool power_down(void *self, struct store *store, struct message *message)
{
    (void)store;
    const struct machine *machine = &((const struct errand *)self)->environment->machine;
    return machine->switch_off(machine->data, message);
}

static void on_powering_down(const void *self, void *state, struct context *context)
{
    (void)self;
    (void)state;
    notice_tell(context, &(struct message){.words = STRING_SWITCHING_OFF}, NULL);
}

static void switch_off(struct context *context)
{
    errand_await(context, &(struct errand){{power_down}, on_powering_down}, sizeof(struct errand));
}

static void open_item(struct context *context, int menu_item)
{
    static const struct screen *const screens[] = {
        [ITEM_CLASSES] = &classes_screen, [ITEM_STICK] = &stick_screen,
        [ITEM_RULES] = &rules_screen,     [ITEM_GAMES] = &games_screen,
        [ITEM_SETUP] = &setup_screen,     [ITEM_PIN] = &pin_screen};
    context->desk.purpose = CLASS_TO_OPEN;
    context->desk.changes_pin = menu_item == ITEM_PIN;
    context->before_setup = &teacher_screen;
    if (menu_item == ITEM_RESET)
        notice_ask(context, &(struct message){.words = STRING_RESET_ASKED}, STRING_RESET, reset);
    else if (menu_item == ITEM_SWITCH_OFF)
        notice_ask(context, &(struct message){.words = STRING_SWITCH_OFF_ASKED}, STRING_SWITCH_OFF,
                   switch_off);
    else
        context_go(context, screens[menu_item]);
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    if (press.verb == VERB_ITEM)
        open_item(context, press.argument);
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
    struct message message;
    if (!saving_message(saving, &message))
        return;
    struct error words = message_text(&message, page->language);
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
    menu_describe(page, rest, items, LENGTH(items), VERB_ITEM);
}

const struct screen teacher_screen = {
    .name = "teacher", .locks = true, .advance = advance, .describe = describe, .act = act};
