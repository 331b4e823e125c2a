#include "ui/prose.h"

#include <string.h>

#include "base/utf8.h"
#include "gfx/fonts.h"
#include "gfx/text.h"
#include "ui/widgets.h"

#define ELLIPSIS "…"
enum { LINE_MAX_COUNT = 12, CHARACTER_BYTES_MOST = 4, FIRST_IDEOGRAPHIC = 0x2E80 };

int prose_least_size(const struct page *page)
{
    return max_int(max_int(scaled(page, 23), page_mm(page, 2)), 9);
}

/* Returns as much of the first `length` bytes as a phrase holds, with room left for an ellipsis. */
static struct phrase drawable(const struct page *page, const char *text, size_t length)
{
    struct phrase phrase = phrase_of("%.*s", (int)length, text);
    size_t room = PHRASE_CAPACITY - sizeof ELLIPSIS - CHARACTER_BYTES_MOST;
    if (length < room && text_is_drawable(page->fonts, phrase.text))
        return phrase;
    phrase.text[0] = '\0';
    for (const char *next = text; next < text + length && strlen(phrase.text) < room;) {
        const char *start = next;
        utf8_next(&next);
        struct phrase one = phrase_of("%.*s", (int)(next - start), start);
        phrase_append(&phrase, "%s", text_is_drawable(page->fonts, one.text) ? one.text : "?");
    }
    return phrase;
}

static void describe_line(struct page *page, struct rect rect, const char *text,
                          struct lettering lettering, bool keeps_end)
{
    struct phrase whole = drawable(page, text, strlen(text));
    int least = min_int(lettering.size, max_int(prose_least_size(page), lettering.size * 2 / 3));
    lettering.size = max_int(least, page_size_to_fit(page, whole.text, lettering.size, rect.width));
    struct phrase shown = whole;
    for (const char *rest = whole.text;
         *rest && page_text_width(page, shown.text, lettering.size) > rect.width;) {
        if (keeps_end)
            utf8_next(&rest);
        else
            utf8_drop_last(whole.text);
        shown = keeps_end ? phrase_of(ELLIPSIS "%s", rest) : phrase_of("%s" ELLIPSIS, rest);
    }
    page_text(page, rect, shown.text, lettering);
}

void prose_line(struct page *page, struct rect rect, const char *text, struct lettering lettering)
{
    describe_line(page, rect, text, lettering, false);
}

void prose_line_end(struct page *page, struct rect rect, const char *text,
                    struct lettering lettering)
{
    describe_line(page, rect, text, lettering, true);
}

static bool is_among(const char *marks, const char *text)
{
    const char *end = text;
    return utf8_next(&end) && memmem(marks, strlen(marks), text, (size_t)(end - text));
}

/* English breaks at spaces. Chinese breaks anywhere, but keeps punctuation with its words. */
static bool may_break(const char *before, const char *after)
{
    if (is_among("，。、：；？！）》”", after) || is_among("（《“", before))
        return false;
    return *after == ' ' || utf8_next(&before) >= FIRST_IDEOGRAPHIC ||
           utf8_next(&after) >= FIRST_IDEOGRAPHIC;
}

static bool ends_clause(const char *before, const char *after)
{
    return (is_among("，。；？！", before) && may_break(before, after)) ||
           (is_among(",.;?!", before) && *after == ' ');
}

struct wrapping {
    int size, width, most_lines;
    bool (*may_break)(const char *before, const char *after);
};

/* Returns where the line that starts at `text` ends, or NULL when it has no place to break. */
static const char *end_of_line(const struct page *page, const char *text, struct wrapping wrapping)
{
    const char *fits = text;
    struct ruler ruler = RULER_START;
    for (const char *next = text; *next; fits = next) {
        const struct glyph *glyph = fonts_glyph(page->fonts, utf8_next(&next));
        ruler_add(&ruler, glyph->index ? glyph : fonts_glyph(page->fonts, '?'));
        /* Rounding to pixels is dear, and adds less than two of them. */
        bool is_near =
            (ruler.right - ruler.left) * (float)wrapping.size + 2 > (float)wrapping.width;
        if (next - text > PHRASE_CAPACITY - 16 ||
            (is_near && ruler_bounds(&ruler, wrapping.size).width > wrapping.width))
            break;
    }
    for (const char *before; fits > text; fits = before) {
        for (before = fits - 1; before > text && (*before & 0xC0) == 0x80;)
            before--;
        if (!*fits || wrapping.may_break(before, fits))
            return fits;
    }
    return NULL;
}

struct lines {
    int count;
    const char *starts[LINE_MAX_COUNT], *ends[LINE_MAX_COUNT];
};

/* Returns false when the text does not fit, and the last line then holds all the rest. */
static bool break_lines(const struct page *page, const char *text, struct wrapping wrapping,
                        struct lines *lines)
{
    for (lines->count = 0; *text; lines->count++) {
        const char *end = end_of_line(page, text, wrapping);
        lines->starts[lines->count] = text;
        lines->ends[lines->count] = end;
        if (!end || (*end && lines->count + 1 == wrapping.most_lines)) {
            lines->ends[lines->count++] = text + strlen(text);
            return false;
        }
        text = end + strspn(end, " ");
    }
    return true;
}

static bool anywhere(const char *before, const char *after)
{
    (void)before;
    (void)after;
    return true;
}

/* Breaks the text again, into no more lines than before: between clauses if possible, or else into
 * lines of about one length, so that no word is left alone on the last. */
static void break_gracefully(const struct page *page, const char *text, struct wrapping wrapping,
                             struct lines *lines)
{
    struct lines tried;
    wrapping.most_lines = lines->count;
    struct wrapping by_clause = {wrapping.size, wrapping.width, lines->count, ends_clause};
    if (break_lines(page, text, by_clause, &tried)) {
        *lines = tried;
        return;
    }
    int too_narrow = wrapping.width / 2;
    for (int wide_enough = wrapping.width; wide_enough - too_narrow > wrapping.size;) {
        wrapping.width = (too_narrow + wide_enough) / 2;
        if (break_lines(page, text, wrapping, &tried)) {
            *lines = tried;
            wide_enough = wrapping.width;
        } else {
            too_narrow = wrapping.width;
        }
    }
}

static int pitch_of(int size)
{
    return size * 7 / 5;
}

bool prose_fits(const struct page *page, struct rect rect, const char *text)
{
    int size = prose_least_size(page);
    int most_lines = clamp_int(rect.height / pitch_of(size), 1, LINE_MAX_COUNT);
    return break_lines(page, text, (struct wrapping){size, rect.width, most_lines, may_break},
                       &(struct lines){0});
}

void prose_paragraph(struct page *page, struct rect rect, const char *text,
                     struct lettering lettering)
{
    struct lines lines;
    struct wrapping wrapping = {lettering.size, rect.width, .may_break = may_break};
    for (;;) {
        wrapping.most_lines = clamp_int(rect.height / pitch_of(wrapping.size), 1, LINE_MAX_COUNT);
        if (break_lines(page, text, wrapping, &lines)) {
            if (lines.count > 1)
                break_gracefully(page, text, wrapping, &lines);
            break;
        }
        if (wrapping.size > prose_least_size(page))
            wrapping.size = max_int(prose_least_size(page), wrapping.size * 9 / 10);
        else if (wrapping.may_break != anywhere)
            wrapping.may_break = anywhere; /* a file's name may be wider than a line */
        else
            break;
    }

    lettering.size = wrapping.size;
    rect = rect_around(rect_centre(rect), rect.width, lines.count * pitch_of(lettering.size));
    for (int i = 0; i < lines.count; i++) {
        struct phrase line =
            drawable(page, lines.starts[i], (size_t)(lines.ends[i] - lines.starts[i]));
        prose_line(page, rect_cut_top(&rect, pitch_of(lettering.size)), line.text, lettering);
    }
}
