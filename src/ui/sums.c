#include "ui/sums.h"

#include <ctype.h>
#include <string.h>

struct written_fraction {
    struct phrase lead; /* the words before it */
    struct phrase above, below;
};

/* Moves *text past its first fraction, or returns false if it has none. */
static bool take_fraction(const char **text, struct written_fraction *fraction)
{
    for (const char *bar = *text; (bar = strchr(bar, '/')); bar++) {
        const char *start = bar;
        while (start > *text && isdigit((unsigned char)start[-1]))
            start--;
        int digits = (int)strspn(bar + 1, "0123456789");
        if (start < bar && digits > 0) {
            *fraction = (struct written_fraction){phrase_of("%.*s", (int)(start - *text), *text),
                                                  phrase_of("%.*s", (int)(bar - start), start),
                                                  phrase_of("%.*s", digits, bar + 1)};
            *text = bar + 1 + digits;
            return true;
        }
    }
    return false;
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static struct phrase bracketed(const char *text)
{
    struct phrase line = {""};
    for (struct written_fraction next; take_fraction(&text, &next);)
        phrase_append(&line, ends_with(next.lead.text, "÷ ") ? "%s(%s/%s)" : "%s%s/%s",
                      next.lead.text, next.above.text, next.below.text);
    phrase_append(&line, "%s", text);
    return line;
}

static int figure_size(int size)
{
    return size * 78 / 100;
}

/* Returns the width that the words take. They are drawn only if there is a page to draw on. */
static int set_words(const struct page *page, struct page *drawn_on, struct rect line,
                     const char *words, struct lettering ink)
{
    int width = page_text_width(page, words, ink.size);
    int before = words[0] == ' ' && width > 0 ? ink.size / 4 : 0;
    if (drawn_on && width > 0)
        page_text(drawn_on, (struct rect){line.x + before, line.y, width, line.height}, words, ink);
    return before + width + (ends_with(words, " ") ? ink.size / 4 : 0);
}

/* This does for a whole line what set_words does for its words. */
static int set_stacked(const struct page *page, struct page *drawn_on, struct rect line,
                       const char *text, struct lettering ink)
{
    struct lettering figures = {figure_size(ink.size), ink.colour, ALIGN_CENTRE};
    int thickness = max_int(1, ink.size / 12);
    int margin = ink.size / 8;
    int reach = figures.size * 4 / 10 + thickness + 1 + ink.size / 20;
    int width = 0;
    for (struct written_fraction next; take_fraction(&text, &next);) {
        width += set_words(page, drawn_on, rect_moved(line, width, 0), next.lead.text, ink);
        struct rect bar = {line.x + width + margin, rect_centre(line).y - thickness / 2,
                           max_int(page_text_width(page, next.above.text, figures.size),
                                   page_text_width(page, next.below.text, figures.size)) +
                               2 * margin,
                           thickness};
        if (drawn_on) {
            page_box(drawn_on, bar, 0, ink.colour);
            page_text(drawn_on, rect_moved(bar, 0, -reach), next.above.text, figures);
            page_text(drawn_on, rect_moved(bar, 0, reach), next.below.text, figures);
        }
        width += bar.width + 2 * margin;
    }
    return width + set_words(page, drawn_on, rect_moved(line, width, 0), text, ink);
}

static bool is_stacked(const struct page *page, const char *text, int size)
{
    return page_is_legible(page, figure_size(size)) &&
           take_fraction(&text, &(struct written_fraction){0});
}

int sum_width(const struct page *page, const char *text, int size)
{
    return is_stacked(page, text, size)
               ? set_stacked(page, NULL, (struct rect){0}, text, (struct lettering){size})
               : page_text_width(page, bracketed(text).text, size);
}

int sum_size_to_fit(const struct page *page, const char *text, int size, int width)
{
    for (int needed; size > 1 && (needed = sum_width(page, text, size)) > max_int(width, 0);)
        size = min_int(size - 1, size * width / needed + 1);
    return max_int(size, 1);
}

void sum_describe(struct page *page, struct rect rect, const char *text, struct lettering lettering)
{
    lettering.size = sum_size_to_fit(page, text, lettering.size, rect.width);
    if (!is_stacked(page, text, lettering.size)) {
        page_text(page, rect, bracketed(text).text, lettering);
        return;
    }
    int spare = rect.width - sum_width(page, text, lettering.size);
    if (lettering.align != ALIGN_LEFT)
        rect.x += lettering.align == ALIGN_RIGHT ? spare : spare / 2;
    set_stacked(page, page, rect, text, lettering);
}
