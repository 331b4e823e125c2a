#include "screens/class/class_view.h"

#include "screens/class/ways_view.h"
#include "ui/board/feedback_view.h"
#include "ui/board/view.h"
#include "ui/countdown.h"
#include "ui/mute.h"
#include "ui/reach.h"
#include "ui/symbols.h"
#include "ui/theme.h"

static const uint32_t time_up_ground = 0xFFA3202EU;

/* Shows where the class stands in the prepared list, or else offers that list. */
static void describe_list(struct page *page, const struct classroom *room, struct rect area)
{
    int place = classroom_place(room);
    if (place != NOT_LISTED) {
        struct button previous =
            button_of(page, "previous", STRING_PREVIOUS_HAND, SYMBOL_BACK, VERB_PREVIOUS);
        previous.control.disabled = !classroom_can_go_back(room);
        button_describe_wordless(page, button_rejecting_palms(previous),
                                 cut_square_left(page, &area));
        struct phrase text = phrase_of("%d/%d", place + 1, room->list->count);
        page_label(page, "progress", area, text.text, text.text);
        title_describe(page, area, text.text);
    } else if (room->list->count > 0) {
        struct phrase count = phrase_of_int(room->list->count);
        struct phrase text = page_filled(page, STRING_LIST_OF, count.text, NULL);
        struct button start = {{"start", text.text, count.text, .action = {VERB_START_LIST}},
                               SYMBOL_PLAY};
        button_describe(page, button_rejecting_palms(start), area);
    }
}

/* The tray of buttons is cut off the bottom of *rest. */
static void describe_tray(struct page *page, const struct classroom *room, struct rect *rest)
{
    int gap = scaled(page, GAP);
    int height = scaled_control(page, BAR_HEIGHT);
    struct rect tray = rect_cut_bottom(rest, (is_portrait(page) ? 2 : 1) * (height + gap) + gap);
    page_box(page, tray, 0, COLOUR_PANEL);
    struct rect bar = rect_inset(tray, scaled(page, MARGIN), gap);
    struct rect row = is_portrait(page) ? cut_bar_bottom(page, &bar) : (struct rect){0};
    button_describe_wordless(page, button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_QUIT),
                             cut_square_left(page, &bar));
    button_describe_wordless(
        page, button_of(page, "options", STRING_OPTIONS, SYMBOL_SLIDERS, VERB_OPTIONS),
        cut_square_left(page, &bar));
    if (page->speaker != SPEAKER_NONE)
        mute_describe(page, cut_square_left(page, &bar));
    if (!is_portrait(page)) {
        row = rect_cut_right(&bar, min_int(scaled(page, 720), bar.width - height * 22 / 10 - gap));
        rect_cut_right(&bar, gap);
    }
    if (room->trying)
        ways_describe_count(page, &room->round, bar);
    else
        describe_list(page, room, bar);

    struct button buttons[] = {
        button_of(page, "try", STRING_TRY_A_WAY, SYMBOL_TAP, VERB_TRY),
        button_of(page, "show", room->round.hidden_steps > 0 ? STRING_NEXT_STEP : STRING_SHOW_A_WAY,
                  SYMBOL_EYE, VERB_SHOW),
        button_of(page, "next", STRING_NEXT_HAND, SYMBOL_NEXT, VERB_NEXT)};
    buttons[1].control.disabled = !classroom_can_show(room);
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

static bool has_usual_target(const struct classroom *room)
{
    return room->round.rules.target == RULES_CLASSIC.target &&
           room->dealing_rules.target == RULES_CLASSIC.target;
}

/* The timer, the teams and an unusual target, if there are any, are cut off the top of *rest. */
static void describe_strip(struct page *page, const struct classroom *room, struct rect *rest)
{
    int teams = room->team_count;
    const struct rules *rules = &room->play.rules;
    bool is_usual = has_usual_target(room);
    if (teams == 0 && room->timer_seconds == 0) {
        if (!is_usual && room->round.count > 0) /* Until then, the question names it. */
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
            room->thinking_is_over ? page->now : room->timer_start + room->timer_seconds * SECOND);
    if (teams > 0 && is_portrait(page))
        bar = cut_bar_top(page, rest);
    for (int team = 0; team < teams; team++)
        describe_team(page, &room->teams, team,
                      rect_cell(bar, teams, 1, scaled(page, is_portrait(page) ? 5 : GAP), team));
}

static void describe_overview(struct page *page, const struct classroom *room, struct rect rest)
{
    describe_strip(page, room, &rest);
    ways_describe(page, room, &rest);
    struct board_layout layout = {0};
    rect_cut_top(&rest, rest.height / 24); /* This leaves room for a card to lift. */
    board_layout_cards(&layout, rest, room->round.hand.count);
    board_describe_cards(page, &room->play, &layout);
}

static void describe_verdict(struct page *page, const struct classroom *room, struct rect area)
{
    const struct expression *way = &room->round.entries[room->highlight].expression;
    struct phrase same = page_filled(page, STRING_SAME_WAY, phrase_of_int(room->highlight + 1).text,
                                     expression_phrase(way, way->count - 1, NOTATION_SCHOOL).text);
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
        if (!has_usual_target(room))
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
    if (classroom_time_is_up(room, page->now)) {
        page_box(page, rest, 0, time_up_ground);
        page_label(page, "time_up", rest, NULL, NULL);
    }
    describe_tray(page, room, &rest);
    rest = rect_grown(rest, -scaled(page, MARGIN));
    if (room->trying)
        describe_attempt(page, room, rest);
    else
        describe_overview(page, room, rest);
    page->view = whole;
    page_wake_at(page, room->finale_end);
    if (room->timer_seconds > 0)
        page_wake_at(page, room->timer_start + room->timer_seconds * SECOND);
}
