#include "modes/class/classroom.h"

static const int64_t finale_time = 3 * SECOND;

static void lay_out_as_dealt(struct classroom *room, bool trying, int64_t since)
{
    play_deal(&room->play, &room->round.rules, &room->round.hand, since);
    room->trying = trying;
    room->finale_end = NEVER;
}

/* Lays the big cards out as dealt, or as far as a way has been shown. */
static void lay_out(struct classroom *room, int64_t since)
{
    lay_out_as_dealt(room, false, since);
    if (room->round.hidden_steps > 0) {
        room->play.board = round_board(&room->round);
        room->play.frozen = true;
    }
}

static struct listed_hand hand_of(const struct round *round)
{
    struct listed_hand hand = {round->hand, round->rules};
    hand.rules.fractions &= !round->has_borrowed_fractions;
    return hand;
}

static int place_of(const struct classroom *room, const struct round *round)
{
    struct listed_hand hand = hand_of(round);
    return round->is_listed ? hand_list_find(room->list, &hand) : NOT_LISTED;
}

int classroom_place(const struct classroom *room)
{
    return place_of(room, &room->round);
}

static void start_timer(struct classroom *room, int64_t now)
{
    room->timer_start = now;
    room->thinking_is_over = false;
}

bool classroom_time_is_up(const struct classroom *room, int64_t now)
{
    return room->timer_seconds > 0 && !room->thinking_is_over &&
           now >= room->timer_start + room->timer_seconds * SECOND;
}

static void start_round(struct classroom *room, struct round round, int64_t since, int64_t now)
{
    int place = classroom_place(room);
    if (place != NOT_LISTED)
        room->kept[place] = room->round;
    room->previous = room->round;
    room->round = round;
    room->highlight = round.count - 1;
    room->level = room->dealing.level;
    if (round.is_listed)
        room->list_reached = classroom_place(room) + 1;
    start_timer(room, now);
    lay_out(room, since);
}

void classroom_deal(struct classroom *room, const struct hand *hand, int64_t since, int64_t now)
{
    struct listed_hand fitted = listed_hand_of(hand, dealing_rules(&room->dealing));
    start_round(room, round_of_hand(hand, &fitted.rules), since, now);
}

static void deal_next(struct classroom *room, int64_t now)
{
    struct hand hand = dealing_next(&room->dealing, room->ladder);
    classroom_deal(room, &hand, now, now);
    room->list_reached = 0;
}

static struct round fresh_round(const struct classroom *room, int place)
{
    struct round round = round_of_hand(&room->list->all[place].hand, &room->list->all[place].rules);
    round.is_listed = true;
    return round;
}

static void go_to(struct classroom *room, int place, int64_t now)
{
    if (place == classroom_place(room))
        return;
    bool is_kept = place_of(room, &room->kept[place]) == place;
    start_round(room, is_kept ? room->kept[place] : fresh_round(room, place), now, now);
}

/* The next class must not see the ways that the last one found. */
static void start_list_afresh(struct classroom *room, int64_t now)
{
    start_round(room, fresh_round(room, 0), now, now);
    for (int i = 0; i < HAND_LIST_MAX; i++)
        room->kept[i].is_listed = false;
}

/* Returns NOT_LISTED when the next hand is to be dealt. */
static int next_place(const struct classroom *room)
{
    int place = classroom_place(room);
    if (place == NOT_LISTED && room->list_reached == 0)
        return NOT_LISTED;
    /* When the hand on show has been removed from the list, the next has moved into its place. */
    int next = place != NOT_LISTED ? place + 1 : room->list_reached - room->round.is_listed;
    return next < room->list->count ? next : NOT_LISTED;
}

void classroom_start(struct classroom *room, int64_t now)
{
    room->ladder = ladder_start();
    room->dealing_rules = *dealing_rules(&room->dealing);
    deal_next(room, now);
}

static struct event go_on(struct classroom *room, int64_t now)
{
    bool solved = round_found(&room->round) > 0;
    struct event over =
        play_hand_over(&room->play, NO_SEAT, solved ? OUTCOME_ALONE : OUTCOME_PASSED, now);
    over.attempt = (struct attempt){
        over.attempt.outcome,
        .milliseconds = (int)clock_earlier((now - room->timer_start) / MILLISECOND, INT32_MAX)};
    /* A prepared hand was not dealt at the ladder's level, so it says nothing of that level. */
    if (!room->round.is_listed)
        room->ladder = ladder_after_hand(room->ladder, solved);
    int next = next_place(room);
    if (next == NOT_LISTED)
        deal_next(room, now);
    else
        go_to(room, next, now);
    return over;
}

bool classroom_can_go_back(const struct classroom *room)
{
    int place = classroom_place(room);
    return place == NOT_LISTED ? room->previous.hand.count > 0 : place > 0;
}

static void go_back(struct classroom *room, int64_t now)
{
    if (!classroom_can_go_back(room))
        return;
    int place = classroom_place(room);
    if (place == NOT_LISTED)
        start_round(room, room->previous, now, now);
    else
        go_to(room, place - 1, now);
    room->previous.hand.count = 0;
}

void classroom_advance(struct classroom *room, int64_t now)
{
    bool has_new_rules = !rules_equal(&room->dealing_rules, dealing_rules(&room->dealing));
    room->dealing_rules = *dealing_rules(&room->dealing);
    if (has_new_rules && classroom_place(room) != NOT_LISTED) {
        room->level = room->dealing.level;
    } else if (has_new_rules) {
        deal_next(room, now);
        room->previous.hand.count = 0;
    } else if (room->level != room->dealing.level) {
        deal_next(room, now);
    }
    if (room->timer_seconds != room->chosen_seconds)
        start_timer(room, now);
    room->timer_seconds = room->chosen_seconds;
    play_advance(&room->play, now);
    if (now >= room->finale_end)
        lay_out(room, now);
}

bool classroom_can_show(const struct classroom *room)
{
    struct round round = room->round;
    return round_is_a_question(&round) || round_has_more_to_show(&round) ||
           round_borrow_fractions(&round);
}

static bool remote_shows_more(const struct classroom *room)
{
    const struct round *round = &room->round;
    return round_is_a_question(round) ||
           (round->is_listed ? round->hidden_steps > 0 : round_has_more_to_show(round));
}

static enum event_kind show_step(struct classroom *room, int64_t now)
{
    room->thinking_is_over = true;
    if (room->round.ways.count == 0 && !round_borrow_fractions(&room->round)) {
        room->round.is_told_no_way = true;
        lay_out(room, LONG_AGO);
    }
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
    struct round *round = &room->round;
    if (room->trying || round_hide_step(round)) {
        room->highlight = round->count - 1;
        lay_out(room, LONG_AGO);
    } else if (round->is_told_no_way) {
        round->is_told_no_way = false;
    } else if (round->count == 0 || round->is_listed) {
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
    /* Points are given while the news is still up, and a child in mid-try must not tap it away. */
    bool goes_on = action.verb < BOARD_VERB_COUNT ? !room->trying : action.verb < VERB_POINT;
    room->thinking_is_over |= goes_on && classroom_time_is_up(room, now);
    switch (action.verb) {
    case VERB_TRY:
        lay_out_as_dealt(room, true, LONG_AGO);
        break;
    case VERB_STOP_TRYING:
        lay_out(room, LONG_AGO);
        break;
    case VERB_SHOW:
    case VERB_FORWARD:
        if (action.verb == VERB_SHOW || remote_shows_more(room))
            event.kind = show_step(room, now);
        else
            event = go_on(room, now);
        break;
    case VERB_START_LIST:
        if (action.argument == 0)
            start_list_afresh(room, now);
        else
            go_to(room, action.argument, now);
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
