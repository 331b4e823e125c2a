/* The input is a replay script, which is played on the real app with records in memory and no
 * stick. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/phrase.h"
#include "cli/script.h"
#include "cli/startup.h"
#include "fuzz.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap gives */
bool __wrap_surface_save_png(const struct surface *surface, const char *path, struct error *error);
void __wrap_simulator_wait(struct simulator *simulator, int64_t duration);
void __real_simulator_wait(struct simulator *simulator, int64_t duration);

/* `shot` writes no file. */
bool __wrap_surface_save_png(const struct surface *surface, const char *path, struct error *error)
{
    (void)surface;
    return path[0] || error_set(error, "no file is named");
}

/* A long `wait` leaps to its last frames. */
void __wrap_simulator_wait(struct simulator *simulator, int64_t duration)
{
    int64_t played = clock_earlier(duration, 60 * MILLISECOND);
    simulator->now += duration - played;
    __real_simulator_wait(simulator, played);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* A first line like "# start=table pin=1234" stands for --set, without which a short script reaches
 * few screens. */
static void take_settings(struct startup *startup, const char *text, size_t size)
{
    struct phrase line = phrase_of("%.*s", (int)size, text);
    line.text[strcspn(line.text, "\n")] = '\0';
    for (char *rest = line.text, *value; line.text[0] == '#' && (value = strsep(&rest, " "));) {
        const char *key = strsep(&value, "=");
        if (value)
            settings_set(&startup->settings, key, value, &(struct error){""});
    }
    startup->settings.clock = CLOCK_UNTRUSTED;
    startup->configured = startup->settings;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    FILE *script = fmemopen((void *)data, size, "r");
    FILE *output = fopen("/dev/null", "we");
    struct startup startup;
    struct simulator simulator;
    struct error error;
    if (!script || !output ||
        !startup_gather(&startup, &(struct options){.seed = 1}, STARTUP_BARE, &error))
        abort();
    take_settings(&startup, (const char *)data, size);
    if (!simulator_init(&simulator, &startup, (struct size){480, 320}, &error))
        abort();
    simulator.skips_frames = true;
    script_run(&simulator, script, "script", output, &error);
    simulator_finish(&simulator);
    fclose(output);
    fclose(script);
    return 0;
}
