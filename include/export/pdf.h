/* Draws pages in shades of grey, and saves them as a PDF. Measures are in points, from the top left
 * corner. A failure while drawing is remembered, and reported by pdf_save. */
#pragma once

#include "base/message.h"

struct pdf;

struct area {
    float x, y, width, height;
};

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

/* Grey runs from 0, which is black, to 1. */
struct lettering {
    float size, grey;
    enum align align;
};

struct stroke {
    float width, grey;
};

struct pdf *pdf_create(const char *title, struct message *message);
void pdf_destroy(struct pdf *pdf);

/* What follows is drawn on it. */
void pdf_add_page(struct pdf *pdf, float width, float height);

float pdf_text_width(const struct pdf *pdf, const char *text, float size);
void pdf_text(struct pdf *pdf, float x, float baseline, struct lettering lettering,
              const char *text);
void pdf_rule(struct pdf *pdf, float left, float right, float y, struct stroke stroke);
/* A rounded outline, white inside. */
void pdf_box(struct pdf *pdf, struct area area, float radius, struct stroke stroke);

/* Once. It never replaces a file. */
bool pdf_save(struct pdf *pdf, const char *path, struct message *message);
