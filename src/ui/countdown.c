#include "ui/countdown.h"

#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { NEARLY_OVER = 10 };

int countdown_seconds(struct page *page, int64_t end)
{
    if (end <= page->now)
        return 0;
    int64_t seconds = (end - page->now + SECOND - 1) / SECOND;
    page_wake_at(page, end - (seconds - 1) * SECOND);
    return (int)seconds;
}

void countdown_describe(struct page *page, struct rect area, int64_t end)
{
    int seconds = countdown_seconds(page, end);
    struct phrase text = phrase_of("%d:%02d", seconds / 60, seconds % 60);
    page_label(page, "timer", area, text.text, phrase_of_int(seconds).text);

    /* The text is placed for the widest digits, so that it stands still as they change. */
    struct lettering ink = {min_int(scaled(page, 56), area.width * 10 / 36),
                            seconds <= NEARLY_OVER ? COLOUR_GOLD : COLOUR_PAPER, ALIGN_LEFT};
    struct rect line = rect_around(rect_centre(area), ink.size * 35 / 10, area.height);
    page_text(page, rect_cut_left(&line, ink.size * 12 / 10), SYMBOL_STOPWATCH, ink);
    page_text(page, line, text.text, ink);
}
