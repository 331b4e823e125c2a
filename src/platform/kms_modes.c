#include "platform/kms_modes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"

/* A Pi cannot fill larger frames in time. The screen scales up a smaller mode. */
enum { PIXELS_ENOUGH = 2048 * 1152 };
enum { MERIT_COUNT = 8, TRIES_AT_ONE_SIZE = 2 };

bool kms_is_built_in(const drmModeConnector *connector)
{
    uint32_t type = connector->connector_type;
    return type == DRM_MODE_CONNECTOR_DSI || type == DRM_MODE_CONNECTOR_DPI ||
           type == DRM_MODE_CONNECTOR_SPI || type == DRM_MODE_CONNECTOR_eDP ||
           type == DRM_MODE_CONNECTOR_LVDS;
}

static struct size size_of(const drmModeModeInfo *mode)
{
    return (struct size){mode->hdisplay, mode->vdisplay};
}

/* A driver may have dropped the preferred mode, and then only the millimetres tell the shape. */
static struct size own_shape(const drmModeConnector *connector)
{
    for (int i = 0; i < connector->count_modes; i++) {
        if (connector->modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return size_of(&connector->modes[i]);
    }
    return (struct size){(int)connector->mmWidth, (int)connector->mmHeight};
}

static bool has_shape(struct size size, struct size shape)
{
    double wide = (double)size.width * shape.height;
    double high = (double)size.height * shape.width;
    return fabs(wide - high) <= 0.03 * high;
}

/* Earlier merits count for more than later ones. */
struct merits {
    int of[MERIT_COUNT];
};

static struct merits merits_of(const drmModeModeInfo *mode, struct size wanted, struct size shape)
{
    int pixels = mode->hdisplay * mode->vdisplay;
    bool is_small_enough = pixels <= PIXELS_ENOUGH;
    return (struct merits){
        {size_equal(size_of(mode), wanted), (mode->type & DRM_MODE_TYPE_USERDEF) != 0,
         has_shape(size_of(mode), shape),
         !(mode->flags & DRM_MODE_FLAG_INTERLACE) && mode->vrefresh >= 50, is_small_enough,
         is_small_enough && (mode->type & DRM_MODE_TYPE_PREFERRED),
         is_small_enough ? pixels : -pixels, -abs((int)mode->vrefresh - 60)}};
}

static bool is_better(struct merits a, struct merits b)
{
    int i = 0;
    while (i < MERIT_COUNT - 1 && a.of[i] == b.of[i])
        i++;
    return a.of[i] > b.of[i];
}

/* These are VESA's reduced-blanking timings at 60 Hz, which all flat screens should take. */
static drmModeModeInfo make_mode(struct size size)
{
    int blank_lines = max_int(19, size.height * 460 / (1000000 / 60 - 460) + 1);
    drmModeModeInfo mode = {.hdisplay = (uint16_t)size.width,
                            .hsync_start = (uint16_t)(size.width + 48),
                            .hsync_end = (uint16_t)(size.width + 80),
                            .htotal = (uint16_t)(size.width + 160),
                            .vdisplay = (uint16_t)size.height,
                            .vsync_start = (uint16_t)(size.height + 3),
                            .vsync_end = (uint16_t)(size.height + 13),
                            .vtotal = (uint16_t)(size.height + blank_lines),
                            .vrefresh = 60,
                            .flags = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_NVSYNC,
                            .type = DRM_MODE_TYPE_USERDEF};
    mode.clock = (uint32_t)mode.htotal * mode.vtotal * 60 / 1000;
    snprintf(mode.name, sizeof mode.name, "%dx%d", size.width, size.height);
    return mode;
}

/* A mode that needs too much memory or bandwidth has many like it, so only a few are tried. */
static bool is_worth_trying(const struct kms_modes *ranked, const drmModeModeInfo *mode)
{
    int alike = 0;
    for (const drmModeModeInfo *tried = ranked->all; tried < ranked->all + ranked->count; tried++) {
        if (!size_equal(size_of(tried), size_of(mode)))
            continue;
        alike++;
        if (tried->clock == mode->clock && tried->vrefresh == mode->vrefresh &&
            tried->flags == mode->flags)
            return false;
    }
    return alike < TRIES_AT_ONE_SIZE;
}

struct kms_modes kms_modes_rank(const drmModeConnector *connector, struct size wanted,
                                struct size most)
{
    struct kms_modes ranked = {0};
    bool is_offered = false;
    for (int i = 0; i < connector->count_modes; i++)
        is_offered |= size_equal(size_of(&connector->modes[i]), wanted);
    /* Cheap HDMI panels often do not list their own size. */
    if (wanted.width > 0 && !is_offered && !kms_is_built_in(connector))
        ranked.all[ranked.count++] = make_mode(wanted);

    struct size shape = own_shape(connector);
    while (ranked.count < KMS_MODE_MAX) {
        const drmModeModeInfo *best = NULL;
        for (int i = 0; i < connector->count_modes; i++) {
            const drmModeModeInfo *mode = &connector->modes[i];
            if (mode->hdisplay <= most.width && mode->vdisplay <= most.height &&
                is_worth_trying(&ranked, mode) &&
                (!best ||
                 is_better(merits_of(mode, wanted, shape), merits_of(best, wanted, shape))))
                best = mode;
        }
        if (!best)
            break;
        ranked.all[ranked.count++] = *best;
    }
    return ranked;
}
