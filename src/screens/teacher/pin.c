/* The way in to the teacher's screens, and the choosing of a PIN. */
#include <string.h>

#include "jobs/pin_job.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "ui/countdown.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_DIGIT, VERB_ERASE, VERB_ENTER, VERB_NO_PIN };
/* A first PIN can be set only this soon after power-on, so that a passing child cannot set it. */
static const int64_t first_pin_window = 120 * SECOND;

struct pin_entry {
    const struct screen *guarded;
    bool changes_pin;
    char typed[PIN_MOST + 1];
    char first[PIN_MOST + 1]; /* a new PIN, while it is typed again */
    bool was_wrong;
};

enum step { STEP_UNLOCK, STEP_CHOOSE, STEP_REPEAT, STEP_TOO_LATE };

void pin_guard(struct context *context, const struct screen *screen)
{
    ((struct pin_entry *)navigator_push(context, &pin_screen))->guarded = screen;
    /* A restore from a shell is noticed now, before a wrong try can write the old PIN back. */
    school_refresh_roster(&context->school);
}

void pin_choose(struct context *context)
{
    pin_guard(context, &teacher_screen);
    ((struct pin_entry *)navigator_state(context, &pin_screen))->changes_pin = true;
}

static void let_in(const struct pin_entry *entry, struct context *context)
{
    navigator_pop(context);
    navigator_push(context, entry->guarded);
}

static void advance(void *state, struct context *context)
{
    const struct pin_entry *entry = state;
    const struct school *school = &context->school;
    if (context_is_home(context) && !entry->changes_pin && school->pin_is_known &&
        !pin_is_set(&school->pin))
        let_in(entry, context);
}

static void start_again(struct pin_entry *entry)
{
    *entry = (struct pin_entry){entry->guarded, entry->changes_pin, .was_wrong = true};
}

static void on_entered(struct context *context, const void *job)
{
    const struct pin_job *entered = job;
    start_again(navigator_state(context, &pin_screen));
    if (!entered->opens) {
        context->school.last_wrong_try = context->now;
        return;
    }
    let_in(navigator_state(context, &pin_screen), context);
    if (entered->is_new && !entered->saved)
        notice_warn(context, &(struct message){.words = STRING_NOT_SAVED});
}

static int64_t window_end(const struct context *context)
{
    return context->school.environment.powered_on + first_pin_window;
}

static enum step step_of(const struct pin_entry *entry, const struct context *context)
{
    const struct school *school = &context->school;
    if (!entry->changes_pin && (!school->pin_is_known || pin_is_set(&school->pin)))
        return STEP_UNLOCK;
    if (!entry->changes_pin && context->now >= window_end(context))
        return STEP_TOO_LATE;
    return entry->first[0] ? STEP_REPEAT : STEP_CHOOSE;
}

static void submit(struct pin_entry *entry, struct context *context)
{
    enum step step = step_of(entry, context);
    if (step == STEP_CHOOSE) {
        memcpy(entry->first, entry->typed, sizeof entry->first);
        memset(entry->typed, 0, sizeof entry->typed);
    } else if (step == STEP_REPEAT && strcmp(entry->first, entry->typed) != 0) {
        start_again(entry);
    } else if (step != STEP_TOO_LATE) {
        struct pin_job job = job_enter_pin(&context->school, entry->typed, step == STEP_REPEAT);
        await_job(context, &job.job, sizeof job, on_entered);
    }
}

static void remove_pin(struct context *context)
{
    struct pin_job job = job_enter_pin(&context->school, "", true);
    await_job(context, &job.job, sizeof job, on_entered);
}

static void act(void *state, struct context *context, struct action action)
{
    struct pin_entry *entry = state;
    size_t length = strlen(entry->typed);
    entry->was_wrong = false;
    if (action.verb == VERB_BACK)
        navigator_pop(context);
    else if (action.verb == VERB_DIGIT && length < PIN_MOST)
        entry->typed[length] = (char)('0' + action.argument);
    else if (action.verb == VERB_ERASE && length > 0)
        entry->typed[length - 1] = '\0';
    else if (action.verb == VERB_ENTER)
        submit(entry, context);
    else if (action.verb == VERB_NO_PIN)
        remove_pin(context);
}

static void describe_keypad(struct page *page, struct rect area, int length, bool disabled)
{
    enum { ERASE = -1, ENTER = -2 };
    static const int keys[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, ERASE, 0, ENTER};
    for (int i = 0; i < LENGTH(keys); i++) {
        struct phrase digit = phrase_of_int(keys[i]);
        struct phrase name = phrase_of("key%d", keys[i]);
        struct button key = {{name.text, digit.text, .action = {VERB_DIGIT, keys[i]}}, digit.text};
        if (keys[i] == ERASE)
            key = button_of(page, "erase", STRING_ERASE, SYMBOL_ERASE, VERB_ERASE);
        if (keys[i] == ENTER)
            key = button_of(page, "enter", STRING_OK, SYMBOL_TICK, VERB_ENTER);
        key.control.disabled = disabled || (keys[i] == ENTER && length < PIN_LEAST);
        key.control.marked = keys[i] == ENTER && !key.control.disabled;
        button_describe_wordless(page, key, rect_cell(area, 3, 4, scaled(page, GAP), i));
    }
}

static void describe_prompt(struct page *page, struct rect rect, const char *text,
                            const char *value, bool warns)
{
    page_label(page, "prompt", rect, text, value);
    prose_paragraph(
        page, rect, text,
        (struct lettering){scaled(page, 40), warns ? COLOUR_RESULT : COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    static const struct prompt {
        const char *value;
        enum string words;
    } prompts[][2] = {
        [STEP_UNLOCK] = {{"enter", STRING_PIN_ENTER}, {"wrong", STRING_PIN_WRONG}},
        [STEP_CHOOSE] = {{"choose", STRING_PIN_CHOOSE}, {"differ", STRING_PIN_DIFFER}},
        [STEP_REPEAT] = {{"repeat", STRING_PIN_REPEAT}}};
    const struct pin_entry *entry = state;
    const struct school *school = &context->school;
    enum step step = step_of(entry, context);
    struct rect rest = page_inside(page);
    heading_describe(page, &rest, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                     page_string(page, STRING_TEACHER));
    page_wake_at(page, window_end(context));
    if (step == STEP_TOO_LATE) {
        describe_prompt(page, rect_inset(rest, rest.width / 10, scaled(page, 40)),
                        page_string(page, STRING_PIN_TOO_LATE), "too_late", false);
        return;
    }

    struct rect pad = is_portrait(page) ? rect_cut_bottom(&rest, rest.height * 62 / 100)
                                        : rect_cut_right(&rest, rest.width / 2);
    pad = rect_around(rect_centre(pad), min_int(pad.width, scaled(page, 520)),
                      min_int(pad.height, scaled(page, 580)));
    int64_t free_at =
        step == STEP_UNLOCK ? school->last_wrong_try + pin_delay(&school->pin) : LONG_AGO;
    bool waits = page->now < free_at;
    int length = (int)strlen(entry->typed);
    describe_keypad(page, pad, length, waits || !school->pin_is_known);

    /* A PIN from the settings file would come back at the next start. */
    if (page->is_home && entry->changes_pin && pin_is_set(&school->pin) &&
        !school->environment.configured.pin[0]) {
        struct rect bar = cut_bar_bottom(page, &rest);
        button_describe(page, button_of(page, "no_pin", STRING_NO_PIN, SYMBOL_CROSS, VERB_NO_PIN),
                        rect_around(rect_centre(bar), scaled(page, 360), bar.height));
    }
    rest = rect_around(rect_centre(rest), rest.width - scaled(page, 60),
                       min_int(rest.height, scaled(page, 320)));
    struct rect dots = rect_inset(rect_cut_bottom(&rest, scaled(page, 100)), 0, scaled(page, 30));
    page_label(page, "typed", dots, NULL, phrase_of_int(length).text);
    dots_describe(page, dots, length, max_int(length, PIN_LEAST), COLOUR_GOLD, COLOUR_UNLIT);
    const struct prompt *prompt = &prompts[step][entry->was_wrong];
    if (waits)
        describe_prompt(page, rest,
                        page_filled(page, STRING_PIN_WAIT,
                                    phrase_of_int(countdown_seconds(page, free_at)).text, NULL)
                            .text,
                        "wait", true);
    else
        describe_prompt(page, rest, page_string(page, prompt->words), prompt->value,
                        entry->was_wrong);
}

const struct screen pin_screen = {.name = "pin",
                                  .state_size = sizeof(struct pin_entry),
                                  .locks = true,
                                  .advance = advance,
                                  .describe = describe,
                                  .act = act};
