/* Shows every way for the hand that was just solved or skipped, with the child's own marked. */
#include "game/ways.h"
#include "screens/screens.h"
#include "ui/board/card_view.h"
#include "ui/board/way_tiles.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

struct ways_page {
    struct board board;
    struct ways ways;
    int own; /* or NO_WAY */
};

void ways_open(struct context *context, const struct board *board)
{
    struct ways_page *shown = navigator_push(context, &ways_screen);
    shown->board = *board;
    ways_find(&board->hand, context_rules(context), &shown->ways);
    shown->own = ways_match(&shown->ways, &board->expression);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    (void)action;
    navigator_pop(context);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct ways_page *shown = state;
    const struct board *board = &shown->board;
    int count = shown->ways.count;
    struct rect rest = page_inside(page);
    heading_describe(page, &rest, button_of(page, "back", STRING_BACK, SYMBOL_BACK, 0),
                     way_count_phrase(page, context_rules(context), &board->hand, count).text);

    struct rect cards =
        count == 0 ? rest : rect_cut_top(&rest, scaled(page, count > 6 ? 150 : 210));
    card_describe_row(
        page, &board->hand,
        rect_around(rect_centre(cards), cards.width, min_int(cards.height, scaled(page, 300))));
    rect_cut_top(&rest, scaled(page, 24));
    if (shown->own != NO_WAY) {
        /* The child's way is written as played, since the list may write the same way in another
         * order. */
        int root = board->expression.count - 1;
        struct phrase text =
            page_filled(page, STRING_YOUR_WAY,
                        expression_phrase(&board->expression, root, NOTATION_SCHOOL).text, NULL);
        pill_describe(page, rect_cut_bottom(&rest, scaled(page, 64)),
                      &(struct pill){"yours", SYMBOL_STAR, text.text,
                                     phrase_of("way%d", shown->own).text, COLOUR_PANEL, COLOUR_GOLD,
                                     NULL});
        rect_cut_bottom(&rest, scaled(page, GAP));
    }

    struct way_tile tiles[WAYS_MAX];
    for (int i = 0; i < count; i++) {
        const struct expression *way = &shown->ways.expressions[i];
        tiles[i] = (struct way_tile){expression_phrase(way, way->count - 1, NOTATION_SCHOOL),
                                     expression_phrase(way, way->count - 1, NOTATION_ASCII),
                                     i == shown->own, i == shown->own ? SYMBOL_STAR : NULL};
    }
    if (count > 0)
        way_tiles_describe(page, rest, tiles, count);
}

const struct screen ways_screen = {.name = "ways",
                                   .state_size = sizeof(struct ways_page),
                                   .for_one_player = true,
                                   .describe = describe,
                                   .act = act};
