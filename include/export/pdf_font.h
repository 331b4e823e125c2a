/* Embeds the game's faces in a PDF as one font, with just the characters that were used.
 *
 * libharu's own embedding prints WenQuanYi's composite glyphs blank. So this is a Type 3 font: each
 * glyph is FreeType's outline as a path, stored once, with a table that gives its character back to
 * a reader that searches or copies. ♠ ♡ ♣ ♢ are the game's own suits, the red ones hollow. */
#pragma once

#include <hpdf.h>

#include "base/faces.h"

enum { PDF_FONT_CAPACITY = 256 };

struct pdf_font {
    HPDF_Doc document;
    HPDF_Dict dictionary;
    struct faces *faces;
    int count;
    uint32_t characters[PDF_FONT_CAPACITY]; /* indexed by their codes in the font */
};

/* Failures, such as more characters than there is room for, go to the document's error handler. */
void pdf_font_init(struct pdf_font *font, HPDF_Doc document, struct faces *faces);
int pdf_font_code(struct pdf_font *font, uint32_t character);
/* Returns the character's width in ems. */
float pdf_font_advance(const struct pdf_font *font, uint32_t character);
/* Call this function once, after the last text has been drawn. */
void pdf_font_embed(const struct pdf_font *font);

void pdf_stream_print(HPDF_Stream stream, const char *format, ...) PRINTF_LIKE(2);
