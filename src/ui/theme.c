#include "ui/theme.h"

#include <math.h>

#include "base/util.h"

uint32_t colour_of_seat(int seat)
{
    static const uint32_t colours[] = {COLOUR_GOLD, COLOUR_SKY, COLOUR_CORAL, COLOUR_LILAC};
    return colours[max_int(seat, 0) % LENGTH(colours)];
}

uint32_t colour_between(uint32_t from, uint32_t to, float share)
{
    uint32_t colour = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float start = (float)(from >> shift & 0xFF);
        float end = (float)(to >> shift & 0xFF);
        colour |= (uint32_t)round_int(start + (end - start) * share) << shift;
    }
    return colour;
}

uint32_t colour_faded(uint32_t colour, float opacity)
{
    return colour_between(colour & 0xFFFFFF, colour, opacity);
}

bool colour_is_dark(uint32_t colour)
{
    return (colour >> 8 & 0xFF) < 0x90;
}

uint32_t colour_pressed(uint32_t colour)
{
    return colour_between(colour, 0xFF000000U, colour_is_dark(colour) ? 0.22F : 0.07F);
}

float ease_out(float progress)
{
    float left = 1 - progress;
    return 1 - left * left * left;
}

float ease_bump(float progress)
{
    return 4 * progress * (1 - progress);
}

float ease_shake(float progress)
{
    return sinf(progress * 5 * (float)M_PI) * (1 - progress);
}
