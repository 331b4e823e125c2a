#include "modes/contest.h"

static void deal(struct heat *heat, int64_t now)
{
    struct hand hand = hand_shuffled(heats_hand(heat->heats, heat->draw, heat->step), heat->random);
    play_deal(&heat->play, &heat->heats->terms.rules, &hand, now);
}

void heat_start(struct heat *heat, int64_t now)
{
    heat->start = now;
    heat->end = now + heat->heats->terms.seconds * SECOND;
    deal(heat, now);
}

static bool has_more_hands(const struct heat *heat)
{
    return heat->recorded < heat->heats->terms.hands;
}

void heat_deal(struct heat *heat, const struct hand *hand, int64_t now)
{
    if (!has_more_hands(heat))
        return;
    heat->step = heat->recorded;
    play_deal(&heat->play, &heat->heats->terms.rules, hand, now);
    play_settle(&heat->play);
}

static struct event finish_hand(struct heat *heat, enum outcome outcome, int64_t now)
{
    int time = (int)((clock_earlier(now, heat->end) - heat->start) / MILLISECOND);
    struct event over = play_hand_over(&heat->play, NO_SEAT, outcome, now);
    over.attempt.milliseconds = time - heat->recorded_time;
    over.part = heat->part;
    over.step = ++heat->recorded;
    heat->recorded_time = time;
    if (outcome == OUTCOME_ALONE) {
        heat->solved_hands |= 1U << heat->step;
        heat->milliseconds = time;
    }
    return over;
}

struct events heat_act(struct heat *heat, struct action action, int64_t now)
{
    struct events events = {0};
    bool is_help = action.verb == VERB_HINT || action.verb == VERB_NO_WAY;
    if (is_help || heat->is_over || heat->recorded > heat->step || now >= heat->end)
        return events;
    bool passes = action.verb == VERB_PASS_HAND;
    enum event_kind kind = passes ? EVENT_PASSED : play_act(&heat->play, action, now);
    events_add(&events, (struct event){kind, NO_SEAT});
    if (passes || kind == EVENT_WON)
        events_add(&events, finish_hand(heat, passes ? OUTCOME_PASSED : OUTCOME_ALONE, now));
    return events;
}

struct events heat_leave(struct heat *heat, int64_t now)
{
    struct events events = {0};
    if (!heat->is_over && heat->recorded == heat->step)
        events_add(&events, finish_hand(heat, OUTCOME_PASSED, now));
    heat->is_over = true;
    return events;
}

struct events heat_advance(struct heat *heat, int64_t now)
{
    struct events events = {0};
    if (heat->is_over)
        return events;
    bool is_due =
        play_advance(&heat->play, now) || (heat->recorded > heat->step && !heat->play.solved);
    bool has_time = now < heat->end;
    if (is_due && has_time && has_more_hands(heat)) {
        heat->step++;
        deal(heat, now);
    } else if (is_due || (!has_time && !heat->play.solved)) {
        events = heat_leave(heat, now);
        events_add(&events, (struct event){EVENT_FINISHED, NO_SEAT});
    } else if (has_more_hands(heat)) {
        events_tick(&events, heat->end, now, &heat->ticked);
    }
    return events;
}
