#include "screens/context.h"

#include <string.h>

#include "base/log.h"

static void settle_rules(struct context *context)
{
    context->rules = rules_of_settings(&context->settings);
    int hands = levels_of_rules(&context->rules).solvable;
    context->ranks_widened = hands < RULES_MIN_HANDS;
    if (context->ranks_widened) {
        log_warning("these rules have only %d hands that make 24, and a game needs %d: "
                    "using ranks = %d instead of %d",
                    hands, RULES_MIN_HANDS, RANK_MAX, context->rules.top_rank);
        context->rules.top_rank = RANK_MAX;
    }
    context->dealer = dealer_of_rules(&context->rules);

    int *level = &context->settings.level;
    if (*level > 0 && context->dealer.levels.merged_into[*level] != *level) {
        int merged = context->dealer.levels.merged_into[*level];
        log_warning("with these rules some levels have fewer than %d hands: "
                    "level %d is merged into level %d",
                    LEVEL_MIN_HANDS, *level, merged);
        *level = merged;
    }
}

static void adopt(struct context *context, const struct settings *settings)
{
    context->usual = context->settings = *settings;
    settle_rules(context);
    context->usual_level = context->class_options.level = context->settings.level;
}

void context_init(struct context *context, const struct settings *settings, uint64_t seed)
{
    *context = (struct context){.random = random_from_seed(seed),
                                .now = LONG_AGO,
                                .starting = true,
                                .guest = progress_start()};
    context->guest.taught = settings->start != START_HOME;
    adopt(context, settings);
}

void context_take_settings(struct context *context, const struct settings *settings)
{
    struct settings before = context->settings;
    adopt(context, settings);
    context_set_screen(context, &before);
}

void context_set_screen(struct context *context, const struct settings *settings)
{
    context->settings.rotate = settings->rotate;
    context->settings.touch_swap = settings->touch_swap;
    context->settings.touch_mirror_x = settings->touch_mirror_x;
    context->settings.touch_mirror_y = settings->touch_mirror_y;
    context->panel = panel_resolve(&context->report, &context->settings);
}

bool context_has_pupil_signed_in(const struct context *context)
{
    bool any = context->player.id != NOBODY;
    for (int i = 0; i < SEAT_MAX; i++)
        any |= context->seated[i].id != NOBODY;
    return any;
}

void context_sign_out(struct context *context)
{
    /* The level that one pupil picked is not for the next. */
    if (context->player.id != NOBODY)
        context->settings.level = context->usual_level;
    context->player = (struct player){0};
    memset(context->seated, 0, sizeof context->seated);
}

void context_expect_new_guest(struct context *context)
{
    context->guest = progress_start();
    context->settings.level = context->usual_level;
}

void context_go(struct context *context, const struct screen *screen)
{
    context->next = screen;
    context->resuming = false;
}

void context_go_back(struct context *context, const struct screen *screen)
{
    context->next = screen;
    context->resuming = true;
}

int64_t context_cue(const struct context *context)
{
    return context->starting ? LONG_AGO : context->now;
}

int level_to_deal(int setting, struct ladder ladder)
{
    return setting == SETTING_AUTO  ? ladder_level(ladder)
           : setting == SETTING_ANY ? LEVEL_ANY
                                    : setting;
}
