#include "gfx/mask.h"

#include <math.h>
#include <string.h>

#include "base/util.h"

/* `outside` is the signed distance of a pixel's centre from the edge. */
static int coverage_at(float outside, int blur)
{
    float share = 0.5F - outside / (blur > 0 ? 2 * (float)blur : 1);
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    if (blur > 0)
        share = share * share * (3 - 2 * share);
    return round_int(share * 255);
}

/* Returns how far in from each side the coverage still varies. */
static int depth_of(struct outline outline)
{
    return max_int(max_int(outline.radius, outline.blur) + outline.blur, outline.thickness) + 1;
}

static void fill_row(uint8_t *row, int width, int y, struct outline outline)
{
    float corner = (float)(outline.radius + outline.blur);
    float above = corner - ((float)y + 0.5F);
    int varying = min_int(depth_of(outline), (width + 1) / 2);
    for (int x = 0; x < varying; x++) {
        float beside = corner - ((float)x + 0.5F);
        float reach =
            beside > 0 && above > 0 ? sqrtf(beside * beside + above * above) : fmaxf(beside, above);
        float outside = reach - (float)outline.radius;
        int hollow = outline.thickness ? coverage_at(outside + (float)outline.thickness, 0) : 0;
        row[x] = row[width - 1 - x] = (uint8_t)(coverage_at(outside, outline.blur) - hollow);
    }
    if (width > 2 * varying)
        memset(row + varying, row[varying - 1], (size_t)(width - 2 * varying));
}

/* Each straight side starts and ends with a gap, so that the corners look alike. */
static bool is_in_gap(int place, int length, struct outline outline)
{
    int straight = length - 2 * outline.radius;
    int parts = straight / (3 * outline.thickness) | 1;
    int along = min_int(place, length - 1 - place) - outline.radius;
    return along >= 0 && along * parts / straight % 2 == 0;
}

static void cut_gaps(const struct mask *mask, struct outline outline)
{
    int width = mask->size.width;
    for (int y = 0; y < mask->size.height; y++) {
        uint8_t *row = mask->coverage + y * mask->stride;
        if (is_in_gap(y, mask->size.height, outline))
            memset(row, 0, (size_t)width);
        bool is_edge = min_int(y, mask->size.height - 1 - y) <= outline.thickness;
        for (int x = 0; is_edge && x < width; x++)
            row[x] = is_in_gap(x, width, outline) ? 0 : row[x];
    }
}

void mask_fill(const struct mask *mask, struct outline outline)
{
    size_t width = (size_t)mask->size.width;
    for (int y = 0; y < (mask->size.height + 1) / 2; y++) {
        uint8_t *row = mask->coverage + y * mask->stride;
        if (y >= depth_of(outline))
            memcpy(row, row - mask->stride, width);
        else
            fill_row(row, mask->size.width, y, outline);
        memmove(mask->coverage + (mask->size.height - 1 - y) * mask->stride, row, width);
    }
    if (outline.is_dashed)
        cut_gaps(mask, outline);
}
