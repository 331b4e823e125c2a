#include "screens/journey/look.h"

#include "ui/symbols.h"

const struct land lands[LAND_COUNT] = {
    {{0xFF1F6B45U, 0xFF154D31U, 0xFF1A5C3BU, 0xFF277550U}, {"🌳", "🌼", "🍄"}},
    {{0xFF14587FU, 0xFF0D3F5CU, 0xFF104B6DU, 0xFF1D6C99U}, {"⛵", "🐚", "🌊"}},
    {{0xFF8A3F4DU, 0xFF642B37U, 0xFF773542U, 0xFF9E4D5CU}, {"🌵", "🍂", "⛺"}},
    {{0xFF3B3478U, 0xFF292358U, 0xFF322B68U, 0xFF514998U}, {"🌙", "🪐", "✨"}},
};

const struct chapter_look chapter_looks[CHAPTER_COUNT] = {
    {"🐥", "+ −", STRING_CHAPTER_SIGN},         {"🐰", "10", STRING_CHAPTER_TEN},
    {"🐸", "+ − 24", STRING_CHAPTER_ADDING},    {"🐙", "3 × 8", STRING_CHAPTER_EIGHTS},
    {"🐢", "4 × 6", STRING_CHAPTER_SIXES},      {"🐳", "2 × 12", STRING_CHAPTER_TWELVES},
    {"🦊", "8 × ?", STRING_CHAPTER_PARTNER}, {"🦔", "× 1", STRING_CHAPTER_ONE},
    {"🦁", "? × ?", STRING_CHAPTER_PAIRS},   {"🦉", "27 − 3", STRING_CHAPTER_OVER},
    {"🦄", "48 ÷ 2", STRING_CHAPTER_DIVIDE}, {"🐲", "8 ÷ ⅓", STRING_CHAPTER_FRACTIONS},
};

void land_enter(struct page *page, int chapter)
{
    page->palette = lands[chapter / CHAPTERS_A_LAND].palette;
    page_box(page, page_bounds(page), 0, page->palette.ground);
}

void visit_marks_describe(struct page *page, struct rect line, struct place place, int first,
                          int done)
{
    int count = VISIT_STEPS - first;
    int rows = line.width > 5 * line.height ? 1 : 2;
    int columns = count / rows;
    int pitch = min_int(line.height / rows, line.width / columns);
    line = rect_around(rect_centre(line), columns * pitch, rows * pitch);
    for (int step = first; step < VISIT_STEPS; step++) {
        int side = pitch * (step < done || step == place.step ? 86 : 50) / 200 * 2;
        struct rect disc =
            rect_around(rect_centre(rect_cell(line, columns, rows, 0, step - first)), side, side);
        bool was_hinted = step >= FIRST_ALONE && place.hinted >> (step - FIRST_ALONE) & 1;
        if (step < done)
            page_box(page, disc, was_hinted ? side / 4 : side,
                     was_hinted ? COLOUR_SKY : COLOUR_GOLD);
        else if (step == place.step)
            page_ring(page, disc, side, side / 7, COLOUR_PAPER);
        else
            page_box(page, disc, side, colour_between(page->palette.button, COLOUR_PAPER, 0.2F));
        if (step < done && page_is_legible(page, side * 6 / 10))
            page_text(page, disc, was_hinted ? SYMBOL_HINT : SYMBOL_TICK,
                      (struct lettering){side * 6 / 10, COLOUR_INK, ALIGN_CENTRE});
    }
}
