/* The app with its fonts and its shadow picture: all that the three outputs have in common. */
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
    pixman_region32_t damage;  /* of the latest stage_draw */
    bool flawed;               /* that draw lacked something, and the log says so */
};

/* The stage must stay where it is. Finishing is safe after a failure too. */
bool stage_init(struct stage *stage, const struct startup *startup, struct error *error);
void stage_finish(struct stage *stage);

/* Lays the game out for a new screen. The next draw repaints everything. */
bool stage_set_screen(struct stage *stage, const struct panel_report *report, struct error *error);

/* Brings the shadow picture up to `now`, and returns it. */
const struct surface *stage_draw(struct stage *stage, int64_t now);
/* The same, for a caller that has just had the app describe itself. */
const struct surface *stage_paint(struct stage *stage, const struct scene *scene);
