/* Draws pages, and saves them as a PDF. Measures are in points, from the top left
 * corner. A failure while drawing is remembered, and reported by pdf_save. */
#pragma once

#include <stdint.h>

#include "base/message.h"

struct pdf;

enum paper { PAPER_A4, PAPER_LETTER };

struct pdf_point {
    float x, y;
};

struct pdf_rect {
    float x, y, width, height;
};

enum pdf_align { PDF_LEFT, PDF_CENTRE, PDF_RIGHT };

/* Colours are 0xRRGGBB. These are dark enough to print well in black and white. */
enum { PDF_BLACK = 0, PDF_GREY = 0x616161, PDF_RED = 0xA3141B, PDF_GOLD = 0xB5862B };

struct pdf_style {
    float size;
    uint32_t colour;
    enum pdf_align align;
    float room; /* text that is wider is drawn smaller; 0 sets no limit */
};

struct pdf_stroke {
    float width;
    uint32_t colour;
};

#define PDF_FIRM ((struct pdf_stroke){0.9F, PDF_BLACK})
#define PDF_LIGHT ((struct pdf_stroke){0.6F, 0x8C8C8C})
#define PDF_FAINT ((struct pdf_stroke){0.4F, 0x9E9E9E})

struct pdf_rect pdf_inset(struct pdf_rect area, float by);

struct pdf *pdf_create(const char *title, struct message *message);
void pdf_destroy(struct pdf *pdf);

/* Later calls draw on the new page, whose bounds are returned. */
struct pdf_rect pdf_add_page(struct pdf *pdf, enum paper paper, bool is_landscape);
/* Until pdf_turn_back, measures are from the pivot, and what is drawn is turned clockwise. */
void pdf_turn(struct pdf *pdf, struct pdf_point pivot, float degrees);
void pdf_turn_back(struct pdf *pdf);

/* A character that no font has is drawn as a gap, for the teacher to fill with a pen. */
bool pdf_leaves_gap(const struct pdf *pdf, const char *text);
float pdf_text_width(const struct pdf *pdf, const char *text, float size);
/* Returns the width that was drawn. A file may hold any number of different characters. */
float pdf_text(struct pdf *pdf, float x, float baseline, struct pdf_style style, const char *text);
void pdf_line(struct pdf *pdf, float left, float right, float y, struct pdf_stroke stroke);
void pdf_path(struct pdf *pdf, const struct pdf_point *points, int count, struct pdf_stroke stroke);
void pdf_polygon(struct pdf *pdf, const struct pdf_point *points, int count, uint32_t colour);
/* Draws a rounded outline that is white inside. */
void pdf_box(struct pdf *pdf, struct pdf_rect area, float radius, struct pdf_stroke stroke);

/* Call this function only once. It never replaces a file. */
bool pdf_save(struct pdf *pdf, const char *path, struct message *message);
