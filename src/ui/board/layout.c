#include "ui/board/layout.h"

#include <math.h>

/* These are the sizes of a board at scale 1. */
struct proportions {
    int columns, rows;
    struct size card;
    int headroom; /* for a lifted card and its mark; a wide board has that in its margin */
    int width, height;
};

enum { CARD_GAP = 28, FEEDBACK_HEIGHT = 64, OPERATOR_SIDE = 144, PART_GAP = 24 };

static struct proportions proportions_for(struct rect area)
{
    struct proportions board = {4, 1, {206, 296}};
    if (area.height > area.width)
        board = (struct proportions){2, 2, {286, 330}, 40};
    board.width = max_int(board.columns * (board.card.width + CARD_GAP) - CARD_GAP,
                          OPERATION_COUNT * (OPERATOR_SIDE + PART_GAP) - PART_GAP);
    board.height = board.headroom + board.rows * (board.card.height + CARD_GAP) - CARD_GAP +
                   FEEDBACK_HEIGHT + OPERATOR_SIDE + 2 * PART_GAP;
    return board;
}

/* Fills `places` with rectangles of one size, `step` apart, in a row about the middle of `row`. */
static void spread(struct rect *places, int count, struct rect row, struct size size, int step)
{
    for (int i = 0; i < count; i++)
        places[i] = rect_moved(rect_around(rect_centre(row), size.width, size.height),
                               i * step - (count - 1) * step / 2, 0);
}

static void place_cards(struct board_layout *layout, struct rect area, int count, int columns,
                        struct size card, int gap)
{
    int rows = (count + columns - 1) / columns;
    layout->cards = rect_around(rect_centre(area), area.width, rows * (card.height + gap) - gap);
    for (int first = 0; first < count; first += columns)
        spread(layout->slots + first, min_int(columns, count - first),
               rect_cell(layout->cards, 1, rows, gap, first / columns), card, card.width + gap);
}

void board_layout_cards(struct board_layout *layout, struct rect area, int count)
{
    int columns = area.height > area.width * 2 / 3 ? 2 : count;
    int gap = min_int(area.width / (9 * columns), area.height / 9);
    struct rect cell = rect_cell(area, columns, (count + columns - 1) / columns, gap, 0);
    struct size card = {min_int(cell.width, cell.height * 90 / 100),
                        min_int(cell.height, cell.width * 145 / 100)};
    place_cards(layout, area, count, columns, card, gap);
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
    rect_cut_top(&area, spare + round_int((float)board.headroom * scale));
    place_cards(&layout, rect_cut_top(&area, board.rows * (card.height + card_gap) - card_gap),
                rules->cards, board.columns, card, card_gap);

    rect_cut_top(&area, gap);
    layout.feedback = rect_cut_top(&area, round_int(FEEDBACK_HEIGHT * scale));
    rect_cut_top(&area, gap);
    int step = board.rows == 1 ? card.width + card_gap : side + round_int(PART_GAP * scale);
    spread(layout.operators, rules->operations, rect_cut_top(&area, side),
           (struct size){side, side}, step);
    return layout;
}
