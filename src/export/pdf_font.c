#include "export/pdf_font.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include FT_OUTLINE_H

/* Glyphs are drawn in thousandths of an em. */
enum { EM = 1000, HOLLOW_LINE = 75 };
enum { PART_CAPACITY = 256 };

struct pdf_font_part {
    HPDF_Dict dictionary;
    int count;
    uint32_t characters[PART_CAPACITY]; /* indexed by their codes */
};

static const struct sign {
    uint32_t character, symbol;
    bool is_hollow;
} signs[] = {{U'♠', 0xE000, false}, {U'♡', 0xE001, true},  {U'♣', 0xE002, false},
             {U'♢', 0xE003, true},  {U'★', 0xE00C, false}, {U'☆', 0xE00C, true}};

static struct sign drawn_as(uint32_t character)
{
    for (int i = 0; i < LENGTH(signs); i++) {
        if (signs[i].character == character)
            return signs[i];
    }
    return (struct sign){character, character, false};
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

int pdf_utf16(uint32_t character, unsigned units[2])
{
    bool is_pair = character > 0xFFFF;
    units[0] = is_pair ? 0xD800 + ((character - 0x10000) >> 10) : character;
    units[1] = 0xDC00 + (character & 0x3FF);
    return 1 + is_pair;
}

static bool add_part(struct pdf_font *font)
{
    struct pdf_font_part *parts =
        reallocarray(font->parts, (size_t)font->part_count + 1, sizeof *parts);
    if (!parts)
        return false;
    font->parts = parts;
    HPDF_Dict dictionary = HPDF_Dict_New(font->document->mmgr);
    if (!dictionary || HPDF_Xref_Add(font->document->xref, dictionary) != HPDF_OK)
        return false;
    /* poppler judges the size of a font's text as if its first glyph were half an em wide. */
    parts[font->part_count++] = (struct pdf_font_part){dictionary, 1, {'2'}};
    return true;
}

struct pdf_code pdf_font_code(struct pdf_font *font, uint32_t character)
{
    for (int i = 0; i < font->part_count; i++) {
        for (int code = 0; code < font->parts[i].count; code++) {
            if (font->parts[i].characters[code] == character)
                return (struct pdf_code){font->parts[i].dictionary, code};
        }
    }
    bool has_room = font->part_count && font->parts[font->part_count - 1].count < PART_CAPACITY;
    if (!has_room && !add_part(font))
        return (struct pdf_code){NULL};
    struct pdf_font_part *part = &font->parts[font->part_count - 1];
    part->characters[part->count] = character;
    return (struct pdf_code){part->dictionary, part->count++};
}

void pdf_font_finish(struct pdf_font *font)
{
    free(font->parts);
}

static struct glyph glyph_of(const struct pdf_font *font, uint32_t character)
{
    struct glyph glyph = faces_glyph(font->faces, drawn_as(character).symbol);
    return glyph.index ? glyph : (struct glyph){.advance = 1, .right = 1, .bottom = -0.13F};
}

bool pdf_font_has(const struct pdf_font *font, uint32_t character)
{
    return glyph_of(font, character).index != 0;
}

float pdf_font_advance(const struct pdf_font *font, uint32_t character)
{
    return glyph_of(font, character).advance;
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
    struct sign sign = drawn_as(character);
    struct glyph glyph = glyph_of(font, character);
    HPDF_Dict drawing = new_stream(font);
    if (!drawing)
        return NULL;
    pdf_stream_print(
        drawing->stream, "%d 0 %d %d %d %d d1\n", round_int(glyph.advance * EM),
        round_int(glyph.left * EM) - HOLLOW_LINE, round_int(glyph.bottom * EM) - HOLLOW_LINE,
        round_int(glyph.right * EM) + HOLLOW_LINE, round_int(glyph.top * EM) + HOLLOW_LINE);
    /* With no line under it, a gap in a Chinese name would pass for spacing. */
    if (!glyph.index)
        pdf_stream_print(drawing->stream, "50 -130 900 25 re f\n");
    if (!glyph.index || glyph.right <= glyph.left ||
        FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_SCALE) != 0)
        return drawing;
    if (sign.is_hollow)
        pdf_stream_print(drawing->stream, "%d w 1 j 1 J [] 0 d\n", HOLLOW_LINE);
    struct pen pen = {drawing->stream, (float)EM / (float)glyph.face->units_per_EM, {0, 0}};
    FT_Outline_Decompose(&glyph.face->glyph->outline, &segments, &pen);
    pdf_stream_print(drawing->stream, sign.is_hollow ? "s\n" : "f\n");
    return drawing;
}

static HPDF_Dict table_of_characters(const struct pdf_font *font, const struct pdf_font_part *part)
{
    HPDF_Dict table = new_stream(font);
    if (!table)
        return NULL;
    pdf_stream_print(table->stream,
                     "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                     "1 begincodespacerange <00> <FF> endcodespacerange\n");
    for (int code = 0; code < part->count; code++) {
        unsigned units[2];
        pdf_stream_print(table->stream, "1 beginbfchar <%02X> <", (unsigned)code);
        for (int i = 0, count = pdf_utf16(part->characters[code], units); i < count; i++)
            pdf_stream_print(table->stream, "%04X", units[i]);
        pdf_stream_print(table->stream, "> endbfchar\n");
    }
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

static void embed_part(const struct pdf_font *font, const struct pdf_font_part *part)
{
    HPDF_Dict dictionary = part->dictionary;
    HPDF_Dict drawings = add_dictionary(dictionary, "CharProcs");
    HPDF_Array names = add_array(add_dictionary(dictionary, "Encoding"), "Differences", NULL, 0);
    HPDF_Array widths = add_array(dictionary, "Widths", NULL, 0);
    if (drawings && names && widths) {
        HPDF_Dict_AddName(dictionary, "Type", "Font");
        HPDF_Dict_AddName(dictionary, "Subtype", "Type3");
        add_array(dictionary, "FontBBox", (float[]){-EM / 4.F, -EM / 3.F, EM * 1.25F, EM}, 4);
        add_array(dictionary, "FontMatrix", (float[]){1.F / EM, 0, 0, 1.F / EM, 0, 0}, 6);
        HPDF_Dict_AddNumber(dictionary, "FirstChar", 0);
        HPDF_Dict_AddNumber(dictionary, "LastChar", part->count - 1);
        HPDF_Dict_Add(dictionary, "ToUnicode", table_of_characters(font, part));
        HPDF_Array_AddNumber(names, 0);
        for (int code = 0; code < part->count; code++) {
            uint32_t character = part->characters[code];
            struct phrase name =
                phrase_of("%s%04X", character > 0xFFFF ? "u" : "uni", (unsigned)character);
            HPDF_Array_AddName(names, name.text);
            HPDF_Array_AddNumber(widths, round_int(pdf_font_advance(font, character) * EM));
            HPDF_Dict_Add(drawings, name.text, drawing_of(font, character));
        }
    }
}

void pdf_font_embed(const struct pdf_font *font)
{
    for (int i = 0; i < font->part_count; i++)
        embed_part(font, &font->parts[i]);
    HPDF_CheckError(&font->document->error);
}
