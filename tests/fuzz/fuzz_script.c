/* Any bytes as a replay script, played on the real app. */
#include <stdlib.h>

#include "base/clock.h"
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
        !startup_gather(&startup, &(struct options){.seed = 1}, STARTUP_BARE, &error) ||
        !simulator_init(&simulator, &startup, (struct size){480, 320}, &error))
        abort();
    simulator.skips_frames = true;
    script_run(&simulator, script, "script", output, &error);
    simulator_finish(&simulator);
    fclose(output);
    fclose(script);
    return 0;
}
