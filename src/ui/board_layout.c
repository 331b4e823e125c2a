#include "ui/board_layout.h"

#include <math.h>

#include "base/util.h"

/* A board at scale 1. */
struct proportions {
    int columns, rows;
    struct size card;
    int width, height;
};

enum { CARD_GAP = 28, MESSAGE_HEIGHT = 64, OPERATOR_SIDE = 144, PART_GAP = 24 };

static struct proportions proportions_for(struct rect area)
{
    struct proportions board = {4, 1, {206, 296}, 0, 0};
    if (area.height > area.width)
        board = (struct proportions){2, 2, {286, 330}, 0, 0};
    board.width = max_int(board.columns * (board.card.width + CARD_GAP) - CARD_GAP,
                          OPERATION_COUNT * (OPERATOR_SIDE + PART_GAP) - PART_GAP);
    board.height = board.rows * (board.card.height + CARD_GAP) - CARD_GAP + MESSAGE_HEIGHT +
                   OPERATOR_SIDE + 2 * PART_GAP;
    return board;
}

/* Fills `places` with rectangles of one size, `step` apart, in a row about the middle of `row`. */
static void spread(struct rect *places, int count, struct rect row, struct size size, int step)
{
    for (int i = 0; i < count; i++)
        places[i] = rect_moved(rect_around(rect_centre(row), size.width, size.height),
                               i * step - (count - 1) * step / 2, 0);
}

struct board_layout board_layout_in(struct rect area, const struct rules *rules)
{
    struct proportions board = proportions_for(area);
    float scale =
        fminf((float)area.width / (float)board.width, (float)area.height / (float)board.height);
    struct size card = {round_int((float)board.card.width * scale),
                        round_int((float)board.card.height * scale)};
    int card_gap = round_int(CARD_GAP * scale);
    int side = round_int(OPERATOR_SIDE * scale) / 2 * 2;
    int spare = max_int(0, area.height - round_int((float)board.height * scale)) / 4;
    int gap = round_int(PART_GAP * scale) + spare;

    struct board_layout layout = {0};
    rect_cut_top(&area, spare);
    layout.cards = rect_cut_top(&area, board.rows * (card.height + card_gap) - card_gap);
    for (int first = 0; first < rules->cards; first += board.columns)
        spread(layout.slots + first, min_int(board.columns, rules->cards - first),
               rect_cell(layout.cards, 1, board.rows, card_gap, first / board.columns), card,
               card.width + card_gap);

    rect_cut_top(&area, gap);
    layout.message = rect_cut_top(&area, round_int(MESSAGE_HEIGHT * scale));
    rect_cut_top(&area, gap);
    int step = board.rows == 1 ? card.width + card_gap : side + round_int(PART_GAP * scale);
    spread(layout.operators, rules->operations, rect_cut_top(&area, side),
           (struct size){side, side}, step);
    return layout;
}
