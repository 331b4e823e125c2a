/* A pupil's attempt in a contest, from the button that starts it to the last hand. */
#include "modes/contest.h"

#include "screens/await.h"
#include "screens/contest/look.h"
#include "screens/contest/screens.h"
#include "screens/players.h"
#include "screens/sounds.h"
#include "screens/work/announce.h"
#include "ui/animals.h"
#include "ui/board/feedback_view.h"
#include "ui/board/view.h"
#include "ui/countdown.h"
#include "ui/mute.h"
#include "ui/prose.h"
#include "ui/symbols.h"

enum { VERB_HOME = HEAT_VERB_COUNT, VERB_START, VERB_END, VERB_RESUME };
enum { TRAY_BUTTONS = 3, MARKS_ACROSS = 5 };

struct arena {
    /* These two last from one pupil to the next. */
    struct heats heats;
    int first_draw; /* at random, so that two devices with one contest deal differently; or 0 */

    enum { ARENA_READING, ARENA_READY, ARENA_RUNNING } stage;
    int64_t leaves_at; /* unless the attempt has been started */
    bool asks_to_end;  /* the clock runs on meanwhile */
    struct contest_entry entry;
    struct heat heat;
};

static struct arena *arena_of(const struct context *context)
{
    return navigator_state(context, &contest_screen);
}

static void on_read(struct context *context, const void *job)
{
    const struct entry_job *read = job;
    struct arena *arena = arena_of(context);
    arena->heats = read->heats;
    arena->entry = read->entry;
    arena->stage = ARENA_READY;
    if (!read->entry.may_start) {
        navigator_pop(context);
        contest_done_open(context, &read->entry, ENDED_EARLIER);
    }
}

void contest_open(struct context *context)
{
    struct arena *arena = navigator_push(context, &contest_screen);
    arena->stage = ARENA_READING;
    arena->leaves_at = contest_leaves_at(context);
    if (!arena->first_draw)
        arena->first_draw = 1 + random_below(&context->random, DRAW_LIMIT / 2);
    struct entry_job job = job_read_entry(context->players.solo.id, &arena->heats);
    await_contents(context, &job.job, sizeof job, on_read);
}

/* No card is seen until the attempt is on the disk, so that pulling the plug gains nothing. */
static void on_started(struct context *context, const void *job)
{
    const struct entry_job *started = job;
    struct arena *arena = arena_of(context);
    arena->stage = ARENA_RUNNING;
    arena->asks_to_end = false;
    arena->heat = (struct heat){&arena->heats, &context->random, started->draw, started->part};
    heat_start(&arena->heat, context->now);
    sounds_ask(context, CUE_BUZZ, NO_SEAT);
}

static void start(const struct arena *arena, struct context *context)
{
    int draw = arena->first_draw + arena->entry.attempts;
    if (arena->entry.round > 0)
        draw = heats_draw_unlike(&arena->heats, draw, arena->entry.draw);
    struct entry_job job = job_start_attempt(context->players.solo.id, players_new_part(), draw);
    await_contents(context, &job.job, sizeof job, on_started);
}

static bool is_running(const struct arena *arena)
{
    return arena->stage == ARENA_RUNNING;
}

static void leave(void *state, struct context *context)
{
    struct arena *arena = state;
    if (is_running(arena))
        players_follow(context, MODE_CONTEST, heat_leave(&arena->heat, context->now));
}

static void advance(void *state, struct context *context)
{
    struct arena *arena = state;
    struct heat *heat = &arena->heat;
    if (!is_running(arena)) {
        if (context->now >= arena->leaves_at)
            navigator_go_home(context);
        return;
    }
    players_follow(context, MODE_CONTEST, heat_advance(heat, context->now));
    if (!heat->is_over)
        return;
    arena->entry.solved = __builtin_popcount(heat->solved_hands);
    arena->entry.solved_hands = heat->solved_hands;
    arena->entry.milliseconds = heat->milliseconds;
    navigator_pop(context);
    contest_done_open(context, &arena->entry,
                      context->now >= heat->end ? ENDED_BY_CLOCK : ENDED_BY_HANDS);
}

static void act(void *state, struct context *context, struct action action)
{
    struct arena *arena = state;
    if (action.verb == VERB_END || (action.verb == VERB_HOME && !is_running(arena)))
        navigator_go_home(context);
    else if (action.verb == VERB_HOME || action.verb == VERB_RESUME)
        arena->asks_to_end = !arena->asks_to_end;
    else if (action.verb == VERB_START && arena->stage == ARENA_READY)
        start(arena, context);
    else if (is_running(arena))
        players_follow(context, MODE_CONTEST, heat_act(&arena->heat, action, context->now));
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    if (is_running(state))
        heat_deal(&((struct arena *)state)->heat, hand, context->now);
}

static int hand_size(const void *state, int offered)
{
    const struct arena *arena = state;
    return arena->stage == ARENA_READING ? offered : arena->entry.contest.rules.cards;
}

static void describe_home(struct page *page, struct rect *bar)
{
    button_describe_wordless(
        page, button_rejecting_palms(button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME)),
        cut_square_left(page, bar));
    mute_describe(page, mute_cut(page, bar));
}

/* Each of the terms is a picture and a number, for a child who cannot read. */
static void describe_terms(struct page *page, const struct contest *terms, struct rect row)
{
    const struct {
        const char *name, *symbol;
        struct phrase text, value;
    } facts[] = {
        {"progress", SYMBOL_NEW_CARDS, phrase_of_int(terms->hands),
         phrase_of("0/%d", terms->hands)},
        {"target", SYMBOL_FLAG, phrase_of("= %d", terms->rules.target),
         phrase_of_int(terms->rules.target)},
        {"timer", SYMBOL_STOPWATCH, minutes_phrase(terms->seconds), phrase_of_int(terms->seconds)},
    };
    for (int i = 0; i < LENGTH(facts); i++) {
        struct rect cell = rect_cell(row, LENGTH(facts), 1, scaled(page, GAP), i);
        page_box(page, cell, scaled(page, 28), page->palette.panel);
        page_label(page, facts[i].name, cell, facts[i].text.text, facts[i].value.text);
        cell = rect_grown(cell, -scaled(page, 14));
        page_text(page, rect_cut_top(&cell, cell.height / 2), facts[i].symbol,
                  (struct lettering){row.height * 32 / 100, COLOUR_GOLD, ALIGN_CENTRE});
        page_text(page, cell, facts[i].text.text,
                  (struct lettering){row.height * 34 / 100, COLOUR_PAPER, ALIGN_CENTRE});
    }
}

/* The name is large, since starting as somebody else would use up their attempt. */
static void describe_ready(const struct arena *arena, const struct context *context,
                           struct page *page)
{
    struct rect rest = page_inside(page);
    struct rect bar = rest;
    bar = cut_bar_top(page, &bar);
    describe_home(page, &bar);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 760)),
                       min_int(rest.height, scaled(page, 960)));

    struct button go = button_of(page, "start", STRING_START, SYMBOL_PLAY, VERB_START);
    go.look = BUTTON_MAIN;
    struct rect row = rect_cut_bottom(&rest, scaled_control(page, 120));
    button_describe(page, button_rejecting_palms(go),
                    rect_around(rect_centre(row), scaled(page, 480), row.height));
    prose_paragraph(page, rect_cut_bottom(&rest, scaled(page, is_portrait(page) ? 140 : 76)),
                    page_string(page, STRING_CONTEST_ONE_TRY),
                    (struct lettering){scaled(page, 32), COLOUR_QUIET, ALIGN_CENTRE});
    describe_terms(page, &arena->entry.contest, rect_cut_bottom(&rest, scaled(page, 170)));

    const struct player *player = &context->players.solo;
    struct phrase name = person_label(page, &player->person);
    struct rect line = rect_cut_bottom(&rest, scaled(page, 100));
    page_label(page, "player", line, name.text, player->person.number);
    prose_line(page, line, name.text,
               (struct lettering){scaled(page, 60), COLOUR_PAPER, ALIGN_CENTRE});
    int side = min_int(rest.height, scaled(page, 260));
    struct rect disc = rect_around(rect_centre(rest), side, side);
    for (int way = -1; way <= 1; way += 2)
        page_picture(page, rect_moved(rect_grown(disc, -side / 5), way * side * 9 / 10, side / 8),
                     way < 0 ? "🏁" : "🏆");
    animal_describe(page, disc, player->animal);
}

/* Returns what is left of the tray for the marks, which is nothing on a portrait page. */
static struct rect describe_tray(struct page *page, const struct heat *heat, struct rect *rest)
{
    bool is_row = is_portrait(page);
    struct rect tray =
        is_row ? rect_cut_bottom(rest, scaled(page, 156))
               : (page->left_handed ? rect_cut_left : rect_cut_right)(rest, scaled(page, 300));
    page_box(page, tray, 0, page->palette.panel);
    tray = rect_grown(tray, -scaled(page, is_row ? MARGIN : 24));
    /* Pass cannot be taken back, so it keeps away from Undo and Reset. */
    int apart = scaled(page, 3 * GAP);
    struct rect places[TRAY_BUTTONS];
    int width = (tray.width - apart - scaled(page, GAP)) / TRAY_BUTTONS;
    for (int i = TRAY_BUTTONS - 1; i >= 0; i--) {
        struct rect (*cut)(struct rect *, int) = is_row ? rect_cut_right : rect_cut_bottom;
        places[i] = cut(&tray, is_row ? width : scaled_control(page, 100));
        cut(&tray, i == TRAY_BUTTONS - 1 ? apart : scaled(page, GAP));
    }
    struct button pass = button_of(page, "new", STRING_PASS, SYMBOL_PASS, VERB_PASS_HAND);
    pass.control.disabled = heat->play.solved;
    struct button buttons[TRAY_BUTTONS] = {board_button(page, &heat->play, VERB_UNDO),
                                           board_button(page, &heat->play, VERB_RESET),
                                           button_rejecting_palms(pass)};
    for (int i = 0; i < TRAY_BUTTONS; i++) {
        buttons[i].look = BUTTON_LISTED;
        button_describe(page, buttons[i], places[i]);
    }
    return tray;
}

/* There is only one attempt, so one stray touch must not end it. */
static void describe_question(const struct heat *heat, struct page *page)
{
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    describe_home(page, &bar);
    countdown_describe(page, bar, heat->end);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 860)),
                       min_int(rest.height, scaled(page, 640)));
    struct button buttons[] = {button_of(page, "end", STRING_END, SYMBOL_FLAG, VERB_END),
                               button_of(page, "resume", STRING_RESUME, SYMBOL_PLAY, VERB_RESUME)};
    buttons[1].look = BUTTON_MAIN;
    struct rect row = rect_cut_bottom(&rest, scaled_control(page, 120));
    for (int i = 0; i < LENGTH(buttons); i++)
        button_describe(page, button_rejecting_palms(buttons[i]),
                        rect_cell(row, LENGTH(buttons), 1, scaled(page, 3 * GAP), i));
    /* The hands that are left show a child who cannot read what would be given up. */
    struct rect panel = rect_cut_top(&rest, rest.height * 60 / 100);
    page_box(page, panel, scaled(page, 28), page->palette.panel);
    panel = rect_grown(panel, -scaled(page, 20));
    int hands = heat->heats->terms.hands;
    heat_marks_describe(page, rect_cut_bottom(&panel, panel.height * 40 / 100), hands,
                        hands > 10 ? (hands + 1) / 2 : hands, heat->solved_hands, heat->step);
    page_picture(page, panel, "🏁");
    prose_paragraph(page, rest, page_string(page, STRING_CONTEST_END_ASKED),
                    (struct lettering){scaled(page, 52), COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe_running(const struct heat *heat, const struct context *context,
                             struct page *page)
{
    const struct play *play = &heat->play;
    int hands = heat->heats->terms.hands;
    struct rect rest = page_bounds(page);
    page->epoch = play->epoch;
    struct rect marks = describe_tray(page, heat, &rest);
    page->epoch = 0;
    rest = rect_grown(rest, -scaled(page, MARGIN));
    struct rect bar = cut_bar_top(page, &rest);
    describe_home(page, &bar);
    animal_describe(page, cut_square_right(page, &bar), context->players.solo.animal);
    countdown_describe(page, bar, heat->end);

    struct phrase progress = phrase_of("%d/%d", heat->step + 1, hands);
    if (is_portrait(page))
        marks = rect_cut_top(&rest, scaled(page, 64));
    page_label(page, "progress", marks, progress.text, progress.text);
    page_text(
        page,
        is_portrait(page) ? rect_cut_right(&marks, scaled(page, 130))
                          : rect_cut_top(&marks, scaled(page, 88)),
        progress.text,
        (struct lettering){scaled(page, is_portrait(page) ? 42 : 60), COLOUR_PAPER, ALIGN_CENTRE});
    heat_marks_describe(page, marks, hands, is_portrait(page) ? hands : MARKS_ACROSS,
                        heat->solved_hands, heat->step);

    struct board_layout board = board_layout_in(
        rect_inset(rest, scaled(page, is_portrait(page) ? 4 : 16), scaled(page, 6)), &play->rules);
    if (play->rules.target != RULES_CLASSIC.target)
        feedback_describe_target(page, &play->rules, &board.feedback);
    page->epoch = play->epoch;
    board_describe(page, play, &board);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct arena *arena = state;
    arena_enter(page);
    page_wake_at(page, is_running(arena) ? NEVER : arena->leaves_at);
    if (is_running(arena) && arena->asks_to_end)
        describe_question(&arena->heat, page);
    else if (is_running(arena))
        describe_running(&arena->heat, context, page);
    else if (arena->stage == ARENA_READY)
        describe_ready(arena, context, page);
    announce_to_room(page, &context->players.solo.person);
}

const struct screen contest_screen = {.name = "contest",
                                      .state_size = sizeof(struct arena),
                                      .keeps_state = true,
                                      .for_one_player = true,
                                      .stays_up = true,
                                      .leave = leave,
                                      .advance = advance,
                                      .describe = describe,
                                      .act = act,
                                      .deal = deal,
                                      .hand_size = hand_size};
