#include "screens/class/class_view.h"

#include "ui/board/feedback_view.h"
#include "ui/board/view.h"
#include "ui/board/way_tiles.h"
#include "ui/countdown.h"
#include "ui/reach.h"
#include "ui/symbols.h"
#include "ui/theme.h"

static void describe_count(struct page *page, const struct round *round, struct rect area)
{
    struct phrase text = page_filled(page, STRING_WAYS_FOUND, phrase_of_int(round->count).text,
                                     phrase_of_int(round->ways.count).text);
    page_label(page, "ways", area, text.text,
               phrase_of("%d/%d", round->count, round->ways.count).text);
    page_text(page, area, text.text,
              (struct lettering){scaled(page, 36), COLOUR_PAPER, ALIGN_CENTRE});
}

/* The tray of buttons is cut off the bottom of *rest. */
static void describe_tray(struct page *page, const struct classroom *room, struct rect *rest)
{
    int gap = scaled(page, GAP);
    int height = scaled_control(page, BAR_HEIGHT);
    struct rect tray = rect_cut_bottom(rest, (is_portrait(page) ? 2 : 1) * (height + gap) + gap);
    page_box(page, tray, 0, COLOUR_PANEL);
    struct rect bar = rect_inset(tray, scaled(page, MARGIN), gap);
    struct rect row =
        is_portrait(page) ? cut_bar_bottom(page, &bar) : rect_cut_right(&bar, scaled(page, 720));
    button_describe_wordless(page, button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_QUIT),
                             cut_square_left(page, &bar));
    button_describe_wordless(
        page, button_of(page, "options", STRING_OPTIONS, SYMBOL_SLIDERS, VERB_OPTIONS),
        cut_square_left(page, &bar));
    rect_cut_right(&bar, gap);
    describe_count(page, &room->round, bar);

    struct button buttons[] = {
        button_of(page, "try", STRING_TRY_A_WAY, SYMBOL_TAP, VERB_TRY),
        button_of(page, "show", room->round.hidden_steps > 0 ? STRING_NEXT_STEP : STRING_SHOW_A_WAY,
                  SYMBOL_EYE, VERB_SHOW),
        button_of(page, "next", STRING_NEXT_HAND, SYMBOL_NEXT, VERB_NEXT)};
    buttons[1].control.disabled = !round_has_more_to_show(&room->round);
    buttons[2].look = room->trying ? BUTTON_PLAIN : BUTTON_MAIN;
    buttons[2].control.rejects_palms = true;
    for (int i = 0; i < LENGTH(buttons); i++)
        button_describe(page, buttons[i], rect_cell(row, LENGTH(buttons), 1, gap, i));
}

static void describe_team(struct page *page, const struct teams *teams, int team, struct rect rect)
{
    struct phrase name = page_filled(page, STRING_TEAM, phrase_of_int(team + 1).text, NULL);
    struct phrase points = phrase_of_int(teams->points[team]);
    uint32_t ink =
        button_describe_box(page,
                            &(struct control){phrase_of("team%d", team).text, name.text,
                                              points.text, rect, .action = {VERB_POINT, team}},
                            false);
    rect = rect_grown(rect, -rect.height / 12);
    page_text(page, rect_cut_top(&rect, rect.height * 36 / 100), name.text,
              (struct lettering){scaled(page, 25), COLOUR_QUIET, ALIGN_CENTRE});
    page_text(page, rect, points.text, (struct lettering){rect.height, ink, ALIGN_CENTRE});
}

/* The timer, the teams and an unusual target, if there are any, are cut off the top of *rest. */
static void describe_strip(struct page *page, const struct classroom *room, struct rect *rest)
{
    int teams = room->team_count;
    const struct rules *rules = &room->play.rules;
    bool is_usual = rules->target == RULES_CLASSIC.target;
    if (teams == 0 && room->timer_seconds == 0) {
        if (!is_usual)
            title_describe(page, cut_bar_top(page, rest),
                           words_with_target(page, STRING_MAKE_TARGET, rules).text);
        return;
    }
    struct rect bar = cut_bar_top(page, rest);
    if (!is_usual) {
        struct rect line = rect_inset(bar, 0, bar.height / 5);
        feedback_describe_target(page, rules, &line);
        rect_cut_left(&bar, line.x - bar.x);
    }
    if (teams > 0) {
        struct button undo =
            button_of(page, "undo_point", STRING_UNDO, SYMBOL_UNDO, VERB_UNDO_POINT);
        undo.control.disabled = room->teams.undoable == 0;
        button_describe_wordless(page, undo, cut_square_right(page, &bar));
    }
    if (room->timer_seconds > 0)
        countdown_describe(
            page, teams > 0 && !is_portrait(page) ? rect_cut_left(&bar, scaled(page, 220)) : bar,
            room->timer_start + room->timer_seconds * SECOND);
    if (teams > 0 && is_portrait(page))
        bar = cut_bar_top(page, rest);
    for (int team = 0; team < teams; team++)
        describe_team(page, &room->teams, team,
                      rect_cell(bar, teams, 1, scaled(page, is_portrait(page) ? 5 : GAP), team));
}

/* A way that is still being shown reads as its latest step. */
static struct way_tile tile_of(const struct classroom *room, int entry)
{
    const struct round *round = &room->round;
    if (entry >= round->count)
        return (struct way_tile){0};
    const struct expression *expression = &round->entries[entry].expression;
    int hidden = entry == round->count - 1 ? round->hidden_steps : 0;
    int last = expression->count - 1 - hidden;
    struct way_tile tile = {expression_phrase(expression, last, NOTATION_SCHOOL),
                            expression_phrase(expression, last, NOTATION_ASCII),
                            entry == room->highlight, NULL};
    if (hidden > 0)
        phrase_append(&tile.text, " = %s …",
                      fraction_phrase(expression->terms[last].value, NOTATION_SCHOOL).text);
    return tile;
}

static void describe_overview(struct page *page, const struct classroom *room, struct rect rest)
{
    describe_strip(page, room, &rest);
    /* A hand with many ways gets its tiles as they fill, so the cards stay large for long. */
    int count = room->round.ways.count;
    if (count > 4)
        count = clamp_int(room->round.count + 1, 2, count);
    static const int percent_for_ways[] = {26, 26, 26, 38, 38, 42, 42, 52, 52, 52, 58, 58};
    int percent = percent_for_ways[min_int(count, LENGTH(percent_for_ways) - 1)];
    struct rect below = rect_cut_bottom(&rest, rest.height * percent / 100);
    rect_cut_bottom(&rest, scaled(page, 24));
    if (count == 0) {
        pill_describe(
            page, rect_around(rect_centre(below), below.width, scaled(page, 88)),
            &(struct pill){
                "advice", SYMBOL_NO_WAY,
                no_way_words(page, &room->play.rules, &room->round.hand, STRING_ADVICE_NONE).text,
                "none", COLOUR_SKY, COLOUR_INK, NULL});
    } else {
        struct way_tile tiles[WAYS_MAX];
        for (int i = 0; i < count; i++)
            tiles[i] = tile_of(room, i);
        int latest = room->highlight == NO_HIGHLIGHT ? room->round.count - 1 : room->highlight;
        way_tiles_describe(page, below, tiles, count, way_tiles_first(latest));
    }
    struct board_layout layout = {0};
    rect_cut_top(&rest, rest.height / 24); /* This leaves room for a card to lift. */
    board_layout_cards(&layout, rest, room->round.hand.count);
    board_describe_cards(page, &room->play, &layout);
}

static void describe_verdict(struct page *page, const struct classroom *room, struct rect area)
{
    struct phrase same = page_filled(page, STRING_SAME_WAY, phrase_of_int(room->highlight + 1).text,
                                     tile_of(room, room->highlight).text.text);
    struct pill verdict = {"toast",   SYMBOL_STAR, page_string(page, STRING_NEW_WAY),
                           "new_way", COLOUR_GOLD, COLOUR_INK,
                           NULL};
    if (!room->was_new)
        verdict = (struct pill){"toast",    SYMBOL_TICK, same.text, "same_way",
                                COLOUR_SKY, COLOUR_INK,  NULL};
    pill_describe(page, area, &verdict);
}

static void describe_attempt(struct page *page, const struct classroom *room, struct rect rest)
{
    const struct play *play = &room->play;
    struct button buttons[] = {button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_STOP_TRYING),
                               board_button(page, play, VERB_UNDO),
                               board_button(page, play, VERB_RESET)};
    int count = LENGTH(buttons);
    int gap = scaled(page, GAP);
    struct rect (*cut_side)(struct rect *, int) =
        page->left_handed ? rect_cut_left : rect_cut_right;
    struct rect strip =
        is_portrait(page) ? cut_bar_top(page, &rest) : cut_side(&rest, scaled(page, 231));
    cut_side(&rest, is_portrait(page) ? 0 : gap);
    if (!is_portrait(page))
        strip = rect_around(rect_centre(strip), strip.width,
                            count * (scaled_control(page, 100) + gap) - gap);
    page->epoch = play->epoch;
    for (int i = 0; i < count; i++) {
        buttons[i].look = BUTTON_LISTED;
        button_describe(page, buttons[i],
                        is_portrait(page) ? rect_cell(strip, count, 1, gap, i)
                                          : rect_cell(strip, 1, count, gap, i));
    }

    rect_cut_top(&rest, gap);
    struct board_layout layout = board_layout_in(rest, &play->rules);
    if (room->finale_end == NEVER) {
        if (play->rules.target != RULES_CLASSIC.target)
            feedback_describe_target(page, &play->rules, &layout.feedback);
        board_describe(page, play, &layout);
        return;
    }
    board_describe_cards(page, play, &layout);
    struct rect below = rect_union(layout.feedback, layout.operators[0]);
    describe_verdict(page, room,
                     rect_around(rect_centre(below), below.width, layout.feedback.height * 3 / 2));
}

void classroom_describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct classroom *room = state;
    /* A child who comes up to try gets the controls in reach. The verdict is for the whole class.
     */
    struct view whole = room->trying && room->finale_end == NEVER ? reach_enter(page) : page->view;
    struct rect rest = page_bounds(page);
    describe_tray(page, room, &rest);
    rest = rect_grown(rest, -scaled(page, MARGIN));
    if (room->trying)
        describe_attempt(page, room, rest);
    else
        describe_overview(page, room, rest);
    page->view = whole;
    page_wake_at(page, room->finale_end);
}
