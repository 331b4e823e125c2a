/* Checks a described screen for faults of layout, from its scene and hit targets alone. */
#pragma once

#include "base/error.h"
#include "ui/page.h"

struct standards {
    float across_per_mm, down_per_mm; /* native pixels */
    float control_mm, text_mm;        /* the least side of a control, and the least em */
    int text_pixels;
};

/* Returns false at the first text that is cut, covered, overlapped, faint, tiny or lacks a glyph,
 * or the first control that is small, off the panel or over another. The screen must be at rest. */
bool inspect_page(const struct page *page, struct size panel, const struct standards *standards,
                  struct error *fault);
