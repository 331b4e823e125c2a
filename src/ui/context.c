#include "ui/context.h"

#include "base/log.h"

static void settle_rules(struct context *context)
{
    context->rules = rules_of_settings(&context->settings);
    int hands = levels_of_rules(&context->rules).solvable;
    if (hands < RULES_MIN_HANDS) {
        log_warning("these rules have only %d hands that make 24, and a game needs %d: "
                    "using ranks = %d instead of %d",
                    hands, RULES_MIN_HANDS, RANK_MAX, context->rules.top_rank);
        context->rules.top_rank = RANK_MAX;
        context->ranks_widened = true;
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

void context_init(struct context *context, const struct settings *settings, uint64_t seed)
{
    *context = (struct context){
        .settings = *settings,

        .random = random_from_seed(seed),
        .now = LONG_AGO,
        .starting = true,
        .guest = {.ladder = ladder_start(), .taught = settings->start != START_HOME},
    };
    settle_rules(context);
    context->usual_level = context->class_options.level = context->settings.level;
}

void context_set_screen(struct context *context, const struct settings *settings)
{
    context->settings.rotate = settings->rotate;
    context->settings.touch_swap = settings->touch_swap;
    context->settings.touch_mirror_x = settings->touch_mirror_x;
    context->settings.touch_mirror_y = settings->touch_mirror_y;
    context->panel = panel_resolve(&context->report, &context->settings);
}

void context_expect_new_guest(struct context *context)
{
    context->guest = (struct guest){.ladder = ladder_start()};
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

struct hand context_deal(struct context *context, struct ladder ladder)
{
    if (context->settings.deals == DEALS_ANY)
        return hand_draw(&context->rules, &context->random);
    return dealer_deal(&context->dealer, level_to_deal(context->settings.level, ladder),
                       &context->random);
}
