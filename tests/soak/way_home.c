#include "way_home.h"

#include <string.h>

#include "../unit/monkey.h"
#include "base/touch_axes.h"
#include "screens/screens.h"

/* Other fingers may still be resting on the glass. */
enum { FINGER = MONKEY_FINGERS };

/* The best ways out come first. A match ends when it is paused and all who have joined agree.
 * In a contest, Home only asks whether to end, and a second tap on it takes the question back. */
static const char *const exits[] = {"end",        "home",      "back",      "at_home",
                                    "seat0.end",  "seat1.end", "seat2.end", "seat3.end",
                                    "seat0.join", "pause"};

static const struct hit_target *best_exit(const struct hit_targets *hit_targets)
{
    for (int i = 0; i < LENGTH(exits); i++) {
        const struct hit_target *hit = hit_targets_named(hit_targets, exits[i]);
        if (hit && hit->enabled && !hit->selected)
            return hit;
    }
    return NULL;
}

static void tap(struct simulator *simulator, struct point at)
{
    const struct app *app = simulator->stage.app;
    at = touch_axes_raw(app_settings(app), app_panel(app)->pixels, at);
    simulator_touch(simulator, INPUT_DOWN, FINGER, at);
    simulator->now += 60 * MILLISECOND;
    simulator_touch(simulator, INPUT_UP, FINGER, at);
}

int way_home(struct simulator *simulator)
{
    const struct app *app = simulator->stage.app;
    for (int taps = 0; taps <= WAY_HOME_TAPS_MOST; taps++) {
        const struct hit_target *way_out = best_exit(&simulator_describe(simulator)->hit_targets);
        bool is_home = strcmp(app_screen_name(app), home_screen.name) == 0;
        if (is_home && app_wakefulness(app) == AWAKE)
            return taps;
        /* With no way out on offer, a tap in the corner wakes the screen or passes the time. */
        tap(simulator, way_out ? rect_centre(way_out->rect) : (struct point){0});
        simulator->now += 400 * MILLISECOND;
    }
    return -1;
}
