/* Tells whether two winning plays of a hand are the same way. They are when they differ only in
 *   - the order and grouping within a run of + and −, or of × and ÷;
 *   - which way round a difference is taken, as in (5 − 1) × (9 − 3) and (1 − 5) × (3 − 9);
 *   - a part that adds 0 or multiplies by 1: × 1, ÷ 1, × (3 − 2), + 5 − 5, × 5 ÷ 5;
 *   - which of two equal cards goes where.
 * Three cards that only together come to 0 or 1 are part of their run, as in 12 + 2 + 3 − 5. */
#pragma once

#include <stdint.h>

#include "game/expression.h"

/* Two winning plays of one hand have equal fingerprints if they are the same way. A fingerprint
 * means nothing between different hands, or for a play that loses. */
uint32_t fingerprint_of_play(const struct expression *play);
