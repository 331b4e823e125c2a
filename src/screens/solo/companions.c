#include "screens/solo/companions.h"

#include "screens/journey/look.h"
#include "ui/animals.h"
#include "ui/symbols.h"

static const int64_t hop_stagger = 45 * MILLISECOND;

void friends_describe(struct page *page, struct rect row, const struct journey *journey,
                      int64_t since)
{
    int friends[CHAPTER_COUNT];
    int count = journey_friends(journey, friends);
    int side = min_int(row.height, row.width / count);
    row = rect_around(rect_centre(row), count * side, side);
    page_label(page, "friends", row, NULL, phrase_of_int(count).text);
    for (int i = 0; i < count; i++) {
        float hop = ease_bump(page_progress(page, since + i * hop_stagger, 2 * MOTION_USUAL));
        page_picture(
            page, rect_moved(rect_cell(row, count, 1, 0, i), 0, -round_int(hop * (float)side / 4)),
            chapter_looks[friends[i]].animal);
    }
}

bool offer_fits(const struct page *page, const struct board_layout *board)
{
    return board->operators[0].y - rect_bottom(board->cards) >= page_mm(page, 6.2F);
}

void offer_describe(struct page *page, const struct board_layout *board, int chapter, int verb)
{
    int height = board->feedback.height * 5 / 4;
    const char *text = page_string(page, STRING_TRY_CHAPTER);
    struct lettering ink = {height * 42 / 100, COLOUR_INK, ALIGN_CENTRE};
    struct rect pill = rect_around(rect_centre(board->feedback),
                                   page_text_width(page, text, ink.size) + height * 5 / 2, height);
    int top = rect_bottom(board->cards);
    bool pressed =
        page_control(page, &(struct control){"offer",
                                             text,
                                             phrase_of("chapter%d", chapter + 1).text,
                                             {pill.x, top, pill.width, board->operators[0].y - top},
                                             {verb, chapter},
                                             .rejects_palms = true});
    page_box(page, pill, height, pressed ? colour_pressed(COLOUR_SKY) : COLOUR_SKY);
    badge_describe(page, rect_grown(rect_cut_left(&pill, height), -height / 16),
                   chapter_looks[chapter].animal, COLOUR_PAPER);
    page_text(page, rect_cut_right(&pill, height), SYMBOL_PLAY, ink);
    page_text(page, pill, text, ink);
}
