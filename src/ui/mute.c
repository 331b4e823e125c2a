#include "ui/mute.h"

#include "ui/symbols.h"

struct button mute_button(const struct page *page)
{
    bool is_on = page->speaker == SPEAKER_ON;
    struct button button =
        button_of(page, "speaker", STRING_VOLUME, is_on ? SYMBOL_SPEAKER : SYMBOL_MUTED, VERB_MUTE);
    button.control.value = is_on ? "on" : "off";
    return button_rejecting_palms(button);
}

struct rect mute_cut(const struct page *page, struct rect *bar)
{
    return page->speaker == SPEAKER_NONE ? (struct rect){0} : cut_square_right(page, bar);
}

void mute_describe(struct page *page, struct rect rect)
{
    if (page->speaker != SPEAKER_NONE)
        button_describe_wordless(page, mute_button(page), rect);
}
