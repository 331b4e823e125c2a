/* The screen that two to four children share at a table. */
#include "base/log.h"
#include "jobs/contest.h"
#include "screens/await.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/table/final.h"
#include "screens/table/seat_view.h"
#include "screens/table/track.h"
#include "ui/mute.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* When the table is the first screen, every seat is playing at once. */
static void start_at_once(struct match *match, int64_t now)
{
    for (int i = 0; i < match->seat_count; i++)
        match->seats[i].joined = true;
    match_begin(match, now);
    for (int i = 0; i < SEAT_MAX; i++)
        play_settle(&match->seats[i].play);
}

void table_open(struct context *context, enum table_game game, struct seating seating)
{
    struct seating fitted = seating_fitted(seating, &context->panel);
    if (context->starting && fitted.seats < seating.seats)
        log_warning("%d seats need a bigger screen for controls of 9 mm; this one has room for %d",
                    seating.seats, fitted.seats);
    if (fitted.seats == 0) {
        lobby_open(context);
        return;
    }
    struct table *table = navigator_push(context, &table_screen);
    *table = (struct table){{table_games[game].game, context_dealing(context), fitted.seats,
                             context->settings.buzzer_seconds * SECOND, .part = players_new_part()},
                            &table_games[game],
                            fitted,
                            players_can_sign_in(context),
                            context->settings.lock_level};
    match_init(&table->match);
    if (context->starting)
        start_at_once(&table->match, context->now);
}

void final_open(struct context *context, const struct rules *rules, const struct player *players,
                int count)
{
    struct table *table = navigator_push(context, &table_screen);
    *table = (struct table){{&race_game,
                             {&table->dealer, &context->random, SETTING_AUTO},
                             count,
                             .part = players_new_part()},
                            &table_games[GAME_RACE],
                            {count},
                            .is_final = true,
                            .dealer = dealer_of_rules(rules)};
    match_init(&table->match);
    for (int i = 0; i < count; i++) {
        context->players.seated[i] = table->players[i] = players[i];
        table->match.seats[i].joined = true;
        table->match.seats[i].joined_at = context->now;
    }
}

bool table_has_all_sides(const struct context *context)
{
    const struct table *table = navigator_state(context, &table_screen);
    return navigator_holds(context, &table_screen) &&
           !seating_is_in_a_row(table->seating, &context->panel);
}

/* In the games where each seat has its own hands, a pupil has their own rules and level. */
static void take_seat(struct table *table, int place, struct context *context)
{
    const struct player *player = &context->players.seated[place];
    const struct progress *progress = player_progress(context, player);
    struct seat *seat = &table->match.seats[place];
    struct dealing dealing = context_dealing_for(context, progress, place);
    bool is_new = player->id != table->players[place].id;
    bool has_level = progress->fixed_level || context->level < 1;
    int level_so_far = table->match.phase == PHASE_JOINING || seat->hands == 0 ? 1 : seat->level;
    if (is_new && player->id != NOBODY && has_level)
        seat->level = progress_level(progress);
    else if (is_new && dealing.level > 0 && dealing.dealer != seat->dealer)
        seat->level = dealing.level;
    if (is_new) /* Signing in during a match is no way to get easier hands. */
        seat->level = dealing.dealer->levels.merged_into[max_int(seat->level, level_so_far)];
    if (is_new && table->players[place].id != NOBODY)
        seat->wins = 0;
    seat->dealer = dealing.dealer;
    seat->keeps_level = progress->fixed_level != 0;
    seat->joined_at = context->now;
    if (is_new)
        match_change_tenant(&table->match, place, context->now);
    table->players[place] = *player;
}

static void resume(void *state, struct context *context, int64_t away)
{
    struct table *table = state;
    for (int i = 0; i < SEAT_MAX && !table->is_final; i++)
        take_seat(table, i, context);
    table->match.has_names = players_have_a_pupil(context);
    if (table->match.phase != PHASE_JOINING && table->match.phase != PHASE_RESULTS)
        match_set_paused(&table->match, true, context->now - away);
}

static void note_wins(const struct table *table, struct context *context)
{
    for (int i = 0; i < SEAT_MAX; i++) {
        bool has_earned = table->match.was_played_out && table->match.seats[i].hands > 0;
        if (has_earned && match_winners(&table->match) >> i & 1 && table->players[i].id != NOBODY) {
            player_progress(context, &table->players[i])->table_wins++;
            player_save_progress(context, table->players[i].id);
        }
    }
}

/* A final that is ended early, or in which nobody has scored, decides nothing. */
static void keep_final(const struct table *table, struct context *context)
{
    struct final_job job = job_save_final();
    for (; job.count < table->match.seat_count; job.count++)
        job.finalists[job.count] =
            (struct finalist){table->players[job.count].id, match_place(&table->match, job.count)};
    if (table->match.was_played_out && match_winners(&table->match))
        await_job(context, &job.job, sizeof job, NULL);
}

static void follow(struct table *table, struct context *context, struct events events)
{
    for (int i = 0; table->is_final && i < events.count; i++) {
        if (events.all[i].attempt.outcome == OUTCOME_MISSED)
            events.all[i].attempt.outcome = OUTCOME_PASSED;
    }
    players_follow(context, table->is_final ? MODE_CONTEST : MODE_TABLE, events);
    if (events_have(&events, EVENT_FINISHED))
        note_wins(table, context);
    if (events_have(&events, EVENT_FINISHED) && table->is_final)
        keep_final(table, context);
    track_follow(table, context->now);
}

static void leave(void *state, struct context *context)
{
    follow(state, context, match_leave(&((struct table *)state)->match, context->now));
}

static void advance(void *state, struct context *context)
{
    follow(state, context, match_advance(&((struct table *)state)->match, context->now));
}

/* A hand that lies on a board keeps its rules, even if its pupil has been signed out. */
static struct table_layout layout_of(const struct table *table, const struct panel *panel,
                                     bool has_mute)
{
    struct table_needs needs = {.has_swap = table->match.game->hands == 0, .has_mute = has_mute};
    for (int i = 0; i < SEAT_MAX; i++) {
        const struct play *play = &table->match.seats[i].play;
        needs.rules[i] = play->board.hand.count > 0 ? &play->rules : &table->match.rules;
    }
    return table_layout_of(table->seating, panel, &needs);
}

static void act(void *state, struct context *context, struct action action)
{
    struct table *table = state;
    if (action.verb == VERB_TABLE_HOME) {
        navigator_go_home(context);
    } else if (action.verb == VERB_SEAT_WHO) {
        struct table_layout layout = layout_of(table, &context->panel, false);
        sign_in_open_for_seat(context, action.seat, layout.seats[action.seat].place.turn,
                              table->match.phase == PHASE_JOINING);
    } else {
        follow(table, context, match_act(&table->match, action, context->now));
    }
    if (action.verb == VERB_LEAVE_SEAT && !table->match.seats[action.seat].joined) {
        context->players.seated[action.seat] = (struct player){0};
        take_seat(table, action.seat, context);
        match_change_tenant(&table->match, action.seat, context->now);
        table->match.has_names = players_have_a_pupil(context);
    }
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    follow(state, context, match_deal(&((struct table *)state)->match, hand, context->now));
}

static int hand_size(const void *state, int offered)
{
    const struct match *match = &((const struct table *)state)->match;
    /* Scripts may deal four cards in Buzzer, whatever the rules. */
    if (match->game->has_buzzer)
        return offered == RULES_CLASSIC.cards ? offered : dealing_rules(&match->dealing)->cards;
    for (int i = 0; i < match->seat_count; i++) {
        if (match_rules_of(match, &match->seats[i])->cards == offered)
            return offered;
    }
    return match_rules_of(match, &match->seats[0])->cards;
}

static void describe_round(struct page *page, struct button button, struct rect rect)
{
    button.control.rect = rect;
    bool pressed = page_control(page, &button.control);
    page_box(page, rect, rect.width, COLOUR_TABLE);
    page_box(page, rect_grown(rect, -rect.width / 16), rect.width,
             pressed ? colour_pressed(COLOUR_BUTTON) : COLOUR_BUTTON);
    page_text(page, rect, button.symbol,
              (struct lettering){rect.width * 46 / 100, COLOUR_PAPER, ALIGN_CENTRE});
}

/* During a match the hub only pauses, so that no single tap can end one. */
static void describe_hub(struct page *page, const struct match *match, struct rect rect)
{
    struct button hub = button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_TABLE_HOME);
    if (match->phase != PHASE_JOINING && match->phase != PHASE_RESULTS)
        hub = button_of(page, "pause", match->paused ? STRING_RESUME : STRING_PAUSE,
                        match->paused ? SYMBOL_PLAY : SYMBOL_PAUSE, VERB_PAUSE);
    hub.control.disabled =
        match_blocks_input(page, match) || (match->claim_was_paused && !match->paused);
    describe_round(page, button_rejecting_palms(hub), rect);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct table *table = state;
    const struct match *match = &table->match;
    struct table_layout layout = layout_of(table, &context->panel, page->speaker != SPEAKER_NONE);
    track_describe(page, table, &layout);
    for (page->seat = 0; page->seat < match->seat_count; page->seat++) {
        const struct seat_layout *seat = &layout.seats[page->seat];
        struct view whole = page_enter(page, seat->place.area, seat->place.turn);
        seat_describe(page, table, seat);
        page->view = whole;
    }
    page->seat = NO_SEAT;
    page->epoch = 0;
    describe_hub(page, match, layout.hub);
    if (page->speaker != SPEAKER_NONE)
        describe_round(page, mute_button(page), layout.mute);
    page_wake_at(page, match_next_change(match));
}

const struct screen table_screen = {.name = "table",
                                    .state_size = sizeof(struct table),
                                    .resume = resume,
                                    .leave = leave,
                                    .advance = advance,
                                    .describe = describe,
                                    .act = act,
                                    .deal = deal,
                                    .hand_size = hand_size};
