#include "cli/stage.h"

#include "base/log.h"
#include "gfx/fonts.h"

bool stage_init(struct stage *stage, const struct settings *settings, uint64_t seed,
                struct error *error)
{
    *stage = (struct stage){.settings = *settings, .fonts = fonts_create(error)};
    pixman_region32_init(&stage->damage);
    if (stage->fonts)
        stage->app = app_create(stage->fonts, settings, seed, error);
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
    stage->panel = panel_resolve(report, &stage->settings);
    app_set_panel(stage->app, &stage->panel);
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
