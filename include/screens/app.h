/* The whole game: inputs and the time go in, a description comes out. The same
 * seed, settings, records, panel and inputs always give the same description. */
#pragma once

#include "screens/overlays.h"

struct app;

struct app_config {
    struct settings settings;
    struct saved_settings saved; /* these are already applied to `settings` */
    uint64_t seed;
    struct environment environment;
};

/* The fonts must outlive the app. It needs a screen before it is described or takes input. */
struct app *app_create(struct fonts *fonts, const struct app_config *config, struct error *error);
void app_destroy(struct app *app);

/* A new screen may come at any time. Play goes on, and fingers that are down are forgotten. */
void app_set_screen(struct app *app, const struct panel_report *report);
/* Starts the idle times again, as a touch would. */
void app_wake(struct app *app);
/* Until it is told otherwise, the app assumes that there is something to tap with. */
void app_set_has_touch(struct app *app, bool has_touch);
/* Until it is told otherwise, the app assumes that nothing can be heard. It asks for cues anyway.
 */
void app_set_has_speaker(struct app *app, bool has_speaker);
/* Returns the cues that the app has asked for. The caller empties the queue. */
struct cues *app_cues(struct app *app);
void app_input(struct app *app, const struct input *raw);
/* Puts a hand on every board. Fails when the rules or the screen have no place for it. */
bool app_deal(struct app *app, const struct hand *hand, int64_t now, struct error *error);

/* The worker does the app's disk work. Whenever it has a finished job, call app_collect, which
 * returns whether there was any. */
struct worker *app_worker(const struct app *app);
bool app_collect(struct app *app, int64_t now);

/* Describes the screen as it is at `now`. The page is good until the next call on the app. */
const struct page *app_describe(struct app *app, int64_t now);
/* A caller that did not draw the latest description calls this, so that another is due. */
void app_make_stale(struct app *app);
/* Returns when the description next changes: a time gone by if it is stale, and NEVER at rest. */
int64_t app_next_change(const struct app *app);

/* These answer as of the latest description. The set-up page can change the panel's turn. */
const char *app_screen_name(const struct app *app);
enum wakefulness app_wakefulness(const struct app *app);
const struct panel *app_panel(const struct app *app);
const struct settings *app_settings(const struct app *app);
