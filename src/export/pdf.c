#include "export/pdf.h"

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
    for (uint32_t character; size < sizeof bytes && (character = utf8_next(&title));) {
        bytes[size++] = (HPDF_BYTE)(character >> 8);
        bytes[size++] = (HPDF_BYTE)character;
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
        pdf_font_init(&pdf->font, pdf->document, pdf->faces);
        return pdf;
    }
    pdf_destroy(pdf);
    return NULL;
}

void pdf_destroy(struct pdf *pdf)
{
    if (!pdf)
        return;
    HPDF_Free(pdf->document);
    faces_destroy(pdf->faces);
    free(pdf);
}

void pdf_add_page(struct pdf *pdf, float width, float height)
{
    pdf->page = HPDF_AddPage(pdf->document);
    pdf->height = height;
    HPDF_Page_SetWidth(pdf->page, width);
    HPDF_Page_SetHeight(pdf->page, height);
    HPDF_Page_SetLineCap(pdf->page, HPDF_ROUND_END);
}

float pdf_text_width(const struct pdf *pdf, const char *text, float size)
{
    float width = 0;
    for (uint32_t character; (character = utf8_next(&text));)
        width += pdf_font_advance(&pdf->font, character);
    return width * size;
}

/* libharu's text calls take only fonts of its own making, so this writes the operators itself. */
void pdf_text(struct pdf *pdf, float x, float baseline, struct pdf_style style, const char *text)
{
    const char *font =
        pdf->has_failed ? NULL : HPDF_Page_GetLocalFontName(pdf->page, pdf->font.dictionary);
    if (!font) {
        pdf->has_failed = true;
        return;
    }
    float left = x - pdf_text_width(pdf, text, style.size) * (float)style.align / 2;
    HPDF_Page_SetGrayFill(pdf->page, style.grey);
    HPDF_Page_SetGrayStroke(pdf->page, style.grey);
    HPDF_Stream stream = ((HPDF_PageAttr)pdf->page->attr)->stream;
    pdf_stream_print(stream, "BT /%s %.2f Tf %.2f %.2f Td <", font, style.size, left,
                     pdf->height - baseline);
    for (uint32_t character; (character = utf8_next(&text));)
        pdf_stream_print(stream, "%02X", (unsigned)pdf_font_code(&pdf->font, character));
    pdf_stream_print(stream, "> Tj ET\n");
}

static void set_stroke(struct pdf *pdf, struct pdf_stroke stroke)
{
    HPDF_Page_SetLineWidth(pdf->page, stroke.width);
    HPDF_Page_SetGrayStroke(pdf->page, stroke.grey);
}

void pdf_line(struct pdf *pdf, float left, float right, float y, struct pdf_stroke stroke)
{
    set_stroke(pdf, stroke);
    HPDF_Page_MoveTo(pdf->page, left, pdf->height - y);
    HPDF_Page_LineTo(pdf->page, right, pdf->height - y);
    HPDF_Page_Stroke(pdf->page);
}

void pdf_box(struct pdf *pdf, struct pdf_rect area, float radius, struct pdf_stroke stroke)
{
    HPDF_Page page = pdf->page;
    float right = area.width;
    float top = area.height;
    float handle = radius * 0.4477F; /* a control point's distance from the corner, for a circle */
    set_stroke(pdf, stroke);
    HPDF_Page_SetGrayFill(page, 1);
    /* Each box has its own origin, so that boxes of one size are the same bytes and compress well.
     */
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
