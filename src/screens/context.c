#include "screens/context.h"

#include "base/action.h"
#include "base/log.h"
#include "game/own_rules.h"

void context_take_settings(struct context *context, struct settings settings)
{
    /* An answer holds even against `ask` on the command line, which otherwise wins. */
    if (settings.place == PLACE_ASK && context->school.saved.teacher.place != SETTING_UNSET)
        settings.place = context->school.saved.teacher.place;
    context->settings = settings;
    context->settings_epoch++;
    struct rules asked = rules_of_settings(&settings);
    struct rules rules = rules_playable(&asked);
    context->dealer = dealer_of_rules(&rules);
    context->level = context_usual_level(context);
    struct message note;
    if (rules_are_widened(&asked, &note))
        log_warning("%s (only %d hands make %d)", message_text(&note, LANGUAGE_ENGLISH).text,
                    levels_of_rules(&asked).solvable, rules.target);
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
    int place = context->school.saved.teacher.place;
    context->school.saved.teacher = settings_unset();
    context->school.saved.teacher.place = place;
    struct settings settings = context->school.environment.configured;
    settings.place = before.place;
    context_take_settings(context, settings);
    context_set_screen(context, &before);
    school_save_teacher_settings(&context->school);
}

const struct rules *context_rules(const struct context *context)
{
    return &context->dealer.levels.rules;
}

bool context_rules_widened(const struct context *context, struct message *note)
{
    struct rules asked = rules_of_settings(&context->settings);
    return !rules_equal(&asked, context_rules(context)) && rules_are_widened(&asked, note);
}

bool context_offers_levels(const struct context *context)
{
    return context->settings.deals == DEALS_SOLVABLE && !context->settings.lock_level;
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

struct levels context_levels_for(const struct context *context, const struct progress *progress)
{
    struct settings settings = own_rules_applied(&progress->rules, context->settings);
    struct rules asked = rules_of_settings(&settings);
    struct rules rules = rules_playable(&asked);
    return levels_of_rules(&rules);
}

struct dealing context_dealing_for(struct context *context, const struct progress *progress,
                                   int seat)
{
    struct dealing dealing = context_dealing(context);
    struct levels levels = context_levels_for(context, progress);
    if (rules_equal(&levels.rules, context_rules(context)))
        return dealing;
    dealing.dealer = &context->own_dealers[seat == NO_SEAT ? 0 : seat];
    if (!rules_equal(&levels.rules, dealing_rules(&dealing)))
        *dealing.dealer = dealer_of_rules(&levels.rules);
    /* These rules may have the level that the device's rules merged away, or lack one of theirs. */
    if (dealing.level == context_usual_level(context))
        dealing.level = context->settings.level;
    if (dealing.level > 0)
        dealing.level = levels.merged_into[dealing.level];
    return dealing;
}

const struct school_class *context_class_of(const struct context *context, int64_t pupil)
{
    const struct roster *roster = &context->school.roster;
    for (int i = 0; i < roster->count; i++) {
        for (int k = 0; k < roster->classes[i].count; k++) {
            if (roster->classes[i].pupils[k].id == pupil)
                return &roster->classes[i];
        }
    }
    return NULL;
}

bool context_is_home(const struct context *context)
{
    return context->settings.place == PLACE_HOME;
}

enum language context_language(const struct context *context)
{
    return (enum language)context->settings.language;
}
