/* The brightness of the panel's backlight. Most HDMI screens have none, which is not a fault. */
#pragma once

/* Sets every backlight to a share of its full brightness, from 0 to 1. Only 0 turns a light off.
 * Each call looks for backlights afresh, so one may appear late. A refusal is logged once. */
void backlight_set(float share);
