/* Screen set-up with no keyboard, even while touch is wrong: first a few targets put touch right,
 * then buttons turn the picture. Left alone, it undoes itself. */
#include "base/touch_axes.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "ui/countdown.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_TARGET, VERB_TURN, VERB_KEEP, VERB_FORGET, VERB_CANCEL, VERB_DONE };
enum { TARGETS = 3 };
static const int64_t patience = 30 * SECOND;

struct setup {
    enum { STAGE_TARGETS, STAGE_CONFIRM, STAGE_NOT_SAVED } stage;
    struct settings before;
    int64_t end;
    int taps;
    struct point raw[TARGETS];
    bool missed;
};

/* Returns native pixels. Three corners tell apart all eight ways that touch can be wired. */
static struct point target_at(const struct context *context, int number)
{
    static const struct point percents[TARGETS] = {{18, 18}, {82, 18}, {18, 82}};
    struct size panel = context->panel.pixels;
    return (struct point){panel.width * percents[number].x / 100,
                          panel.height * percents[number].y / 100};
}

void setup_open(struct context *context)
{
    struct setup *setup = navigator_push(context, &setup_screen);
    setup->before = context->settings;
    setup->end = context->now + patience;
    context->settings.touch_swap = context->settings.touch_mirror_x =
        context->settings.touch_mirror_y = false;
}

static void leave(const struct setup *setup, struct context *context, bool undo)
{
    if (undo)
        context_set_screen(context, &setup->before);
    navigator_pop(context);
}

static void advance(void *state, struct context *context)
{
    struct setup *setup = state;
    if (context->now >= setup->end)
        leave(setup, context, true);
}

static void tap(void *state, struct context *context, struct point at)
{
    struct setup *setup = state;
    if (setup->stage != STAGE_TARGETS)
        return;
    setup->raw[setup->taps++] = at;
    if (setup->taps < TARGETS)
        return;
    struct point targets[TARGETS];
    for (int i = 0; i < TARGETS; i++)
        targets[i] = target_at(context, i);
    setup->taps = 0;
    setup->missed =
        !touch_axes_fit(&context->settings, context->panel.pixels, setup->raw, targets, TARGETS);
    /* Misses win no more time, or a child's idle tapping would keep this page up. */
    if (!setup->missed) {
        setup->stage = STAGE_CONFIRM;
        setup->end = context->now + patience;
    }
}

static void on_saved(struct context *context, const void *job)
{
    struct setup *setup = navigator_state(context, &setup_screen);
    if (((const struct settings_job *)job)->saved)
        leave(setup, context, false);
    else
        setup->stage = STAGE_NOT_SAVED;
}

static void keep(struct setup *setup, struct context *context, bool forgets)
{
    const struct settings *now = &context->settings;
    struct settings *saved = &context->school.saved.screen;
    *saved = settings_unset();
    if (forgets) {
        context_set_screen(context, &context->school.environment.configured);
    } else {
        /* A picture that was never turned here goes on following the settings files. */
        if (now->rotate != context->school.environment.configured.rotate)
            saved->rotate = now->rotate;
        saved->touch_swap = now->touch_swap;
        saved->touch_mirror_x = now->touch_mirror_x;
        saved->touch_mirror_y = now->touch_mirror_y;
    }
    setup->before = *now;
    struct settings_job saving = job_save_screen_settings(&context->school);
    await_job(context, &saving.job, sizeof saving, on_saved);
}

static void act(void *state, struct context *context, struct action action)
{
    struct setup *setup = state;
    if (action.verb == VERB_TARGET) {
        tap(state, context, target_at(context, setup->taps));
        return;
    }
    setup->end = context->now + patience;
    if (action.verb == VERB_TURN) {
        struct settings turned = context->settings;
        turned.rotate = (int)(context->panel.turn + 1) % 4;
        context_set_screen(context, &turned);
    } else if (action.verb == VERB_KEEP || action.verb == VERB_FORGET) {
        keep(setup, context, action.verb == VERB_FORGET);
    } else {
        leave(setup, context, action.verb == VERB_CANCEL);
    }
}

static void describe_line(struct page *page, struct rect line, const char *text, const char *value)
{
    page_label(page, "instruction", line, text, value);
    page_text(page, line, text, (struct lettering){scaled(page, 40), COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe_target(struct page *page, const struct setup *setup,
                            const struct context *context)
{
    int side = scaled(page, 150);
    struct rect target =
        rect_around(view_upright_point(page->view, target_at(context, setup->taps)), side, side);
    page_control(page, &(struct control){"target", NULL, phrase_of_int(setup->taps + 1).text,
                                         target, .action = {VERB_TARGET, 0}});
    page_ring(page, target, side, side / 14, COLOUR_GOLD);
    page_box(page, rect_grown(target, -side / 6), side, COLOUR_GOLD);
    page_text(page, target, SYMBOL_TAP,
              (struct lettering){side * 42 / 100, COLOUR_INK, ALIGN_CENTRE});

    struct rect line =
        rect_around(rect_centre(page_bounds(page)), page_inside(page).width, scaled(page, 70));
    title_describe(page, rect_moved(line, 0, -scaled(page, 80)), page_string(page, STRING_SETUP));
    describe_line(page, line,
                  page_string(page, setup->missed ? STRING_TARGET_MISSED : STRING_TAP_TARGET),
                  setup->missed ? "again" : "tap");
    dots_describe(page,
                  rect_around(rect_centre(rect_moved(line, 0, scaled(page, 76))), line.width,
                              scaled(page, 24)),
                  setup->taps, TARGETS, COLOUR_GOLD, COLOUR_UNLIT);
    /* However touch is wired, a tap on a corner never lands here. */
    button_describe_wordless(page, button_of(page, "back", STRING_CANCEL, SYMBOL_BACK, VERB_CANCEL),
                             rect_around(rect_centre(rect_moved(line, 0, scaled(page, 190))),
                                         scaled_control(page, 96), scaled_control(page, 96)));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct setup *setup = state;
    page_wake_at(page, setup->end);
    if (setup->stage == STAGE_TARGETS) {
        describe_target(page, setup, context);
        return;
    }

    int gap = scaled(page, MARGIN);
    struct rect rest =
        rect_around(rect_centre(page_bounds(page)), scaled(page, 680), scaled(page, 560));
    title_describe(page, rect_cut_top(&rest, scaled(page, 80)), page_string(page, STRING_SETUP));
    struct rect line = rect_cut_top(&rest, scaled(page, 90));
    if (setup->stage == STAGE_NOT_SAVED) {
        describe_line(page, line, page_string(page, STRING_NOT_SAVED), "not_saved");
        button_describe(page, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_DONE),
                        rect_around(rect_centre(rest), scaled(page, 330), scaled(page, 130)));
        return;
    }

    describe_line(page, line, page_string(page, STRING_RIGHT_WAY_UP), "confirm");
    struct phrase seconds = phrase_of_int(countdown_seconds(page, setup->end));
    struct phrase warning = page_filled(page, STRING_UNDONE_IN, seconds.text, NULL);
    page_text(page, rect_cut_bottom(&rest, scaled(page, 90)), warning.text,
              (struct lettering){scaled(page, 32), COLOUR_QUIET, ALIGN_CENTRE});
    struct button buttons[] = {
        button_of(page, "turn", STRING_TURN, SYMBOL_TURN, VERB_TURN),
        button_of(page, "keep", STRING_KEEP, SYMBOL_TICK, VERB_KEEP),
        button_of(page, "forget", STRING_FORGET, SYMBOL_SLIDERS, VERB_FORGET),
        button_of(page, "back", STRING_CANCEL, SYMBOL_BACK, VERB_CANCEL)};
    buttons[1].look = BUTTON_MAIN;
    rect_cut_top(&rest, gap);
    for (int i = 0; i < LENGTH(buttons); i++)
        button_describe(page, buttons[i], rect_cell(rest, 2, 2, gap, i));
}

const struct screen setup_screen = {.name = "setup",
                                    .state_size = sizeof(struct setup),
                                    .stays_up = true,
                                    .advance = advance,
                                    .describe = describe,
                                    .act = act,
                                    .tap = tap};
