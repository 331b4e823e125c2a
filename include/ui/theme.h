/* The colours, as 0xAARRGGBB, and the pace of motion. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

#define COLOUR_TABLE 0xFF14594FU
#define COLOUR_PANEL 0xFF0D3F39U
#define COLOUR_SLOT 0xFF104B43U
#define COLOUR_BUTTON 0xFF1F6F63U
#define COLOUR_UNLIT 0xFF5C968CU
#define COLOUR_QUIET 0xFFD3ECE6U
#define COLOUR_PAPER 0xFFFFFDF6U
#define COLOUR_RESULT 0xFFFFF0C2U
#define COLOUR_CAPTION 0xFF54470FU
#define COLOUR_INK 0xFF1D2B33U
#define COLOUR_RED 0xFFC62F3BU
#define COLOUR_GOLD 0xFFFFC53DU
#define COLOUR_SKY 0xFF7CC7FFU
#define COLOUR_MINT 0xFFA8E0C4U
#define COLOUR_CORAL 0xFFFF9F8AU
#define COLOUR_LILAC 0xFFC9B2FFU
#define COLOUR_FESTIVE 0xFF3B3478U
#define COLOUR_SHADOW 0x70041F1BU

/* The shades of one ground. Each land of the Journey has its own. */
struct palette {
    uint32_t ground, panel, slot, button;
};

#define PALETTE_TABLE ((struct palette){COLOUR_TABLE, COLOUR_PANEL, COLOUR_SLOT, COLOUR_BUTTON})

#define MOTION_QUICK (120 * MILLISECOND)
#define MOTION_USUAL (200 * MILLISECOND)
#define MOTION_SLOW (250 * MILLISECOND)

/* Returns the colour that marks a selection: the seat's own, or gold outside any seat. */
uint32_t colour_of_seat(int seat);
/* Returns a blend that is `from` at share 0 and `to` at share 1. */
uint32_t colour_between(uint32_t from, uint32_t to, float share);
uint32_t colour_faded(uint32_t colour, float opacity);
/* Light text suits a dark colour. */
bool colour_is_dark(uint32_t colour);
/* Returns the colour that a fill has under a finger. */
uint32_t colour_pressed(uint32_t colour);

/* These curves take a progress from 0 to 1. ease_out starts fast and settles at 1; ease_bump rises
 * to 1 and returns to 0; ease_shake swings between -1 and 1 and dies away. */
float ease_out(float progress);
float ease_bump(float progress);
float ease_shake(float progress);
