#include "modes/class/classroom.h"

static const int64_t finale_time = 3 * SECOND;

static void lay_out_as_dealt(struct classroom *room, bool trying, int64_t since)
{
    play_deal(&room->play, dealing_rules(&room->dealing), &room->round.hand, since);
    room->trying = trying;
    room->finale_end = NEVER;
}

/* Lays the big cards out as dealt, or as far as a way has been shown. */
static void lay_out(struct classroom *room, int64_t since)
{
    lay_out_as_dealt(room, false, since);
    if (room->round.hidden_steps > 0) {
        room->play.board = round_board(&room->round, &room->play.rules);
        room->play.frozen = true;
    }
}

static void start_round(struct classroom *room, struct round round, int64_t since, int64_t now)
{
    room->previous = room->round;
    room->round = round;
    room->highlight = NO_HIGHLIGHT;
    room->timer_start = now;
    room->level = room->dealing.level;
    lay_out(room, since);
}

void classroom_deal(struct classroom *room, const struct hand *hand, int64_t since, int64_t now)
{
    start_round(room, round_of_hand(hand, dealing_rules(&room->dealing)), since, now);
}

static void deal_next(struct classroom *room, int64_t now)
{
    struct hand hand = dealing_next(&room->dealing, room->ladder);
    classroom_deal(room, &hand, now, now);
}

void classroom_start(struct classroom *room, int64_t now)
{
    room->ladder = ladder_start();
    deal_next(room, now);
}

static struct event go_on(struct classroom *room, int64_t now)
{
    bool solved = round_has_a_child_s_way(&room->round);
    struct event over =
        play_hand_over(&room->play, NO_SEAT, solved ? OUTCOME_ALONE : OUTCOME_PASSED, now);
    over.attempt = (struct attempt){
        over.attempt.outcome,
        .milliseconds = (int)clock_earlier((now - room->timer_start) / MILLISECOND, INT32_MAX)};
    room->ladder = ladder_after_hand(room->ladder, solved);
    deal_next(room, now);
    return over;
}

static void go_back(struct classroom *room, int64_t now)
{
    if (room->previous.hand.count > 0)
        start_round(room, room->previous, now, now);
    room->previous.hand.count = 0;
}

void classroom_advance(struct classroom *room, int64_t now)
{
    if (!rules_equal(&room->play.rules, dealing_rules(&room->dealing))) {
        deal_next(room, now);
        room->previous.hand.count = 0;
    } else if (room->level != room->dealing.level) {
        deal_next(room, now);
    }
    if (room->timer_seconds != room->chosen_seconds)
        room->timer_start = now;
    room->timer_seconds = room->chosen_seconds;
    play_advance(&room->play, now);
    if (now >= room->finale_end)
        lay_out(room, now);
}

static enum event_kind show_step(struct classroom *room, int64_t now)
{
    struct round after = room->round;
    if (!round_show_step(&after))
        return EVENT_NONE;
    lay_out(room, LONG_AGO);
    room->round = after;
    room->highlight = after.count - 1;
    const struct expression *way = &after.entries[room->highlight].expression;
    enum event_kind kind = play_move(&room->play, board_next_move(&room->play.board, way), now);
    room->play.frozen = true;
    if (after.hidden_steps == 0)
        room->finale_end = now + finale_time;
    return kind;
}

static void step_back(struct classroom *room, int64_t now)
{
    if (room->trying || round_hide_step(&room->round)) {
        room->highlight = room->round.hidden_steps > 0 ? room->round.count - 1 : NO_HIGHLIGHT;
        lay_out(room, LONG_AGO);
    } else if (room->round.count == 0) {
        go_back(room, now);
    }
}

static enum event_kind try_on(struct classroom *room, struct action action, int64_t now)
{
    if (!room->trying)
        lay_out_as_dealt(room, true, LONG_AGO);
    enum event_kind kind = play_act(&room->play, action, now);
    if (kind != EVENT_WON)
        return kind;
    room->highlight = round_offer(&room->round, &room->play.board.expression, &room->was_new);
    if (!room->was_new) /* A way that is already on the board gets no confetti. */
        play_reveal(&room->play, room->play.board, now);
    room->finale_end = now + finale_time;
    return kind;
}

struct events classroom_act(struct classroom *room, struct action action, int64_t now)
{
    struct event event = {EVENT_NONE, NO_SEAT};
    switch (action.verb) {
    case VERB_TRY:
        lay_out_as_dealt(room, true, LONG_AGO);
        break;
    case VERB_STOP_TRYING:
        lay_out(room, LONG_AGO);
        break;
    case VERB_SHOW:
    case VERB_FORWARD:
        event.kind = show_step(room, now);
        if (event.kind == EVENT_NONE && action.verb == VERB_FORWARD)
            event = go_on(room, now);
        break;
    case VERB_NEXT:
        event = go_on(room, now);
        break;
    case VERB_PREVIOUS:
        go_back(room, now);
        break;
    case VERB_BACKWARD:
        step_back(room, now);
        break;
    case VERB_POINT:
        teams_give_point(&room->teams, action.argument);
        break;
    case VERB_UNDO_POINT:
        teams_undo_point(&room->teams);
        break;
    case VERB_TEAMS:
        room->team_count = action.argument;
        if (room->team_count == 0)
            room->teams = (struct teams){0};
        break;
    default:
        event.kind = try_on(room, action, now);
    }
    struct events events = {0};
    events_add(&events, event);
    return events;
}
