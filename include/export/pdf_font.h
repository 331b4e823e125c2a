/* Embeds the game's faces in a PDF, with just the characters that were used.
 *
 * libharu's own embedding prints WenQuanYi's composite glyphs blank. So these are Type 3 fonts:
 * each glyph is FreeType's outline as a path, stored once, with a table that gives its character
 * back to a reader that searches or copies. ♠ ♡ ♣ ♢ ★ ☆ are the game's own symbols, some drawn
 * hollow. */
#pragma once

#include <hpdf.h>

#include "base/faces.h"

/* A Type 3 font has codes of one byte, so the characters fill as many parts as they need. */
struct pdf_font {
    HPDF_Doc document;
    struct faces *faces;
    int part_count;
    struct pdf_font_part *parts;
};

struct pdf_code {
    HPDF_Dict part; /* the font to select, or NULL after a failure */
    int code;
};

/* A font begins with a document, faces and no parts. */
struct pdf_code pdf_font_code(struct pdf_font *font, uint32_t character);
/* Returns the character's width in ems. */
float pdf_font_advance(const struct pdf_font *font, uint32_t character);
/* A character that it lacks is an underlined blank of one em. */
bool pdf_font_has(const struct pdf_font *font, uint32_t character);
/* Call this function once, after the last text. A failure goes to the document's error handler. */
void pdf_font_embed(const struct pdf_font *font);
void pdf_font_finish(struct pdf_font *font);

/* Gives the character in UTF-16, and returns how many units that takes. */
int pdf_utf16(uint32_t character, unsigned units[2]);

void pdf_stream_print(HPDF_Stream stream, const char *format, ...) PRINTF_LIKE(2);
