#include "screens/solo/solo_view.h"

#include "screens/players.h"
#include "screens/solo/companions.h"
#include "screens/work/task_view.h"
#include "ui/board/feedback_view.h"
#include "ui/board/lesson.h"
#include "ui/board/view.h"
#include "ui/countdown.h"
#include "ui/level_up.h"
#include "ui/mute.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { BUTTON_MAX = 5, TRAY_ROWS = 4 };

/* The score and the buttons are on the player's side of a landscape page. In a portrait one they
 * are along the top and the bottom, where they suit either hand. */
struct solo_layout {
    struct rect home, review, heading, level, mute;
    struct rect who; /* in place of the heading, with all the room that there is */
    struct rect board;
    struct rect tray; /* the darker area behind the buttons */
    struct rect score;
    struct rect buttons[BUTTON_MAX];
};

static struct solo_layout landscape(const struct page *page, int buttons)
{
    struct solo_layout layout = {0};
    struct rect rest = page_bounds(page);
    layout.tray = (page->left_handed ? rect_cut_left : rect_cut_right)(&rest, scaled(page, 300));
    rest = rect_grown(rest, -scaled(page, MARGIN));
    struct rect bar = cut_bar_top(page, &rest);
    layout.home = cut_square_left(page, &bar);
    layout.review = rect_cut_left(&bar, scaled(page, 236));
    layout.level = rect_cut_right(&bar, rect_right(layout.review) - layout.home.x);
    layout.heading = rect_inset(bar, scaled(page, GAP), 0);
    layout.mute = mute_cut(page, &layout.level);
    rect_cut_left(&layout.level, layout.level.width - scaled(page, 166));
    layout.who = layout.heading;
    layout.who.width = layout.level.x - layout.who.x - scaled(page, GAP);
    rect_cut_top(&rest, scaled(page, 12));
    layout.board = rect_inset(rest, scaled(page, 16), scaled(page, 6));

    struct rect tray = rect_grown(layout.tray, -scaled(page, 24));
    int gap = scaled(page, GAP);
    struct rect column =
        rect_cut_bottom(&tray, TRAY_ROWS * (scaled_control(page, 100) + gap) - gap);
    struct rect *next = layout.buttons;
    for (int row = 0; row < TRAY_ROWS; row++) {
        /* A fifth button makes Undo and Reset share a row. */
        int sharing = row == 1 ? 1 + buttons - TRAY_ROWS : 1;
        for (int i = 0; i < sharing; i++)
            *next++ = rect_cell(rect_cell(column, 1, TRAY_ROWS, gap, row), sharing, 1, gap, i);
    }
    rect_cut_bottom(&tray, gap);
    layout.score =
        rect_around(rect_centre(tray), tray.width, min_int(tray.height, scaled(page, 170)));
    return layout;
}

static struct solo_layout portrait(const struct page *page, int buttons)
{
    struct solo_layout layout = {0};
    struct rect rest = page_bounds(page);
    layout.tray = rect_cut_bottom(&rest, scaled(page, 156));
    rest = rect_grown(rest, -scaled(page, MARGIN));
    struct rect bar = rect_cut_top(&rest, scaled(page, 110));
    layout.home = cut_square_left(page, &bar);
    layout.review = cut_square_left(page, &bar);
    layout.score = rect_cut_right(&bar, scaled(page, 170));
    layout.heading = rect_inset(bar, scaled(page, GAP), scaled(page, 15));
    layout.who = bar;
    layout.level = rect_around(rect_centre(rect_cut_top(&rest, scaled(page, 34))),
                               scaled(page, 166), scaled(page, 30));
    layout.board = rect_inset(rest, scaled(page, 4), scaled(page, 4));

    struct rect row = rect_grown(layout.tray, -scaled(page, MARGIN));
    int cells = buttons + (page->speaker != SPEAKER_NONE);
    for (int i = 0; i < cells; i++)
        *(i < buttons ? &layout.buttons[i] : &layout.mute) =
            rect_cell(row, cells, 1, scaled(page, cells > BUTTON_MAX ? 4 : 10), i);
    return layout;
}

static void describe_score(struct page *page, const struct solo *solo, struct rect area)
{
    struct phrase score = phrase_of_int(solo->score);
    page_label(page, "score", area, score.text, score.text);
    struct rect caption = rect_cut_top(&area, area.height * 30 / 100);
    page_text(page, caption, page_string(page, STRING_SCORE),
              (struct lettering){max_int(scaled(page, 26), caption.height * 60 / 100), COLOUR_QUIET,
                                 ALIGN_CENTRE});

    struct lettering ink = {area.height * 90 / 100, COLOUR_GOLD, ALIGN_CENTRE};
    if (solo->play.solved && play_points(&solo->play) > 0) {
        float hop = ease_bump(page_progress(page, solo->play.news_since, MOTION_SLOW));
        area.y -= round_int(hop * (float)area.height / 8);
        ink.colour = colour_between(COLOUR_GOLD, COLOUR_PAPER, hop);
    }
    page_text(page, area, score.text, ink);
}

/* A task takes the place of the score until it is done. */
static void describe_task(struct page *page, const struct solo *solo, const struct task *task,
                          struct rect area)
{
    if (solo->on_task)
        task_describe_progress(page, area, task,
                               solo->play.solved ? solo->play.news_since : LONG_AGO);
    else if (solo->mode == MODE_PRACTICE && task_is_pending(task))
        task_describe_button(page, area, task, VERB_TASK, false);
    else
        describe_score(page, solo, area);
}

static void describe_level(struct page *page, const struct solo *solo, struct rect area)
{
    /* With a fair draw, a level would give away that the hand has a solution. */
    int level = levels_of_hand(&solo->dealing.dealer->levels, &solo->play.board.hand);
    if (solo->deals_any || level == NO_LEVEL || solo->in_lesson ||
        !rules_equal(&solo->play.rules, dealing_rules(&solo->dealing)))
        return;
    struct phrase number = phrase_of_int(level);
    page_label(page, "level", area, number.text, number.text);
    if (level == solo->new_level && !solo->play.solved)
        level_up_describe_badge(page, area, level);
    else
        dots_describe(page, rect_around(rect_centre(area), area.width, scaled(page, 20)), level,
                      LEVEL_COUNT, COLOUR_GOLD, COLOUR_UNLIT);
}

/* A won hand has no use for its signs, so a banner or the friends take their place. */
static void describe_cheers(struct page *page, const struct solo *solo, bool ends_task,
                            const struct journey *journey, struct rect area,
                            const struct board_layout *board)
{
    const struct play *play = &solo->play;
    struct rect row = {area.x, board->operators[0].y, area.width, board->operators[0].height};
    page->opacity = 0;
    board_describe_operators(page, play, board);
    page->opacity = 1;
    if (solo->new_level != NO_LEVEL || ends_task)
        level_up_describe_balloons(page, area, play->news_since);
    board_describe_cards(page, play, board);
    feedback_describe(page, play, board->feedback);
    if (ends_task)
        task_describe_done(page, row, play->news_since);
    else if (solo->new_level != NO_LEVEL)
        level_up_describe_banner(page, row, solo->new_level, play->news_since);
    else
        friends_describe(page, row, journey, play->news_since);
}

/* The offer stands only until the child begins on the hand. */
static int chapter_offered(const struct solo *solo, const struct context *context)
{
    const struct play *play = &solo->play;
    bool is_fresh = play->selected == NO_SLOT && !play->has_moved && play->news == EVENT_NONE &&
                    play->advice == ADVICE_OFF;
    return solo->mode == MODE_PRACTICE && context->settings.offer_journey && is_fresh &&
                   !solo->on_task
               ? journey_offer(solo_experience(context))
               : NO_CHAPTER;
}

static void describe_board(struct page *page, const struct solo *solo,
                           const struct context *context, const struct solo_layout *layout)
{
    const struct play *play = &solo->play;
    const struct journey *journey = &solo_progress(context)->journey;
    struct board_layout board = board_layout_in(layout->board, &play->rules);
    if (solo->play.rules.target != RULES_CLASSIC.target)
        feedback_describe_target(page, &solo->play.rules, &board.feedback);
    bool has_friends =
        solo->mode == MODE_PRACTICE && journey_friends(journey, (int[CHAPTER_COUNT]){0}) > 0;
    int offered = chapter_offered(solo, context);
    bool ends_task = solo->on_task && !task_is_pending(&solo_progress(context)->task);
    if (play->solved && (solo->new_level != NO_LEVEL || has_friends || ends_task)) {
        describe_cheers(page, solo, ends_task, journey, layout->board, &board);
    } else if (solo->in_lesson) {
        lesson_describe(page, play, &board, layout->buttons[1]);
    } else if (offered == NO_CHAPTER || !offer_fits(page, &board)) {
        board_describe(page, play, &board);
    } else {
        board_describe_operators(page, play, &board);
        board_describe_cards(page, play, &board);
        page_label(page, "prompt", board.feedback, page_string(page, STRING_PICK_CARD), "first");
        offer_describe(page, &board, offered, VERB_OFFER);
    }
}

void solo_describe(const void *state, const struct context *context, struct page *page)
{
    const struct solo *solo = state;
    const struct play *play = &solo->play;
    bool fair_draw = solo->deals_any && !solo->on_task;
    struct button buttons[BUTTON_MAX] = {board_button(page, play, VERB_HINT),
                                         board_button(page, play, VERB_UNDO),
                                         board_button(page, play, VERB_RESET)};
    int count = 3;
    if (fair_draw)
        buttons[count++] = board_button(page, play, VERB_NO_WAY);
    buttons[count] = button_rejecting_palms(
        button_of(page, "new", STRING_NEW_CARDS, SYMBOL_NEW_CARDS, VERB_NEW_CARDS));
    buttons[count].control.disabled = !solo_may_skip(solo, solo_progress(context));
    buttons[count++].control.marked = !fair_draw && play_advises(play, HINT_NONE);
    struct solo_layout layout = is_portrait(page) ? portrait(page, count) : landscape(page, count);

    button_describe_wordless(
        page, button_rejecting_palms(button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME)),
        layout.home);
    if (solo->last.hand.count > 0)
        button_describe(page, button_of(page, "review", STRING_LAST_HAND, SYMBOL_WAYS, VERB_REVIEW),
                        layout.review);
    describe_level(page, solo, layout.level);
    if (solo->mode == MODE_SPRINT)
        countdown_describe(page, layout.heading, solo->end);
    else if (players_can_sign_in(context))
        player_describe_button(page, layout.who, context, VERB_WHO, false);
    else
        title_describe(page, layout.heading,
                       words_with_target(page, STRING_MAKE_TARGET, &play->rules).text);

    page_box(page, layout.tray, 0, COLOUR_PANEL);
    mute_describe(page, layout.mute);
    describe_task(page, solo, &solo_progress(context)->task, layout.score);
    page->epoch = play->epoch;
    for (int i = 0; i < count; i++) {
        buttons[i].look = BUTTON_LISTED;
        button_describe(page, buttons[i], layout.buttons[i]);
    }
    describe_board(page, solo, context, &layout);
}
