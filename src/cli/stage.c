#include "cli/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "gfx/fonts.h"

/* The clock is 0 when the machine boots, or when a replay begins. A game that is started by hand
 * counts as having just been switched on. */
static int64_t powered_on(const struct startup *startup)
{
    bool is_service = startup->kind == STARTUP_DEVICE && getenv("NOTIFY_SOCKET");
    return is_service || startup->kind == STARTUP_BARE ? 0 : clock_now();
}

bool stage_init(struct stage *stage, const struct startup *startup, struct error *error)
{
    *stage = (struct stage){.machine = {startup->kind == STARTUP_DEVICE, startup->stick_folder,
                                        startup->doctor, startup->options},
                            .fonts = fonts_create(error)};
    pixman_region32_init(&stage->damage);
    struct app_config config = {startup->settings,
                                startup->saved,
                                startup->seed,
                                {.configured = startup->configured,
                                 .powered_on = powered_on(startup),
                                 .logs_saves = startup->verbose,
                                 .machine = machine_of_parts(&stage->machine)}};
    memcpy(config.environment.state_folder, startup->state_folder, PATH_MAX);
    if (stage->fonts)
        stage->app = app_create(stage->fonts, &config, error);
    return stage->app != NULL;
}

void stage_finish(struct stage *stage)
{
    renderer_destroy(stage->renderer);
    app_destroy(stage->app);
    fonts_destroy(stage->fonts);
    pixman_region32_fini(&stage->damage);
    *stage = (struct stage){0};
}

bool stage_set_screen(struct stage *stage, const struct panel_report *report, struct error *error)
{
    app_set_screen(stage->app, report);
    renderer_destroy(stage->renderer);
    stage->renderer = renderer_create(stage->fonts, report->pixels, error);
    return stage->renderer != NULL;
}

const struct surface *stage_draw(struct stage *stage, int64_t now)
{
    return stage_paint(stage, &app_describe(stage->app, now)->scene);
}

const struct surface *stage_paint(struct stage *stage, const struct scene *scene)
{
    bool is_incomplete =
        !renderer_draw(stage->renderer, scene, &stage->damage) || scene->overflowed;
    if (is_incomplete && !stage->is_incomplete)
        log_error("part of the %s screen is not drawn: %s", app_screen_name(stage->app),
                  scene->overflowed ? "it has too many items" : "out of memory");
    stage->is_incomplete = is_incomplete;
    if (renderer_is_behind(stage->renderer))
        app_make_stale(stage->app);
    return renderer_shadow(stage->renderer);
}
