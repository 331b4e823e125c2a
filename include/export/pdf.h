/* Draws pages in shades of grey, and saves them as a PDF. Measures are in points, from the top left
 * corner. A failure while drawing is remembered, and reported by pdf_save. */
#pragma once

#include "base/message.h"

struct pdf;

enum paper { PAPER_A4, PAPER_LETTER };

struct pdf_rect {
    float x, y, width, height;
};

enum pdf_align { PDF_LEFT, PDF_CENTRE, PDF_RIGHT };

/* Grey runs from 0, which is black, to 1, which is white. */
struct pdf_style {
    float size, grey;
    enum pdf_align align;
};

struct pdf_stroke {
    float width, grey;
};

struct pdf *pdf_create(const char *title, struct message *message);
void pdf_destroy(struct pdf *pdf);

/* Later calls draw on the new page. */
void pdf_add_page(struct pdf *pdf, float width, float height);

float pdf_text_width(const struct pdf *pdf, const char *text, float size);
void pdf_text(struct pdf *pdf, float x, float baseline, struct pdf_style style, const char *text);
void pdf_line(struct pdf *pdf, float left, float right, float y, struct pdf_stroke stroke);
/* Draws a rounded outline that is white inside. */
void pdf_box(struct pdf *pdf, struct pdf_rect area, float radius, struct pdf_stroke stroke);

/* Call this function only once. It never replaces a file. */
bool pdf_save(struct pdf *pdf, const char *path, struct message *message);
