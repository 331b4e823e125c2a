/* Two to four children around one screen. */
#include "base/log.h"
#include "screens/players.h"
#include "screens/screen.h"
#include "screens/sign_in.h"
#include "screens/table/seat_view.h"
#include "screens/table/shared_hand.h"
#include "ui/symbols.h"
#include "ui/theme.h"

static void enter(void *state, struct context *context)
{
    struct match *match = state;
    match_init(match, context);
    match->has_pupils = sign_in_is_offered(context);
    if (context->starting && match->seating.seats < context->settings.seats)
        log_warning("%d seats need a bigger screen for controls of 9 mm; this one has room for %d",
                    context->settings.seats, match->seating.seats);
    if (match->seating.seats == 0) {
        context_go(context, &lobby_screen);
    } else if (context->starting) {
        for (int i = 0; i < match->seating.seats; i++)
            match->seats[i].joined = true;
        match_begin(match, context);
    }
}

/* Where each has their own hands, a pupil starts at their own level. */
static void take_seat(struct seat *seat, struct context *context, const struct player *player)
{
    const struct progress *progress = player_progress(context, player);
    bool has_level = progress->fixed_level || context->settings.level < 1;
    if (player->id != seat->player.id && player->id != NOBODY && has_level)
        seat->level = context->dealer.levels.merged_into[progress_level(progress)];
    seat->keeps_level = progress->fixed_level != 0;
    seat->player = *player;
    seat->joined_at = context->now;
}

static void resume(void *state, struct context *context, int64_t away)
{
    struct match *match = state;
    for (int i = 0; i < SEAT_MAX; i++)
        take_seat(&match->seats[i], context, &context->seated[i]);
    if (match->phase != PHASE_JOINING && match->phase != PHASE_RESULTS)
        match_set_paused(match, true, context->now - away);
}

static void advance(void *state, struct context *context)
{
    match_advance(state, context);
}

static void act(void *state, struct context *context, struct press press)
{
    struct match *match = state;
    if (press.verb == VERB_LEAVE) {
        context_go(context, &home_screen);
    } else if (press.verb == VERB_SEAT_WHO) {
        struct table_layout layout =
            table_layout_of(match->seating, &context->panel, &match->rules);
        sign_in_for_seat(context, press.seat, layout.seats[press.seat].place.turn);
    } else {
        match_act(match, context, press);
    }
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    struct match *match = state;
    match_set_paused(match, false, context->now);
    if (match->phase < PHASE_OPEN)
        match_begin(match, context);
    /* A hand that is over counts, however soon the next is dealt. */
    while (match->phase == PHASE_SHOWING || (match->phase == PHASE_SETTLING && match->takers)) {
        match->phase_end = context->now;
        match_advance(match, context);
    }
    if (match->phase == PHASE_RESULTS)
        return;
    if (match->game->hands > 0) {
        shared_hand_deal(match, context, hand, LONG_AGO);
        return;
    }
    for (int i = 0; i < match->seating.seats; i++)
        play_deal(&match->seats[i].play, &match->rules, hand, LONG_AGO);
}

static int hand_size(const void *state)
{
    const struct match *match = state;
    return match->rules.cards;
}

/* During a match it only pauses, so that no single tap can end one. */
static void describe_hub(struct page *page, const struct match *match, struct rect rect)
{
    struct button hub = button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_LEAVE);
    if (match->phase != PHASE_JOINING && match->phase != PHASE_RESULTS)
        hub = button_of(page, "pause", match->paused ? STRING_RESUME : STRING_PAUSE,
                        match->paused ? SYMBOL_PLAY : SYMBOL_PAUSE, VERB_PAUSE);
    hub.control.rect = rect;
    hub.control.rejects_palms = true;
    hub.control.disabled = match_blocks_input(page, match);
    bool pressed = page_control(page, &hub.control);
    page_box(page, rect, rect.width, COLOUR_TABLE);
    page_box(page, rect_grown(rect, -rect.width / 16), rect.width,
             pressed ? colour_pressed(COLOUR_BUTTON) : COLOUR_BUTTON);
    page_text(page, rect, hub.symbol,
              (struct lettering){rect.width * 46 / 100, COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct match *match = state;
    struct table_layout layout = table_layout_of(match->seating, &context->panel, &match->rules);
    for (page->seat = 0; page->seat < match->seating.seats; page->seat++) {
        const struct seat_layout *seat = &layout.seats[page->seat];
        struct view table = page_enter(page, seat->place.area, seat->place.turn);
        seat_describe(page, match, seat);
        page->view = table;
    }
    page->seat = NO_SEAT;
    page->epoch = 0;
    describe_hub(page, match, layout.hub);
    page_wake_at(page, match_next_change(match));
}

const struct screen table_screen = {.name = "table",
                                    .state_size = sizeof(struct match),
                                    .enter = enter,
                                    .resume = resume,
                                    .advance = advance,
                                    .describe = describe,
                                    .act = act,
                                    .deal = deal,
                                    .hand_size = hand_size};
