/* Shows a number as dots in frames of ten, two rows of five, as children learn to count. */
#pragma once

#include "ui/page.h"

/* The frames are as large as fits in the middle of `area`. The last is filled up with `unlit`. */
void ten_frames_describe(struct page *page, struct rect area, int number, uint32_t colour,
                         uint32_t unlit);
