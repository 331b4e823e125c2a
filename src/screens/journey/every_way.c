/* The screen of Every way: a board, and a tile to fill for each way of its hand. */
#include "modes/journey/every_way.h"

#include "game/chapter_table.h"
#include "screens/journey/frame.h"
#include "screens/journey/look.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "ui/animals.h"
#include "ui/board/view.h"
#include "ui/board/way_tiles.h"
#include "ui/symbols.h"

enum { VERB_HOME = EVERY_WAY_VERB_COUNT, VERB_BACK };

void every_way_open(struct context *context)
{
    struct every_way *puzzle = navigator_push(context, &every_way_screen);
    puzzle->random = &context->random;
    every_way_start(puzzle, context->now);
}

static void leave(void *state, struct context *context)
{
    players_follow(context, MODE_JOURNEY, every_way_leave(state, context->now));
}

static void advance(void *state, struct context *context)
{
    every_way_advance(state, context->now);
}

static void act(void *state, struct context *context, struct action action)
{
    if (action.verb == VERB_HOME)
        navigator_go_home(context);
    else if (action.verb == VERB_BACK)
        navigator_pop(context);
    else
        players_follow(context, MODE_JOURNEY, every_way_act(state, action, context->now));
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    every_way_deal(state, hand, context->now);
}

static int hand_size(const void *state, int offered)
{
    (void)offered;
    (void)state;
    return EVERY_WAY_RULES.cards;
}

static void describe_tiles(struct page *page, const struct every_way *puzzle, struct rect area)
{
    const struct round *round = &puzzle->round;
    struct way_tile tiles[WAYS_MAX] = {0};
    for (int i = 0; i < round->count; i++) {
        const struct expression *way = &round->entries[i].expression;
        tiles[i] = (struct way_tile){expression_phrase(way, way->count - 1, NOTATION_SCHOOL),
                                     expression_phrase(way, way->count - 1, NOTATION_ASCII),
                                     puzzle->play.solved && i == puzzle->latest,
                                     round->entries[i].by_child ? SYMBOL_STAR : SYMBOL_EYE};
    }
    if (round->ways.count > 0)
        way_tiles_describe(page, area, tiles, round->ways.count, 0);
}

static void describe_count(struct page *page, const struct round *round, struct rect area)
{
    struct phrase count = phrase_of("%d/%d", round->count, round->ways.count);
    if (!is_portrait(page))
        badge_describe(page,
                       rect_cut_top(&area, min_int(area.height * 44 / 100, scaled(page, 190))), "🔭",
                       COLOUR_PAPER);
    area = rect_around(rect_centre(area), area.width, min_int(area.height, scaled(page, 170)));
    struct rect title = is_portrait(page) ? rect_cut_left(&area, area.width / 2)
                                          : rect_cut_top(&area, area.height / 3);
    page_text(page, title, page_string(page, STRING_EVERY_WAY),
              (struct lettering){scaled(page, 36), COLOUR_PAPER, ALIGN_CENTRE});
    page_label(page, "ways", area, count.text, count.text);
    page_text(page, area, count.text,
              (struct lettering){area.height * 8 / 10, COLOUR_GOLD, ALIGN_CENTRE});
}

static void describe_news(struct page *page, const struct every_way *puzzle, struct rect area)
{
    bool is_last = !puzzle->play.solved || (puzzle->is_new && every_way_is_complete(puzzle));
    bool is_glad = is_last || puzzle->is_new;
    enum string words = is_last          ? STRING_EVERY_WAY_FOUND
                        : puzzle->is_new ? STRING_NEW_WAY
                                         : STRING_WAY_KNOWN;
    page_wake_at(page, puzzle->play.news_since + NEWS_DURATION);
    pill_describe(page, area,
                  &(struct pill){"toast",
                                 is_last          ? SYMBOL_TROPHY
                                 : puzzle->is_new ? SYMBOL_STAR
                                                  : SYMBOL_RESET,
                                 page_string(page, words),
                                 !puzzle->play.solved ? "every_way"
                                 : puzzle->is_new     ? "new_way"
                                                      : "same_way",
                                 is_glad ? COLOUR_GOLD : COLOUR_SKY, COLOUR_INK});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct every_way *puzzle = state;
    const struct play *play = &puzzle->play;
    land_enter(page, CHAPTER_COUNT - 1);
    struct journey_frame frame = journey_frame_of(page);
    journey_frame_describe(page, &frame, VERB_HOME, VERB_BACK);
    struct rect tiles = frame.banner;
    tiles.height = frame.board.y - tiles.y - scaled(page, 26);
    describe_tiles(page, puzzle, tiles);
    describe_count(page, &puzzle->round, frame.picture);

    page->epoch = play->epoch;
    struct button next = button_rejecting_palms(
        button_of(page, "new", STRING_NEW_CARDS, SYMBOL_NEW_CARDS, VERB_NEXT_PUZZLE));
    next.look = every_way_is_complete(puzzle) ? BUTTON_MAIN : BUTTON_PLAIN;
    struct button show = button_of(page, "show", STRING_SHOW_ONE, SYMBOL_EYE, VERB_SHOW_WAY);
    show.control.disabled = every_way_is_complete(puzzle) || play->solved;
    button_describe(page, next, frame.buttons[0]);
    button_describe(page, board_button(page, play, VERB_UNDO), frame.buttons[1]);
    button_describe(page, show, frame.buttons[2]);

    struct board_layout board = board_layout_in(frame.board, &play->rules);
    bool has_ended = every_way_is_complete(puzzle) && puzzle->round.count > 0 &&
                     play->selected == NO_SLOT && play->news == EVENT_NONE;
    if (!play->solved && !has_ended) {
        board_describe(page, play, &board);
        return;
    }
    board_describe_operators(page, play, &board);
    board_describe_cards(page, play, &board);
    describe_news(page, puzzle, board.feedback);
}

const struct screen every_way_screen = {.name = "every_way",
                                        .state_size = sizeof(struct every_way),
                                        .for_one_player = true,
                                        .leave = leave,
                                        .advance = advance,
                                        .describe = describe,
                                        .act = act,
                                        .deal = deal,
                                        .hand_size = hand_size};
