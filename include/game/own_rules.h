/* The rules that a teacher has set for one pupil. Any rule that is not set follows the device. */
#pragma once

#include "base/settings_table.h"

enum own_rule {
    OWN_CARDS,
    OWN_RANKS,
    OWN_OPERATORS,
    OWN_TARGET,
    OWN_FRACTIONS,
    OWN_NEGATIVES,
    OWN_DEALS
};
enum { OWN_RULE_COUNT = OWN_DEALS + 1, OWN_RULE_MOST = 999 };

/* A code is one more than the setting's value, so that a zeroed struct sets nothing. The records
 * store the codes. One that stands for none of the setting's choices sets nothing either. */
struct own_rules {
    int codes[OWN_RULE_COUNT];
};

const struct setting *own_rule_setting(enum own_rule rule);
bool own_rule_is_set(const struct own_rules *own, enum own_rule rule);
/* Giving a rule the device's value makes it follow the device again. */
void own_rule_set(struct own_rules *own, enum own_rule rule, int value,
                  const struct settings *device);

bool own_rules_any(const struct own_rules *own);
/* Returns the device's settings, with the pupil's own rules in their places. */
struct settings own_rules_applied(const struct own_rules *own, struct settings device);
