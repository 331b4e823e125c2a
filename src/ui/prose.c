#include "ui/prose.h"

#include <string.h>

#include "base/utf8.h"
#include "gfx/text.h"
#include "ui/widgets.h"

#define ELLIPSIS "…"
enum { LINE_MAX_COUNT = 12, CHARACTER_BYTES_MOST = 4, FIRST_IDEOGRAPHIC = 0x2E80 };

static int least_size(const struct page *page)
{
    return max_int(max_int(scaled(page, 23), page_mm(page, 2)), 9);
}

/* As much of the first `length` bytes as a phrase holds, with room left for an ellipsis. */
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
    int least = min_int(lettering.size, max_int(least_size(page), lettering.size * 2 / 3));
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

/* Where the line that starts at `text` ends. A word wider than the line is broken too. */
static const char *end_of_line(const struct page *page, const char *text, int size, int width)
{
    const char *last_break = NULL;
    for (const char *next = text; *next;) {
        const char *start = next;
        utf8_next(&next);
        size_t length = (size_t)(next - text);
        if (start > text &&
            (length > PHRASE_CAPACITY - 16 ||
             page_text_width(page, drawable(page, text, length).text, size) > width))
            return last_break ? last_break : start;
        if (may_break(start, next))
            last_break = next;
    }
    return text + strlen(text);
}

struct lines {
    int count;
    const char *starts[LINE_MAX_COUNT], *ends[LINE_MAX_COUNT];
};

/* False when they are too few, and then the last has all the rest. */
static bool break_lines(const struct page *page, const char *text, int size, int width, int most,
                        struct lines *lines)
{
    for (lines->count = 0; *text && lines->count < most; lines->count++) {
        lines->starts[lines->count] = text;
        text = lines->ends[lines->count] = end_of_line(page, text, size, width);
        text += strspn(text, " ");
    }
    if (*text)
        lines->ends[lines->count - 1] = text + strlen(text);
    return !*text;
}

static int pitch_of(int size)
{
    return size * 7 / 5;
}

void prose_paragraph(struct page *page, struct rect rect, const char *text,
                     struct lettering lettering)
{
    struct lines lines;
    while (!break_lines(page, text, lettering.size, rect.width,
                        clamp_int(rect.height / pitch_of(lettering.size), 1, LINE_MAX_COUNT),
                        &lines) &&
           lettering.size > least_size(page))
        lettering.size = max_int(least_size(page), lettering.size * 9 / 10);

    rect = rect_around(rect_centre(rect), rect.width, lines.count * pitch_of(lettering.size));
    for (int i = 0; i < lines.count; i++) {
        struct phrase line =
            drawable(page, lines.starts[i], (size_t)(lines.ends[i] - lines.starts[i]));
        prose_line(page, rect_cut_top(&rect, pitch_of(lettering.size)), line.text, lettering);
    }
}
