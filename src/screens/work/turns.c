/* The teacher's screen for sharing the device: how long a turn is, and whether guests may play. */
#include "jobs/work.h"
#include "screens/screens.h"
#include "screens/teacher/tiles.h"
#include "screens/work/turn.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_CHOICE = LIST_VERB_COUNT, VERB_CLEAR };

static const char *const keys[] = {"turn_hands", "turn_minutes", "guest"};

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    const struct setting *setting = setting_named(keys[action.argument]);
    if (action.verb == VERB_CHOICE)
        context_change_setting(context, setting,
                               choice_next(setting, settings_value(&context->settings, setting)));
    else if (action.verb == VERB_CLEAR)
        school_clear_turns(&context->school, EVERY_CLASS);
    else
        navigator_pop(context);
}

static int count_ticks(const struct roster *roster)
{
    int ticks = 0;
    for (int i = 0; i < roster->count; i++) {
        for (int k = 0; k < roster->classes[i].count; k++)
            ticks += roster->classes[i].pupils[k].progress.had_turn;
    }
    return ticks;
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    int ticks = count_ticks(&context->school.roster);
    struct phrase count = phrase_of_int(ticks);
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_TURNS)});
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest,
                          page_filled(page,
                                      turns_are_on(context) ? STRING_TURNS_ON : STRING_TURNS_OFF,
                                      count.text, NULL)
                              .text);
    for (int i = 0; i < LENGTH(keys); i++) {
        const struct setting *setting = setting_named(keys[i]);
        choice_describe(page, tile_place(page, rest, LENGTH(keys) + 1, i), setting,
                        settings_value(&context->settings, setting), false,
                        (struct action){VERB_CHOICE, i});
    }
    struct button clear = button_of(page, "clear", STRING_CLEAR_TICKS, SYMBOL_RESET, VERB_CLEAR);
    clear.control.value = count.text;
    clear.control.disabled = ticks == 0;
    button_describe(page, clear, tile_place(page, rest, LENGTH(keys) + 1, LENGTH(keys)));
}

const struct screen turns_screen = {
    .name = "turns", .locks = true, .describe = describe, .act = act};
