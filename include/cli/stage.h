/* A stage is what device, window and replay share: the app, its fonts and its shadow picture. */
#pragma once

#include "cli/machines.h"
#include "cli/startup.h"
#include "gfx/renderer.h"
#include "screens/app.h"

struct stage {
    struct machine_parts machine;
    struct fonts *fonts;
    struct app *app;
    struct renderer *renderer; /* NULL until there is a screen */
    pixman_region32_t damage;  /* what the latest draw changed */
    bool is_incomplete;        /* that draw left something out, which has been logged */
};

/* The stage must not move in memory. stage_finish is safe to call after stage_init has failed. */
bool stage_init(struct stage *stage, const struct startup *startup, struct error *error);
void stage_finish(struct stage *stage);

/* Lays the game out for a new screen. The next draw repaints everything. */
bool stage_set_screen(struct stage *stage, const struct panel_report *report, struct error *error);

/* Brings the shadow picture up to `now`, and returns it. If the renderer has held something back,
 * the app's next change is due at once. */
const struct surface *stage_draw(struct stage *stage, int64_t now);
/* Does what stage_draw does, for a caller that already has the app's scene. */
const struct surface *stage_paint(struct stage *stage, const struct scene *scene);
