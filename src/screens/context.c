#include "screens/context.h"

#include "base/log.h"

void context_take_settings(struct context *context, struct settings settings)
{
    context->settings = settings;
    context->settings_epoch++;
    struct rules asked = rules_of_settings(&settings);
    struct rules rules = rules_playable(&asked);
    context->dealer = dealer_of_rules(&rules);
    context->level = context_usual_level(context);
    if (context_ranks_widened(context))
        log_warning("these rules have only %d hands that make %d, and a game needs %d: "
                    "using ranks = %d instead of %d",
                    levels_of_rules(&asked).solvable, rules.target, RULES_MIN_HANDS, rules.top_rank,
                    asked.top_rank);
    if (context->level != settings.level)
        log_warning("with these rules some levels have fewer than %d hands: "
                    "level %d is merged into level %d",
                    LEVEL_MIN_HANDS, settings.level, context->level);
}

void context_set_screen(struct context *context, const struct settings *settings)
{
    context->settings.rotate = settings->rotate;
    context->settings.touch_swap = settings->touch_swap;
    context->settings.touch_mirror_x = settings->touch_mirror_x;
    context->settings.touch_mirror_y = settings->touch_mirror_y;
    context->panel = panel_resolve(&context->report, &context->settings);
}

void context_change_setting(struct context *context, const struct setting *setting, int value)
{
    *settings_field(&context->settings, setting) = value;
    *settings_field(&context->school.saved.teacher, setting) = value;
    context_take_settings(context, context->settings);
    school_save_teacher_settings(&context->school);
}

void context_reset_settings(struct context *context)
{
    struct settings before = context->settings;
    context->school.saved.teacher = settings_unset();
    context_take_settings(context, context->school.environment.configured);
    context_set_screen(context, &before);
    school_save_teacher_settings(&context->school);
}

const struct rules *context_rules(const struct context *context)
{
    return &context->dealer.levels.rules;
}

bool context_ranks_widened(const struct context *context)
{
    return context_rules(context)->top_rank != context->settings.ranks;
}

int context_usual_level(const struct context *context)
{
    int level = context->settings.level;
    return level > 0 ? context->dealer.levels.merged_into[level] : level;
}

struct dealing context_dealing(struct context *context)
{
    return (struct dealing){&context->dealer, &context->random, context->level};
}

enum language context_language(const struct context *context)
{
    return (enum language)context->settings.language;
}
