#include "rig.h"

#include "unit.h"

#include <string.h>

#include "cli/script.h"

void rig_start(struct simulator *simulator, struct size size, const char *settings, uint64_t seed)
{
    struct settings chosen = settings_default();
    struct error error;
    char pairs[256];
    snprintf(pairs, sizeof pairs, "%s", settings);
    for (char *rest = pairs, *value; (value = strsep(&rest, " "));) {
        const char *key = strsep(&value, "=");
        if (value && !settings_set(&chosen, key, value, &error))
            fail_msg("%s", error.text);
    }
    if (!simulator_init(simulator, &(struct startup){chosen, chosen, seed, ""}, size, &error))
        fail_msg("%s", error.text);
}

void rig_run(struct simulator *simulator, const char *commands)
{
    char lines[SCRIPT_LINE_LIMIT];
    snprintf(lines, sizeof lines, "%s", commands);
    for (char *rest = lines, *line; (line = strsep(&rest, ";"));) {
        struct error error;
        if (!script_run_line(simulator, line, stdout, &error))
            fail_msg("%s, in: %s", error.text, commands);
    }
}

void rig_census_note(struct rig_census *census, const struct simulator *simulator)
{
    for (int i = 0; all_screens[i]; i++)
        census->seen[i] |= strcmp(all_screens[i]->name, app_screen_name(simulator->stage.app)) == 0;
}

void rig_census_require_all(const struct rig_census *census)
{
    for (int i = 0; all_screens[i]; i++) {
        if (!census->seen[i])
            fail_msg("this test never reaches the %s screen", all_screens[i]->name);
    }
}
