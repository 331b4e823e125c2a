#include "export/pdf.h"

#include <math.h>
#include <stdlib.h>

#include "base/new_file.h"
#include "base/utf8.h"
#include "export/pdf_font.h"

struct pdf {
    struct faces *faces;
    HPDF_Doc document;
    struct pdf_font font;
    HPDF_Page page;
    float height;
    bool has_failed;
};

static void note_failure(HPDF_STATUS cause, HPDF_STATUS detail, void *data)
{
    (void)cause;
    (void)detail;
    struct pdf *pdf = data;
    pdf->has_failed = true;
}

/* A text string of a PDF is UTF-16, which libharu writes only through a CJK encoder's tables. */
static void set_title(struct pdf *pdf, const char *title)
{
    HPDF_BYTE bytes[2 * PHRASE_CAPACITY] = {0xFE, 0xFF};
    HPDF_UINT size = 2;
    for (uint32_t character; size + 4 <= sizeof bytes && (character = utf8_next(&title));) {
        unsigned units[2];
        for (int i = 0, count = pdf_utf16(character, units); i < count; i++) {
            bytes[size++] = (HPDF_BYTE)(units[i] >> 8);
            bytes[size++] = (HPDF_BYTE)units[i];
        }
    }
    if (HPDF_SetInfoAttr(pdf->document, HPDF_INFO_CREATOR, "make24 " MAKE24_VERSION) == HPDF_OK)
        HPDF_Dict_Add(pdf->document->info, "Title",
                      HPDF_Binary_New(pdf->document->mmgr, bytes, size));
}

struct pdf *pdf_create(const char *title, struct message *message)
{
    struct error error;
    struct pdf *pdf = calloc(1, sizeof *pdf);
    if (!pdf || !(pdf->document = HPDF_New(note_failure, pdf))) {
        message_set(message, STRING_NO_MEMORY, NULL, NULL);
    } else if (!(pdf->faces = faces_create(&error))) {
        message_set(message, STRING_PAPER_NO_FONTS, faces_packages().text, NULL);
    } else {
        HPDF_SetCompressionMode(pdf->document, HPDF_COMP_ALL);
        set_title(pdf, title);
        pdf->font = (struct pdf_font){pdf->document, pdf->faces};
        return pdf;
    }
    pdf_destroy(pdf);
    return NULL;
}

void pdf_destroy(struct pdf *pdf)
{
    if (!pdf)
        return;
    pdf_font_finish(&pdf->font);
    HPDF_Free(pdf->document);
    faces_destroy(pdf->faces);
    free(pdf);
}

struct pdf_rect pdf_add_page(struct pdf *pdf, enum paper paper, bool is_landscape)
{
    static const float sides[][2] = {[PAPER_A4] = {595.276F, 841.89F}, [PAPER_LETTER] = {612, 792}};
    struct pdf_rect page = {0, 0, sides[paper][is_landscape], sides[paper][!is_landscape]};
    pdf->page = HPDF_AddPage(pdf->document);
    pdf->height = page.height;
    HPDF_Page_SetWidth(pdf->page, page.width);
    HPDF_Page_SetHeight(pdf->page, page.height);
    HPDF_Page_SetLineCap(pdf->page, HPDF_ROUND_END);
    HPDF_Page_SetLineJoin(pdf->page, HPDF_ROUND_JOIN);
    return page;
}

struct pdf_rect pdf_inset(struct pdf_rect area, float by)
{
    return (struct pdf_rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

void pdf_turn(struct pdf *pdf, struct pdf_point pivot, float degrees)
{
    float cosine = cosf(degrees * (float)M_PI / 180);
    float sine = sinf(degrees * (float)M_PI / 180);
    HPDF_Page_GSave(pdf->page);
    HPDF_Page_Concat(pdf->page, cosine, -sine, sine, cosine, pivot.x, pdf->height - pivot.y);
    HPDF_Page_Concat(pdf->page, 1, 0, 0, 1, 0, -pdf->height);
}

void pdf_turn_back(struct pdf *pdf)
{
    HPDF_Page_GRestore(pdf->page);
}

/* A grey is given as one, so that a colour printer uses only its black ink. */
static void set_colour(struct pdf *pdf, uint32_t colour, bool is_stroke)
{
    float red = (float)(colour >> 16) / 255;
    float green = (float)(colour >> 8 & 0xFF) / 255;
    float blue = (float)(colour & 0xFF) / 255;
    if (colour == (colour & 0xFF) * 0x010101)
        (is_stroke ? HPDF_Page_SetGrayStroke : HPDF_Page_SetGrayFill)(pdf->page, blue);
    else
        (is_stroke ? HPDF_Page_SetRGBStroke : HPDF_Page_SetRGBFill)(pdf->page, red, green, blue);
}

bool pdf_leaves_gap(const struct pdf *pdf, const char *text)
{
    for (uint32_t character; (character = utf8_next(&text));) {
        if (!pdf_font_has(&pdf->font, character))
            return true;
    }
    return false;
}

float pdf_text_width(const struct pdf *pdf, const char *text, float size)
{
    float width = 0;
    for (uint32_t character; (character = utf8_next(&text));)
        width += pdf_font_advance(&pdf->font, character);
    return width * size;
}

/* libharu's text calls take only fonts of its own making, so this writes the operators itself. */
float pdf_text(struct pdf *pdf, float x, float baseline, struct pdf_style style, const char *text)
{
    if (pdf->has_failed || !text[0])
        return 0;
    float ems = pdf_text_width(pdf, text, 1);
    float size = style.room > 0 && ems * style.size > style.room ? style.room / ems : style.size;
    set_colour(pdf, style.colour, false);
    set_colour(pdf, style.colour, true);
    HPDF_Stream stream = ((HPDF_PageAttr)pdf->page->attr)->stream;
    pdf_stream_print(stream, "BT %.2f %.2f Td ", x - ems * size * (float)style.align / 2,
                     pdf->height - baseline);
    HPDF_Dict part = NULL;
    for (uint32_t character; (character = utf8_next(&text));) {
        struct pdf_code glyph = pdf_font_code(&pdf->font, character);
        const char *font = glyph.part ? HPDF_Page_GetLocalFontName(pdf->page, glyph.part) : NULL;
        if (!font) {
            pdf->has_failed = true;
            return 0;
        }
        if (glyph.part != part)
            pdf_stream_print(stream, "%s/%s %.2f Tf <", part ? "> Tj " : "", font, size);
        part = glyph.part;
        pdf_stream_print(stream, "%02X", (unsigned)glyph.code);
    }
    pdf_stream_print(stream, "> Tj ET\n");
    return ems * size;
}

static void set_stroke(struct pdf *pdf, struct pdf_stroke stroke)
{
    HPDF_Page_SetLineWidth(pdf->page, stroke.width);
    set_colour(pdf, stroke.colour, true);
}

static void trace(struct pdf *pdf, const struct pdf_point *points, int count)
{
    for (int i = 0; i < count; i++)
        (i ? HPDF_Page_LineTo : HPDF_Page_MoveTo)(pdf->page, points[i].x,
                                                  pdf->height - points[i].y);
}

void pdf_path(struct pdf *pdf, const struct pdf_point *points, int count, struct pdf_stroke stroke)
{
    set_stroke(pdf, stroke);
    trace(pdf, points, count);
    HPDF_Page_Stroke(pdf->page);
}

void pdf_polygon(struct pdf *pdf, const struct pdf_point *points, int count, uint32_t colour)
{
    set_colour(pdf, colour, false);
    trace(pdf, points, count);
    HPDF_Page_Fill(pdf->page);
}

void pdf_line(struct pdf *pdf, float left, float right, float y, struct pdf_stroke stroke)
{
    pdf_path(pdf, (struct pdf_point[]){{left, y}, {right, y}}, 2, stroke);
}

void pdf_box(struct pdf *pdf, struct pdf_rect area, float radius, struct pdf_stroke stroke)
{
    HPDF_Page page = pdf->page;
    float right = area.width;
    float top = area.height;
    float handle = radius * 0.4477F; /* a control point's distance from the corner, for a circle */
    set_stroke(pdf, stroke);
    HPDF_Page_SetGrayFill(page, 1);
    /* Each box has its own origin, so boxes of one size are the same bytes and compress well. */
    HPDF_Page_GSave(page);
    HPDF_Page_Concat(page, 1, 0, 0, 1, area.x, pdf->height - area.y - area.height);
    HPDF_Page_MoveTo(page, right - radius, top);
    HPDF_Page_CurveTo(page, right - handle, top, right, top - handle, right, top - radius);
    HPDF_Page_LineTo(page, right, radius);
    HPDF_Page_CurveTo(page, right, handle, right - handle, 0, right - radius, 0);
    HPDF_Page_LineTo(page, radius, 0);
    HPDF_Page_CurveTo(page, handle, 0, 0, handle, 0, radius);
    HPDF_Page_LineTo(page, 0, top - radius);
    HPDF_Page_CurveTo(page, 0, top - handle, handle, top, radius, top);
    HPDF_Page_ClosePathFillStroke(page);
    HPDF_Page_GRestore(page);
}

/* The PDF goes through memory, since libharu does not check that closing its file has worked. */
bool pdf_save(struct pdf *pdf, const char *path, struct message *message)
{
    pdf_font_embed(&pdf->font);
    if (pdf->has_failed || HPDF_SaveToStream(pdf->document) != HPDF_OK)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    HPDF_UINT32 size = HPDF_GetStreamSize(pdf->document);
    HPDF_BYTE *bytes = malloc(size);
    bool saved = bytes && HPDF_ReadFromStream(pdf->document, bytes, &size) == HPDF_OK
                     ? new_file_write(path, bytes, size, message)
                     : message_set(message, STRING_NO_MEMORY, NULL, NULL);
    free(bytes);
    return saved;
}
