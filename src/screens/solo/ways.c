/* Shows every way for the hand that was just solved or skipped, with the child's own marked.
 * A way that is tapped plays itself on the cards. */
#include "game/ways.h"
#include "screens/screens.h"
#include "screens/work/task_view.h"
#include "ui/board/card_view.h"
#include "ui/board/view.h"
#include "ui/board/way_tiles.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_BACK = BOARD_VERB_COUNT, VERB_PLAY_WAY, VERB_MORE, VERB_TO_CLASS, VERB_SET_CHAPTER };

/* Each step has one beat in which its cards rise, and one in which its result lies there. */
static const int64_t beat = 1200 * MILLISECOND;

struct ways_page {
    struct rules rules;
    struct board board;
    struct ways ways;
    int own, playing; /* either may be NO_WAY */
    int64_t playing_since;
    int first;     /* the first way on this page */
    int64_t pupil; /* whose miss the teacher is looking at, or NOBODY */
    int chapter;   /* that teaches that hand */
};

void ways_open(struct context *context, const struct board *board, const struct rules *rules)
{
    struct ways_page *shown = navigator_push(context, &ways_screen);
    shown->board = *board;
    shown->rules = *rules;
    shown->playing = NO_WAY;
    ways_find(&board->hand, &shown->rules, &shown->ways);
    shown->own = ways_match(&shown->ways, &board->expression);
    shown->first = way_tiles_first(shown->own);
}

void ways_open_for_miss(struct context *context, int64_t pupil_id, const struct listed_hand *miss)
{
    struct board board = board_of_hand(&miss->hand);
    ways_open(context, &board, &miss->rules);
    struct ways_page *shown = navigator_state(context, &ways_screen);
    shown->pupil = pupil_id;
    shown->chapter = journey_chapter_of_hand(&miss->hand, &miss->rules);
}

static void act(void *state, struct context *context, struct action action)
{
    struct ways_page *shown = state;
    if (action.verb == VERB_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_PLAY_WAY) {
        shown->playing = action.argument;
        shown->playing_since = context->now;
    } else if (action.verb == VERB_TO_CLASS) {
        class_send_hand(context, &(struct listed_hand){shown->board.hand, shown->rules});
    } else if (action.verb == VERB_SET_CHAPTER) {
        new_task_set_chapter(context, shown->pupil, shown->chapter);
    } else if (action.verb == VERB_MORE) {
        shown->first =
            shown->first + WAYS_A_PAGE < shown->ways.count ? shown->first + WAYS_A_PAGE : 0;
    }
}

/* Plays the way as far as the time has come, and writes out the step that it has reached. */
static void describe_playing(struct page *page, const struct ways_page *shown,
                             const struct board_layout *layout, struct rect caption)
{
    const struct expression *way = &shown->ways.expressions[shown->playing];
    int cards = shown->board.hand.count;
    int last_beat = 2 * (cards - 1) - 1;
    int reached = (int)clock_earlier((page->now - shown->playing_since) / beat, last_beat);
    if (reached < last_beat)
        page_wake_at(page, shown->playing_since + (reached + 1) * beat);

    struct play play = {0};
    play_deal(&play, &shown->rules, &shown->board.hand, LONG_AGO);
    for (int i = 0; i <= reached; i++) {
        struct move move = board_next_move(&play.board, way);
        if (i % 2 == 0)
            play_pick_pair(&play, move.first, move.second, shown->playing_since + i * beat);
        else
            play_move(&play, move, shown->playing_since + i * beat);
    }
    play.frozen = true;
    board_describe_cards(page, &play, layout);

    const struct term *step = &way->terms[cards + reached / 2];
    struct fraction left = way->terms[step->left].value;
    struct fraction right = way->terms[step->right].value;
    struct phrase text = step_phrase(left, step->operation, right, NOTATION_SCHOOL);
    phrase_append(&text, " = %s",
                  reached % 2 ? fraction_phrase(step->value, NOTATION_SCHOOL).text : "?");
    pill_describe(page, caption,
                  &(struct pill){"step", SYMBOL_PLAY, text.text,
                                 step_phrase(left, step->operation, right, NOTATION_ASCII).text,
                                 COLOUR_SKY, COLOUR_INK, NULL});
}

static void describe_cards(struct page *page, const struct ways_page *shown, struct rect area,
                           struct rect caption)
{
    const struct hand *hand = &shown->board.hand;
    struct board_layout layout = {0};
    rect_cut_top(&area, area.height / 16); /* This leaves room for a card to lift. */
    board_layout_cards(
        &layout,
        rect_around(rect_centre(area), area.width,
                    min_int(area.height, scaled(page, is_portrait(page) ? 680 : 340))),
        hand->count);
    if (shown->playing != NO_WAY) {
        describe_playing(page, shown, &layout, caption);
        return;
    }
    for (int i = 0; i < hand->count; i++)
        card_describe(page, &(struct card_face){.dealt = true, .card = hand->cards[i]},
                      &(struct card_pose){.rect = layout.slots[i]});
}

/* The buttons share the top bar, unless the page is too narrow. */
static void describe_teacher_s_buttons(struct page *page, const struct ways_page *shown,
                                       struct rect *bar, struct rect *rest)
{
    struct rect row =
        is_portrait(page) ? cut_bar_bottom(page, rest) : rect_cut_right(bar, scaled(page, 500));
    struct phrase words;
    struct button buttons[] = {
        button_of(page, "to_class", STRING_TO_CLASS, SYMBOL_PEOPLE, VERB_TO_CLASS),
        task_chapter_button(page, shown->chapter, VERB_SET_CHAPTER, &words)};
    for (int i = page->is_home; i < LENGTH(buttons) - (shown->ways.count == 0); i++)
        button_describe(page, buttons[i], rect_cell(row, LENGTH(buttons), 1, scaled(page, GAP), i));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct ways_page *shown = state;
    const struct board *board = &shown->board;
    int count = shown->ways.count;
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    button_describe_wordless(page, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                             cut_square_left(page, &bar));
    if (shown->pupil != NOBODY)
        describe_teacher_s_buttons(page, shown, &bar, &rest);
    struct rect corner =
        shown->pupil != NOBODY && count <= WAYS_A_PAGE ? bar : cut_square_right(page, &bar);
    if (count > WAYS_A_PAGE)
        button_describe_wordless(page,
                                 button_of(page, "more",
                                           shown->first ? STRING_PREVIOUS_PAGE : STRING_NEXT_PAGE,
                                           shown->first ? SYMBOL_UP : SYMBOL_DOWN, VERB_MORE),
                                 corner);
    if (shown->playing == NO_WAY)
        title_describe(page, bar, way_count_phrase(page, &shown->rules, &board->hand, count).text);

    /* Many ways leave little room, and each tile must still fit a finger. */
    bool is_crowded = count > 6;
    int gap = scaled(page, is_crowded ? 10 : GAP);
    int height = is_crowded ? 150 : count > 2 ? 210 : is_portrait(page) ? 640 : 300;
    describe_cards(page, shown, count == 0 ? rest : rect_cut_top(&rest, scaled(page, height)), bar);
    rect_cut_top(&rest, gap);
    if (shown->own != NO_WAY) {
        /* The child's way is written as played, since the list may write the same way in another
         * order. */
        int root = board->expression.count - 1;
        struct phrase text =
            page_filled(page, STRING_YOUR_WAY,
                        expression_phrase(&board->expression, root, NOTATION_SCHOOL).text, NULL);
        pill_describe(page, rect_cut_bottom(&rest, scaled(page, is_crowded ? 48 : 64)),
                      &(struct pill){"yours", SYMBOL_STAR, text.text,
                                     phrase_of("way%d", shown->own).text, page->palette.panel,
                                     COLOUR_GOLD, NULL});
        rect_cut_bottom(&rest, gap);
    }

    struct way_tile tiles[WAYS_MAX];
    struct action actions[WAYS_MAX];
    for (int i = 0; i < count; i++) {
        const struct expression *way = &shown->ways.expressions[i];
        actions[i] = (struct action){VERB_PLAY_WAY, i};
        tiles[i] = (struct way_tile){expression_phrase(way, way->count - 1, NOTATION_SCHOOL),
                                     expression_phrase(way, way->count - 1, NOTATION_ASCII),
                                     i == shown->own,
                                     i == shown->own ? SYMBOL_STAR : SYMBOL_PLAY,
                                     &actions[i],
                                     i == shown->playing};
    }
    if (count > 0)
        way_tiles_describe(page, rest, tiles, count, shown->first);
}

const struct screen ways_screen = {.name = "ways",
                                   .state_size = sizeof(struct ways_page),
                                   .for_one_player = true,
                                   .describe = describe,
                                   .act = act};
