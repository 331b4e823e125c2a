#include "tour.h"

#include "unit.h"

#include <string.h>

#include "base/text_file.h"
#include "rig.h"

const struct stop *tour_stops(void)
{
    static struct stop stops[STOP_MAX];
    static char *text;
    if (text)
        return stops;
    text = text_file_read(UNIT_FOLDER "/tour.txt", 1 << 16, &(struct error){""});
    assert_non_null(text);

    struct stop next = {0};
    int count = 0;
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, "with ", 5) == 0) {
            next = (struct stop){.settings = line + 5, .starts_leg = true};
        } else if (line[0] && line[0] != '#' && count < STOP_MAX - 1) {
            next.name = strsep(&line, ":");
            next.commands = line;
            stops[count++] = next;
            next.starts_leg = false;
        }
    }
    assert_in_range(count, 1, STOP_MAX - 2);
    return stops;
}

void tour_reach(struct simulator *simulator, const struct stop *stop, struct size size,
                const char *settings)
{
    if (stop->starts_leg) {
        simulator_finish(simulator);
        rig_start(simulator, size, phrase_of("%s %s", settings, stop->settings).text, 1);
    }
    simulator->skips_frames = true;
    rig_run(simulator, stop->commands);
    simulator->skips_frames = false;
}
