#include "export/pdf_font.h"

#include <stdarg.h>
#include <stdio.h>

#include FT_OUTLINE_H

/* Glyphs are drawn in thousandths of an em. */
enum { EM = 1000, HOLLOW_LINE = 75 };

static const struct suit_sign {
    uint32_t character, symbol;
    bool is_hollow;
} suit_signs[] = {
    {U'♠', 0xE000, false}, {U'♡', 0xE001, true}, {U'♣', 0xE002, false}, {U'♢', 0xE003, true}};

static struct suit_sign drawn_as(uint32_t character)
{
    for (int i = 0; i < LENGTH(suit_signs); i++) {
        if (suit_signs[i].character == character)
            return suit_signs[i];
    }
    return (struct suit_sign){character, character, false};
}

void pdf_stream_print(HPDF_Stream stream, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    HPDF_Stream_WriteStr(stream, text);
}

void pdf_font_init(struct pdf_font *font, HPDF_Doc document, struct faces *faces)
{
    *font = (struct pdf_font){document, HPDF_Dict_New(document->mmgr), faces, 0, {0}};
    if (font->dictionary)
        HPDF_Xref_Add(document->xref, font->dictionary);
    HPDF_CheckError(&document->error);
    pdf_font_code(font, '2'); /* poppler sizes a selection as if the first glyph were half an em */
}

int pdf_font_code(struct pdf_font *font, uint32_t character)
{
    for (int code = 0; code < font->count; code++) {
        if (font->characters[code] == character)
            return code;
    }
    if (font->count == PDF_FONT_CAPACITY) {
        HPDF_RaiseError(&font->document->error, HPDF_INVALID_FONT, 0);
        return 0;
    }
    font->characters[font->count] = character;
    return font->count++;
}

float pdf_font_advance(const struct pdf_font *font, uint32_t character)
{
    return faces_glyph(font->faces, drawn_as(character).symbol).advance;
}

struct pen {
    HPDF_Stream stream;
    float scale;
    FT_Vector at;
};

/* Writes the point that lies `thirds` thirds of the way from `from` to `to`. */
static void put_point(const struct pen *pen, const FT_Vector *from, const FT_Vector *to, int thirds)
{
    float scale = pen->scale / 3;
    pdf_stream_print(pen->stream, "%d %d ",
                     round_int((float)(from->x * (3 - thirds) + to->x * thirds) * scale),
                     round_int((float)(from->y * (3 - thirds) + to->y * thirds) * scale));
}

static int end_segment(struct pen *pen, const FT_Vector *to, const char *verb)
{
    put_point(pen, to, to, 0);
    pdf_stream_print(pen->stream, "%s\n", verb);
    pen->at = *to;
    return 0;
}

static int move_to(const FT_Vector *to, void *pen)
{
    return end_segment(pen, to, "m");
}

static int line_to(const FT_Vector *to, void *pen)
{
    return end_segment(pen, to, "l");
}

/* PDF has only cubic curves. */
static int conic_to(const FT_Vector *control, const FT_Vector *to, void *data)
{
    struct pen *pen = data;
    put_point(pen, &pen->at, control, 2);
    put_point(pen, to, control, 2);
    return end_segment(pen, to, "c");
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *pen)
{
    put_point(pen, first, first, 0);
    put_point(pen, second, second, 0);
    return end_segment(pen, to, "c");
}

static HPDF_Dict new_stream(const struct pdf_font *font)
{
    HPDF_Dict stream = HPDF_DictStream_New(font->document->mmgr, font->document->xref);
    if (stream)
        stream->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
    return stream;
}

static HPDF_Dict drawing_of(const struct pdf_font *font, uint32_t character)
{
    static const FT_Outline_Funcs segments = {move_to, line_to, conic_to, cubic_to, 0, 0};
    struct suit_sign sign = drawn_as(character);
    struct glyph glyph = faces_glyph(font->faces, sign.symbol);
    HPDF_Dict drawing = new_stream(font);
    if (!drawing)
        return NULL;
    pdf_stream_print(
        drawing->stream, "%d 0 %d %d %d %d d1\n", round_int(glyph.advance * EM),
        round_int(glyph.left * EM) - HOLLOW_LINE, round_int(glyph.bottom * EM) - HOLLOW_LINE,
        round_int(glyph.right * EM) + HOLLOW_LINE, round_int(glyph.top * EM) + HOLLOW_LINE);
    if (glyph.right <= glyph.left || FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_SCALE) != 0)
        return drawing;
    if (sign.is_hollow)
        pdf_stream_print(drawing->stream, "%d w 1 j 1 J [] 0 d\n", HOLLOW_LINE);
    struct pen pen = {drawing->stream, (float)EM / (float)glyph.face->units_per_EM, {0, 0}};
    FT_Outline_Decompose(&glyph.face->glyph->outline, &segments, &pen);
    pdf_stream_print(drawing->stream, sign.is_hollow ? "s\n" : "f\n");
    return drawing;
}

static HPDF_Dict table_of_characters(const struct pdf_font *font)
{
    HPDF_Dict table = new_stream(font);
    if (!table)
        return NULL;
    pdf_stream_print(table->stream,
                     "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                     "1 begincodespacerange <00> <FF> endcodespacerange\n");
    for (int code = 0; code < font->count; code++)
        pdf_stream_print(table->stream, "1 beginbfchar <%02X> <%04X> endbfchar\n", (unsigned)code,
                         (unsigned)font->characters[code]);
    pdf_stream_print(table->stream,
                     "endcmap CMapName currentdict /CMap defineresource pop end end\n");
    return table;
}

/* These two functions return NULL for a NULL parent, or when memory has run out. */
static HPDF_Array add_array(HPDF_Dict parent, const char *key, const float *numbers, int count)
{
    HPDF_Array array = parent ? HPDF_Array_New(parent->mmgr) : NULL;
    if (!array || HPDF_Dict_Add(parent, key, array) != HPDF_OK)
        return NULL;
    for (int i = 0; i < count; i++)
        HPDF_Array_AddReal(array, numbers[i]);
    return array;
}

static HPDF_Dict add_dictionary(HPDF_Dict parent, const char *key)
{
    HPDF_Dict child = parent ? HPDF_Dict_New(parent->mmgr) : NULL;
    return child && HPDF_Dict_Add(parent, key, child) == HPDF_OK ? child : NULL;
}

void pdf_font_embed(const struct pdf_font *font)
{
    HPDF_Dict dictionary = font->dictionary;
    HPDF_Dict drawings = add_dictionary(dictionary, "CharProcs");
    HPDF_Array names = add_array(add_dictionary(dictionary, "Encoding"), "Differences", NULL, 0);
    HPDF_Array widths = add_array(dictionary, "Widths", NULL, 0);
    if (drawings && names && widths) {
        HPDF_Dict_AddName(dictionary, "Type", "Font");
        HPDF_Dict_AddName(dictionary, "Subtype", "Type3");
        add_array(dictionary, "FontBBox", (float[]){-EM / 4.F, -EM / 3.F, EM * 1.25F, EM}, 4);
        add_array(dictionary, "FontMatrix", (float[]){1.F / EM, 0, 0, 1.F / EM, 0, 0}, 6);
        HPDF_Dict_AddNumber(dictionary, "FirstChar", 0);
        HPDF_Dict_AddNumber(dictionary, "LastChar", font->count - 1);
        HPDF_Dict_Add(dictionary, "ToUnicode", table_of_characters(font));
        HPDF_Array_AddNumber(names, 0);
        for (int code = 0; code < font->count; code++) {
            uint32_t character = font->characters[code];
            struct phrase name = phrase_of("uni%04X", (unsigned)character);
            HPDF_Array_AddName(names, name.text);
            HPDF_Array_AddNumber(widths, round_int(pdf_font_advance(font, character) * EM));
            HPDF_Dict_Add(drawings, name.text, drawing_of(font, character));
        }
    }
    HPDF_CheckError(&font->document->error);
}
