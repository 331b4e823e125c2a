#include "ui/board/finale.h"

#include "ui/board/card_view.h"
#include "ui/confetti.h"
#include "ui/theme.h"

static struct phrase whole_expression(const struct board *board, enum notation notation)
{
    return expression_phrase(&board->expression, board->expression.count - 1, notation);
}

static struct phrase lead_up(const struct board *board)
{
    return phrase_of("%s =", whole_expression(board, NOTATION_SCHOOL).text);
}

struct finale_layout finale_layout_of(const struct page *page, const struct board *board,
                                      const struct board_layout *layout)
{
    struct rect card = layout->slots[0];
    struct rect area = layout->cards;
    int gap = card_scaled(card, 36);
    bool stacked = area.height >= 2 * card.height;
    struct phrase text = lead_up(board);

    struct finale_layout finale;
    finale.text_size =
        page_size_to_fit(page, text.text, card_scaled(card, 92),
                         stacked ? area.width - gap : area.width - card.width - 2 * gap);
    if (stacked) {
        area = rect_around(rect_centre(area), area.width, card.height * 3 / 2 + gap);
        finale.expression = rect_cut_top(&area, card.height / 2);
        finale.card = rect_around(rect_centre(area), card.width, card.height);
    } else {
        int width = page_text_width(page, text.text, finale.text_size);
        area = rect_around(rect_centre(area), width + gap + card.width, card.height);
        finale.expression = rect_cut_left(&area, width);
        finale.card = rect_cut_right(&area, card.width);
    }
    finale.expression =
        rect_around(rect_centre(finale.expression), finale.expression.width, finale.text_size);
    return finale;
}

void finale_describe(struct page *page, const struct play *play, const struct board_layout *layout)
{
    const struct board *board = &play->board;
    struct finale_layout finale = finale_layout_of(page, board, layout);
    if (play_is_won(play) && !(play->is_counted && play->help == HELP_PLAYED))
        confetti_describe(page, finale.card, finale.expression, play->change.since + MOTION_QUICK);

    struct phrase text = lead_up(board);
    float shown = ease_out(page_progress(page, play->change.since, MOTION_USUAL));
    page_text(
        page, finale.expression, text.text,
        (struct lettering){finale.text_size, colour_faded(COLOUR_PAPER, shown), ALIGN_CENTRE});

    struct fraction total = expression_value(&board->expression);
    phrase_append(&text, " %s", fraction_phrase(total, NOTATION_SCHOOL).text);
    page_label(page, "sum", finale.expression, text.text,
               whole_expression(board, NOTATION_ASCII).text);
}
