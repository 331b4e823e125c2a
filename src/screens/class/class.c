/* One hand in front of a whole class, at the teacher's pace. */
#include "screens/class/classroom.h"
#include "screens/players.h"
#include "screens/screen.h"

static const int64_t finale_time = 3 * SECOND;

/* Lays the big cards out as dealt, or as far as a way has been shown. */
static void lay_out(struct classroom *room, const struct context *context, int64_t since)
{
    play_deal(&room->play, &context->rules, &room->round.hand, since);
    if (room->round.hidden_steps > 0) {
        room->play.board = round_board(&room->round, &context->rules);
        room->play.frozen = true;
    }
    room->trying = false;
    room->finale_end = NEVER;
}

static void start_round(struct classroom *room, const struct context *context, struct round round,
                        int64_t since)
{
    room->previous = room->round;
    room->round = round;
    room->highlight = NO_HIGHLIGHT;
    room->timer_start = context->now;
    room->level = context->class_options.level;
    lay_out(room, context, since);
}

static void deal_next(struct classroom *room, struct context *context)
{
    struct hand hand =
        dealer_deal(&context->dealer, level_to_deal(context->class_options.level, room->ladder),
                    &context->random);
    start_round(room, context, round_of_hand(&hand, &context->rules), context_cue(context));
}

static void go_on(struct classroom *room, struct context *context)
{
    bool solved = round_has_a_child_s_way(&room->round);
    room->ladder = ladder_after_hand(room->ladder, solved);
    player_record_hand(context, &(struct player){0}, MODE_CLASS, &room->play,
                       solved ? OUTCOME_ALONE : OUTCOME_PASSED);
    deal_next(room, context);
}

static void enter(void *state, struct context *context)
{
    struct classroom *room = state;
    room->ladder = ladder_start();
    deal_next(room, context);
}

static void go_back(struct classroom *room, const struct context *context)
{
    start_round(room, context, room->previous, context->now);
    room->previous.hand.count = 0;
}

static void follow_options(struct classroom *room, struct context *context)
{
    struct class_options *options = &context->class_options;
    if (!rules_equal(&room->play.rules, &context->rules)) {
        deal_next(room, context);
        room->previous.hand.count = 0;
    }
    if (options->picked.count > 0)
        start_round(room, context, round_of_hand(&options->picked, &context->rules), context->now);
    else if (options->wants_previous)
        go_back(room, context);
    else if (room->level != options->level)
        deal_next(room, context);
    options->picked.count = 0;
    options->wants_previous = false;
    options->has_previous = room->previous.hand.count > 0;
    if (room->timer_seconds != options->timer_seconds)
        room->timer_start = context->now;
    room->timer_seconds = options->timer_seconds;
}

static void advance(void *state, struct context *context)
{
    struct classroom *room = state;
    follow_options(room, context);
    play_advance(&room->play, context->now);
    if (context->now >= room->finale_end)
        lay_out(room, context, context->now);
}

static bool show_step(struct classroom *room, const struct context *context)
{
    struct round after = room->round;
    if (!round_show_step(&after))
        return false;
    lay_out(room, context, LONG_AGO);
    room->round = after;
    room->highlight = after.count - 1;
    play_show_move(&room->play,
                   board_next_move(&room->play.board, &after.entries[room->highlight].expression),
                   context->now);
    room->play.frozen = true;
    if (after.hidden_steps == 0)
        room->finale_end = context->now + finale_time;
    return true;
}

static void start_trying(struct classroom *room, const struct context *context)
{
    play_deal(&room->play, &context->rules, &room->round.hand, LONG_AGO);
    room->trying = true;
    room->finale_end = NEVER;
}

static void try_on(struct classroom *room, const struct context *context, struct press press)
{
    if (!room->trying)
        start_trying(room, context);
    if (board_act(&room->play, press, context->now)) {
        room->highlight = round_offer(&room->round, &room->play.board.expression, &room->was_new);
        if (!room->was_new) /* no confetti for a repeat */
            play_reveal(&room->play, room->play.board, context->now);
        room->finale_end = context->now + finale_time;
    }
}

static void act(void *state, struct context *context, struct press press)
{
    struct classroom *room = state;
    switch (press.verb) {
    case VERB_TRY:
        start_trying(room, context);
        break;
    case VERB_SHOW:
        show_step(room, context);
        break;
    case VERB_NEXT:
        go_on(room, context);
        break;
    case VERB_BACK:
        lay_out(room, context, LONG_AGO);
        break;
    case VERB_OPTIONS:
        context_go(context, &class_options_screen);
        break;
    case VERB_QUIT:
        context_go(context, &home_screen);
        break;
    case VERB_POINT:
        teams_give_point(&context->teams, press.argument);
        break;
    case VERB_UNDO_POINT:
        teams_undo_point(&context->teams);
        break;
    default:
        try_on(room, context, press);
    }
}

static void step(void *state, struct context *context, bool forward)
{
    struct classroom *room = state;
    if (forward) {
        if (!show_step(room, context))
            go_on(room, context);
    } else if (room->trying || round_hide_step(&room->round)) {
        room->highlight = room->round.hidden_steps > 0 ? room->round.count - 1 : NO_HIGHLIGHT;
        lay_out(room, context, LONG_AGO);
    } else if (room->round.count == 0 && room->previous.hand.count > 0) {
        go_back(room, context);
    }
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    start_round(state, context, round_of_hand(hand, &context->rules), LONG_AGO);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    classroom_describe(page, state, context);
}

const struct screen class_screen = {.name = "class",
                                    .always_resumes = true,
                                    .stays_up = true,
                                    .state_size = sizeof(struct classroom),
                                    .enter = enter,
                                    .advance = advance,
                                    .describe = describe,
                                    .act = act,
                                    .deal = deal,
                                    .step = step};
