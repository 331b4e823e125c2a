#include "tour.h"

#include "unit.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/text_file.h"
#include "rig.h"

/* The stops point into the text, which is never freed. Returns how many stops there are now. */
static int add_stops(struct stop *stops, int count, char *text)
{
    struct stop next = {0};
    assert_non_null(text);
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
    return count;
}

const struct stop *tour_stops(void)
{
    static struct stop stops[STOP_MAX];
    if (stops[0].name)
        return stops;
    glob_t files;
    int count = 0;
    const char *only = getenv("TOUR");
    assert_int_equal(
        glob(phrase_of(UNIT_FOLDER "/tour/%s.txt", only ? only : "*").text, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        count = add_stops(stops, count,
                          text_file_read(files.gl_pathv[i], 1 << 16, &(struct error){""}));
    globfree(&files);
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
