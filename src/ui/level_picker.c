#include "ui/level_picker.h"

#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

static void describe_number(struct page *page, struct rect rect, const struct levels *levels,
                            int level, bool chosen, int verb)
{
    struct phrase number = levels_phrase(levels, level);
    uint32_t ink = button_describe_box(page,
                                       &(struct control){.name = phrase_of("level%d", level).text,
                                                         .text = number.text,
                                                         .rect = rect,
                                                         .action = {verb, level},
                                                         .selected = chosen},
                                       false);
    page_text(page, rect_moved(rect, 0, -rect.height / 9), number.text,
              (struct lettering){rect.height * 48 / 100, ink, ALIGN_CENTRE});
    struct rect dots = rect_around(rect_centre(rect), rect.width, rect.height / 10);
    dots_describe(page, rect_moved(dots, 0, rect.height / 4), level, level,
                  chosen ? COLOUR_INK : COLOUR_GOLD, 0);
}

void level_picker_describe(struct page *page, struct rect bar, const struct levels *levels,
                           int usual, int chosen, int verb)
{
    int count = 1;
    for (int level = 1; level <= LEVEL_COUNT; level++)
        count += levels->hands[level] > 0;
    int gap = scaled(page, is_portrait(page) ? 5 : GAP);
    bar = rect_around(rect_centre(bar), min_int(bar.width, count * (scaled(page, 130) + gap)),
                      bar.height);

    bool mixed = usual == SETTING_ANY;
    struct button first =
        button_of(page, "level_auto", mixed ? STRING_LEVEL_ANY : STRING_LEVEL_AUTO,
                  mixed ? SYMBOL_NEW_CARDS : SYMBOL_STEPS, verb);
    first.control.action.argument = mixed ? SETTING_ANY : SETTING_AUTO;
    first.control.selected = chosen == first.control.action.argument;
    button_describe(page, first, rect_cell(bar, count, 1, gap, 0));
    for (int level = 1, place = 1; level <= LEVEL_COUNT; level++) {
        if (levels->hands[level] > 0)
            describe_number(page, rect_cell(bar, count, 1, gap, place++), levels, level,
                            level == chosen, verb);
    }
}
