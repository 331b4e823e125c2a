#include "cli/stage.h"

#include "base/log.h"
#include "gfx/fonts.h"

/* It waits for the disk on the main loop, but only at the one tap that ends the set-up. */
static bool keep_screen(void *data, const struct settings *settings)
{
    struct error error;
    bool kept = startup_keep_screen(data, settings, &error);
    if (!kept)
        log_warning("%s", error.text);
    return kept;
}

bool stage_init(struct stage *stage, const struct startup *startup, struct error *error)
{
    *stage = (struct stage){.startup = *startup, .fonts = fonts_create(error)};
    pixman_region32_init(&stage->damage);
    struct keeper keeper = {&stage->startup, keep_screen, startup->unkept};
    if (stage->fonts)
        stage->app = app_create(stage->fonts, &startup->settings, startup->seed, &keeper, error);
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
    const struct scene *scene = &app_describe(stage->app, now)->scene;
    bool flawed = !renderer_draw(stage->renderer, scene, &stage->damage) || scene->overflowed;
    if (flawed && !stage->flawed)
        log_error("part of the %s screen is not drawn: %s", app_screen_name(stage->app),
                  scene->overflowed ? "it has too many items" : "out of memory");
    stage->flawed = flawed;
    return renderer_shadow(stage->renderer);
}
