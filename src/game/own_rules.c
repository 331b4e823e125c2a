#include "game/own_rules.h"

const struct setting *own_rule_setting(enum own_rule rule)
{
    static const char *const keys[OWN_RULE_COUNT] = {
        [OWN_CARDS] = "cards",   [OWN_RANKS] = "ranks",         [OWN_OPERATORS] = "operators",
        [OWN_TARGET] = "target", [OWN_FRACTIONS] = "fractions", [OWN_NEGATIVES] = "negatives",
        [OWN_DEALS] = "deals"};
    return setting_named(keys[rule]);
}

bool own_rule_is_set(const struct own_rules *own, enum own_rule rule)
{
    if (own->codes[rule] == 0)
        return false;
    const struct choice *choice = own_rule_setting(rule)->choices;
    while (choice->word && choice->value + 1 != own->codes[rule])
        choice++;
    return choice->word != NULL;
}

void own_rule_set(struct own_rules *own, enum own_rule rule, int value,
                  const struct settings *device)
{
    own->codes[rule] = value == settings_value(device, own_rule_setting(rule)) ? 0 : value + 1;
}

bool own_rules_any(const struct own_rules *own)
{
    bool any = false;
    for (int rule = 0; rule < OWN_RULE_COUNT; rule++)
        any |= own_rule_is_set(own, (enum own_rule)rule);
    return any;
}

struct settings own_rules_applied(const struct own_rules *own, struct settings device)
{
    for (int rule = 0; rule < OWN_RULE_COUNT; rule++) {
        if (own_rule_is_set(own, (enum own_rule)rule))
            *settings_field(&device, own_rule_setting((enum own_rule)rule)) = own->codes[rule] - 1;
    }
    return device;
}
