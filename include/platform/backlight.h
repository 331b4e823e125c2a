/* The brightness of the panel's backlight. Most HDMI screens have none, which is not a fault. */
#pragma once

/* Sets every backlight to a share of its full brightness, from 0 to 1. Only 0 puts one out. It
 * looks for them on each call, so one may arrive late. A refusal is logged once. */
void backlight_set(float share);
