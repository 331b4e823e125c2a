#include "screens/table/seat_view.h"

#include "screens/table/mural.h"
#include "screens/table/seat_line.h"
#include "screens/table/seat_result.h"
#include "ui/board/view.h"
#include "ui/countdown.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

/* Buttons appear under the finger that joined, which may tap twice, so they wait a moment. */
static const int64_t start_delay = 400 * MILLISECOND;
static const int64_t last_start_delay = 1000 * MILLISECOND;

bool match_blocks_input(struct page *page, const struct match *match)
{
    return match->phase == PHASE_RESULTS && results_block_input(page, match->ended_at);
}

/* Returns place `index` of a row of `count` labelled buttons, in the middle of `area`. */
static struct rect button_place(const struct seat_layout *layout, struct rect area, int count,
                                int index)
{
    int height = layout->buttons[0].height;
    int gap = height / 6;
    area =
        rect_around(rect_centre(area), min_int(area.width, count * (height * 7 / 2 + gap)), height);
    return rect_cell(area, count, 1, gap, index);
}

static void describe_invitation(struct page *page, const struct table *table,
                                const struct seat_layout *layout)
{
    struct control join = {"join", page_string(page, STRING_JOIN), .rect = layout->body,
                           .action = {VERB_JOIN, 0}, .rejects_palms = true};
    button_describe_box(page, &join, false);
    int unit = layout->buttons[0].height;
    struct rect middle = rect_around(rect_centre(layout->body), unit * 5 / 4, unit * 5 / 4);
    seat_describe_badge(page, table, page->seat,
                        rect_moved(middle, -unit * 6 / 10, -unit * 4 / 10));
    page_text(page, rect_moved(middle, unit * 7 / 10, -unit * 4 / 10), SYMBOL_TAP,
              (struct lettering){unit * 9 / 10, COLOUR_PAPER, ALIGN_CENTRE});
    page_text(page, rect_moved(layout->body, 0, unit * 7 / 10), join.text,
              (struct lettering){unit * 42 / 100, COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe_large(struct page *page, struct rect area, const char *text)
{
    page_text(page, area, text,
              (struct lettering){min_int(area.height * 7 / 10, area.width / 3),
                                 colour_of_seat(page->seat), ALIGN_CENTRE});
}

static int64_t start_ready_at(const struct match *match, int seat)
{
    int64_t joined_at = match->seats[seat].joined_at;
    bool is_last = true;
    for (int i = 0; i < SEAT_MAX; i++)
        is_last &= i == seat || !match->seats[i].joined || match->seats[i].joined_at < joined_at;
    return joined_at + (is_last ? last_start_delay : start_delay);
}

static void describe_leave(struct page *page, const struct match *match, struct rect rect,
                           bool disabled)
{
    struct button leave =
        button_of(page, "leave", STRING_LEAVE_SEAT, SYMBOL_LEAVE, VERB_LEAVE_SEAT);
    leave.control.disabled = disabled;
    leave.look = match->seats[page->seat].is_leaving ? BUTTON_GRAVE : BUTTON_PLAIN;
    button_describe(page, button_rejecting_palms(leave), rect);
}

/* The name is large, so that each finalist finds their seat. */
static void describe_finalist(struct page *page, const struct table *table, struct rect row)
{
    page_picture(page, rect_cut_left(&row, row.height), "🏆");
    seat_describe_badge(page, table, page->seat, rect_cut_right(&row, row.height));
    prose_line(page, rect_inset(row, row.height / 8, 0), seat_name(page, table, page->seat).text,
               (struct lettering){row.height * 6 / 10, colour_of_seat(page->seat), ALIGN_CENTRE});
}

/* Shows the seat's animal, the button that asks who has it, and the one that gives it up. */
static void describe_tenant(struct page *page, const struct table *table, struct rect row,
                            bool asks_who)
{
    if (table->is_final) {
        describe_finalist(page, table, row);
        return;
    }
    int64_t ready_at = table->match.seats[page->seat].joined_at + start_delay;
    page_wake_at(page, ready_at);
    /* Nothing may hide the table from a seat whose clock runs. */
    bool waits = page->now < ready_at || table->match.phase == PHASE_CLAIMED;
    describe_leave(page, &table->match, rect_cut_right(&row, row.height), waits);
    rect_cut_right(&row, row.height / 6);
    if (asks_who) {
        struct button who = button_of(page, "who", STRING_MY_NAME, SYMBOL_PERSON, VERB_SEAT_WHO);
        who.control.disabled = waits;
        seat_describe_badge(page, table, page->seat, rect_cut_left(&row, row.height));
        rect_cut_left(&row, row.height / 6);
        button_describe(page, who, row);
    } else {
        seat_describe_badge(page, table, page->seat, rect_moved(row, row.height * 7 / 12, 0));
    }
}

/* Takes two rows of buttons out of the middle of the body, and returns the upper or the lower. */
static struct rect button_row(const struct seat_layout *layout, int index)
{
    int height = layout->buttons[0].height;
    int step = min_int(layout->body.height - height, height * 5 / 4);
    struct rect row = rect_union(button_place(layout, layout->body, 2, 0),
                                 button_place(layout, layout->body, 2, 1));
    return rect_moved(row, 0, index ? step / 2 : -step / 2);
}

static void describe_ready(struct page *page, const struct table *table,
                           const struct seat_layout *layout)
{
    const struct match *match = &table->match;
    struct rect row = button_row(layout, 1);
    int64_t may_start_at = start_ready_at(match, page->seat);
    page_wake_at(page, may_start_at);
    describe_tenant(page, table, button_row(layout, 0), table->offers_sign_in);
    int count = match->game->hands > 0 ? 1 : 2;
    if (count == 2) {
        struct phrase level = phrase_of_int(match->seats[page->seat].level);
        struct phrase label = page_filled(page, STRING_SEAT_LEVEL, level.text, NULL);
        button_describe(
            page,
            (struct button){
                {"level", label.text, level.text, .action = {VERB_SEAT_LEVEL, 0},
                 .disabled = table->locks_levels || match->seats[page->seat].keeps_level},
                SYMBOL_STEPS,
                BUTTON_PLAIN},
            button_place(layout, row, count, 0));
    }
    struct button start = button_of(page, "start", STRING_START, SYMBOL_PLAY, VERB_BEGIN);
    start.look = BUTTON_MAIN;
    start.control.disabled =
        __builtin_popcount(match_joined(match)) < 2 || page->now < may_start_at;
    button_describe(page, start, count == 1 ? row : button_place(layout, row, count, 1));
}

/* A guest may sign in here. A pupil who could change their name would hand their points on. */
static void describe_pause(struct page *page, const struct table *table,
                           const struct seat_layout *layout)
{
    const struct match *match = &table->match;
    describe_tenant(page, table, button_row(layout, 0),
                    table->offers_sign_in && table->players[page->seat].id == NOBODY);
    struct button resume = button_of(page, "resume", STRING_RESUME, SYMBOL_PLAY, VERB_RESUME);
    bool voted = vote_has(&match->vote_to_end, page->seat);
    bool may_end = voted && page->now >= match_may_end_at(match);
    struct button end = button_rejecting_palms(
        button_of(page, "end", may_end ? STRING_END_NOW : STRING_END, SYMBOL_FLAG, VERB_END));
    resume.look = BUTTON_MAIN;
    end.control.selected = voted && !may_end;
    end.control.marked = may_end;
    button_describe(page, end, button_place(layout, button_row(layout, 1), 2, 0));
    button_describe(page, resume, button_place(layout, button_row(layout, 1), 2, 1));
}

static void describe_result(struct page *page, const struct table *table,
                            const struct seat_layout *layout)
{
    const struct match *match = &table->match;
    struct rect row = button_place(layout, seat_describe_result(page, table, layout), 1, 0);
    /* A script in which every seat presses End must not fail because a majority was enough. */
    page_put_away(page, "end");
    if (table->is_final) {
        if (match_winners(match) >> page->seat & 1)
            page_picture(page, row, "🏆");
        return;
    }
    bool is_blocked = match_blocks_input(page, match);
    describe_leave(page, match, rect_cut_right(&row, row.height), is_blocked);
    rect_cut_right(&row, row.height / 8);
    struct button again = button_of(page, "again", STRING_AGAIN, SYMBOL_TURN, VERB_REMATCH);
    again.look = BUTTON_MAIN;
    again.control.selected = vote_has(&match->vote, page->seat);
    again.control.disabled = is_blocked;
    button_describe(page, again, row);
}

static void describe_swap(struct page *page, const struct match *match, struct rect rect)
{
    struct button swap = match->game->is_cooperative
                             ? button_of(page, "pass", STRING_TO_A_FRIEND, SYMBOL_PEOPLE, VERB_SWAP)
                             : button_of(page, "swap", STRING_SWAP, SYMBOL_NEW_CARDS, VERB_SWAP);
    page_wake_at(page, match_may_swap_at(match, page->seat));
    swap.control.disabled = page->now < match_may_swap_at(match, page->seat);
    button_describe(page, button_rejecting_palms(swap), rect);
}

static struct button pass_button(const struct page *page, const struct match *match)
{
    struct button pass =
        button_rejecting_palms(button_of(page, "pass", STRING_PASS, SYMBOL_PASS, VERB_PASS));
    pass.control.selected = vote_has(&match->vote, page->seat);
    pass.control.disabled = match->phase != PHASE_OPEN || match->seats[page->seat].locked_out;
    pass.control.marked = match->vote.ayes && !pass.control.selected && !pass.control.disabled;
    return pass;
}

/* The buzzer lies where the operators will be, and over the place of Undo. */
static void describe_buzzer(struct page *page, const struct match *match,
                            const struct seat_layout *layout)
{
    struct button buzzer = button_of(page, "buzzer", STRING_BUZZ, SYMBOL_BELL, VERB_BUZZ);
    buzzer.look = BUTTON_MAIN;
    buzzer.control.on_landing = true;
    buzzer.control.disabled = match->phase > PHASE_SETTLING || match->seats[page->seat].locked_out;
    bool in_a_row = layout->buttons[0].y == layout->buttons[1].y;
    button_describe(page, buzzer,
                    in_a_row ? rect_union(layout->operator_room, layout->buttons[0])
                             : layout->operator_room);
    button_describe(page, pass_button(page, match), layout->buttons[1]);
}

static void describe_board(struct page *page, const struct table *table,
                           const struct seat_layout *layout)
{
    const struct match *match = &table->match;
    const struct play *play = &match->seats[page->seat].play;
    page->epoch = play->epoch;
    bool buzzing = match->game->has_buzzer && play->frozen;
    if (buzzing) {
        describe_buzzer(page, match, layout);
        for (int i = 0; i < play->rules.operations; i++)
            page_put_away(page, operator_name((enum operation)i));
        page_put_away(page, "undo");
        page_put_away(page, "no_way");
    } else {
        int verb = table->look->second_button;
        struct button second = verb == VERB_PASS ? pass_button(page, match)
                                                 : board_button(page, play, (enum board_verb)verb);
        second.look = verb == VERB_HINT ? BUTTON_WORDLESS : BUTTON_PLAIN;
        /* A won hand has no use for its signs, so the piece that it added takes their place. */
        bool has_added = match->game->is_cooperative && play->solved && play_points(play) > 0;
        page->opacity = has_added ? 0 : 1;
        board_describe_operators(page, play, &layout->board);
        page->opacity = 1;
        if (has_added)
            mural_describe_latest(page, table, layout->operator_room);
        button_describe_wordless(page, board_button(page, play, VERB_UNDO), layout->buttons[0]);
        button_describe(page, second, layout->buttons[1]);
    }
    if (match->game->has_buzzer && !buzzing) {
        page_put_away(page, "buzzer");
        page_put_away(page, "pass");
    }
    if (match->game->hands == 0)
        describe_swap(page, match, layout->swap);
    board_describe_cards(page, play, &layout->board);
}

void seat_describe(struct page *page, const struct table *table, const struct seat_layout *layout)
{
    const struct match *match = &table->match;
    bool joined = match->seats[page->seat].joined;
    int radius = layout->buttons[0].height / 3;
    int border = max_int(2, radius / 7);
    page_box(page, layout->frame, radius, joined ? colour_of_seat(page->seat) : COLOUR_BUTTON);
    page_box(page, rect_grown(layout->frame, -border), radius - border, COLOUR_PANEL);
    page->epoch = 0;
    if (!joined) {
        describe_invitation(page, table, layout);
        return;
    }

    if (match->paused) {
        describe_pause(page, table, layout);
    } else if (match->phase == PHASE_JOINING) {
        describe_ready(page, table, layout);
    } else if (match->phase == PHASE_COUNTDOWN) {
        struct phrase seconds = phrase_of_int(countdown_seconds(page, match->phase_end));
        page_label(page, "countdown", layout->body, seconds.text, seconds.text);
        describe_large(page, layout->body, seconds.text);
    } else if (match->phase == PHASE_RESULTS) {
        describe_result(page, table, layout);
    } else {
        describe_board(page, table, layout);
    }
    seat_describe_line(page, table, layout);
}
