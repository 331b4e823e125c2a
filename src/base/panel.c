#include "base/panel.h"

#include <math.h>

static const float mm_per_inch = 25.4F;
static const float usual_inches = 7;

static float diagonal_of(struct size size)
{
    return sqrtf((float)size.width * (float)size.width + (float)size.height * (float)size.height);
}

/* Some screens report 0 by 0, a bare aspect ratio, or one millimetre a pixel. */
static bool size_is_believable(const struct panel_report *report)
{
    if (report->millimetres.width < 30 || report->millimetres.height < 30 ||
        size_equal(report->millimetres, report->pixels))
        return false;
    /* A television without a true size gives its shape as 160 by 90 or 160 by 100. */
    if (report->millimetres.width == 160 && report->pixels.width >= 1280 &&
        (report->millimetres.height == 90 || report->millimetres.height == 100))
        return false;
    float across = (float)report->pixels.width / (float)report->millimetres.width;
    float down = (float)report->pixels.height / (float)report->millimetres.height;
    return across > 0.5F && across < 20 && across / down > 0.8F && across / down < 1.25F;
}

struct panel panel_resolve(const struct panel_report *report, const struct settings *settings)
{
    struct panel panel = {.pixels = report->pixels};
    if (settings->rotate != SETTING_AUTO)
        panel.turn = (enum turn)settings->rotate;
    else if (report->has_hint)
        panel.turn = report->hint;
    else if (report->pixels.height > report->pixels.width)
        panel.turn = TURN_90;

    float diagonal_mm = usual_inches * mm_per_inch;
    if (settings->diagonal > 0)
        diagonal_mm = settings->diagonal * mm_per_inch;
    else if (size_is_believable(report))
        diagonal_mm = diagonal_of(report->millimetres);
    panel.pixels_per_mm = diagonal_of(report->pixels) / diagonal_mm;
    return panel;
}

struct view panel_view(const struct panel *panel)
{
    return (struct view){rect_of_size(panel->pixels), panel->turn};
}
