/* One child, one board, a score. */
#include "ui/board_view.h"
#include "ui/screen.h"
#include "ui/solo_layout.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_NEW = BOARD_VERB_COUNT, VERB_RESET };
enum { POINTS_FOR_A_WIN = 10, SCORE_MAX = 99999990 };

struct solo {
    struct play play;
    int score;
};

static void deal_next(struct solo *solo, struct context *context)
{
    struct hand hand = hand_draw(&context->rules, &context->random);
    play_deal(&solo->play, &context->rules, &hand, context->now);
}

static void enter(void *state, struct context *context)
{
    deal_next(state, context);
}

static void advance(void *state, struct context *context)
{
    struct solo *solo = state;
    if (play_advance(&solo->play, context->now))
        deal_next(solo, context);
}

static void act(void *state, struct context *context, struct action action)
{
    struct solo *solo = state;
    switch (action.verb) {
    case VERB_CARD:
        if (play_tap_card(&solo->play, action.argument, context->now))
            solo->score = min_int(solo->score + POINTS_FOR_A_WIN, SCORE_MAX);
        break;
    case VERB_OPERATION:
        play_tap_operation(&solo->play, (enum operation)action.argument);
        break;
    case VERB_NEW:
        deal_next(solo, context);
        break;
    case VERB_RESET:
        play_reset(&solo->play, context->now);
        break;
    }
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    struct solo *solo = state;
    play_deal(&solo->play, &context->rules, hand, LONG_AGO);
}

static void describe_score(struct page *page, const struct solo *solo, struct rect area)
{
    struct phrase score = phrase_of("%d", solo->score);
    page_label(page, "score", area, score.text, score.text);
    struct rect caption = rect_cut_top(&area, area.height * 30 / 100);
    page_text(page, caption, page_string(page, STRING_SCORE),
              (struct lettering){max_int(scaled(page, 26), caption.height * 60 / 100), COLOUR_QUIET,
                                 ALIGN_CENTRE});

    struct lettering ink = {area.height * 90 / 100, COLOUR_GOLD, ALIGN_CENTRE};
    if (board_is_won(&solo->play.board)) {
        float hop = ease_bump(page_progress(page, solo->play.change.since, MOTION_SLOW));
        area.y -= round_int(hop * (float)area.height / 8);
        ink.colour = colour_between(COLOUR_GOLD, COLOUR_PAPER, hop);
    }
    page_text(page, area, score.text, ink);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct solo *solo = state;
    struct button buttons[] = {
        {{"reset", page_string(page, STRING_RESET), .action = {VERB_RESET, 0},
          .disabled = board_is_won(&solo->play.board)},
         SYMBOL_RESET},
        {{"new", page_string(page, STRING_NEW_CARDS), .action = {VERB_NEW, 0}}, SYMBOL_NEW_CARDS},
    };
    struct solo_layout layout = solo_layout_of(page, &context->rules, LENGTH(buttons));

    page_text(page, layout.title, page_string(page, STRING_TITLE),
              (struct lettering){scaled(page, 46), COLOUR_PAPER, ALIGN_CENTRE});
    page_box(page, layout.tray, 0, COLOUR_PANEL);
    describe_score(page, solo, layout.score);
    page->epoch = solo->play.epoch;
    for (int i = 0; i < LENGTH(buttons); i++) {
        buttons[i].control.rect = layout.buttons[i];
        button_describe(page, &buttons[i]);
    }
    board_describe(page, &solo->play, &layout.board);
}

const struct screen solo_screen = {"solo", sizeof(struct solo), enter, advance, describe, act,
                                   deal};
