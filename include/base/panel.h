/* A panel is the screen as the app sees it: its pixels, their size, and which way up it is. */
#pragma once

#include "base/geometry.h"
#include "base/settings.h"

/* A report is what the display or the window knows of its screen. */
struct panel_report {
    struct size pixels;
    struct size millimetres; /* 0 by 0 when unknown, and not always true */
    bool has_hint;
    enum turn hint; /* the turn that its maker says sets the picture upright */
};

struct panel {
    struct size pixels; /* native, whatever the turn */
    enum turn turn;
    float pixels_per_mm;
};

/* Settings win over the report. A screen of unknown size counts as 7 inches. */
struct panel panel_resolve(const struct panel_report *report, const struct settings *settings);

struct view panel_view(const struct panel *panel);
