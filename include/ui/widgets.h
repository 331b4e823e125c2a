/* The small parts that screens share, and the scale that they are laid out at. */
#pragma once

#include "ui/page.h"

/* Screens are designed at 1280 by 720, or 720 by 1280, and this is such a length on the page. */
int scaled(const struct page *page, int length);
/* The same for a control's side, which grows on a small panel to stay wide enough for a finger. */
int scaled_control(const struct page *page, int length);
bool is_portrait(const struct page *page);

/* A symbol beside its label, or above it in a squarish rect. The control's text is the label. */
struct button {
    struct control control;
    const char *symbol;
};

void button_describe(struct page *page, const struct button *button);

/* A named line of text behind a symbol, on a rounded strip. */
struct pill {
    const char *name, *symbol, *text, *value;
    uint32_t fill, ink;
};

/* As wide as its text, in the middle of `area`. */
void pill_describe(struct page *page, struct rect area, const struct pill *pill);
