/* The screen on which a chapter is played. */
#include <string.h>

#include "screens/journey/chapter_view.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/sounds.h"

static struct journey *journey_of(struct context *context)
{
    return &player_progress(context, &context->players.solo)->journey;
}

void chapter_open(struct context *context, int chapter)
{
    struct visit *visit = navigator_push(context, &chapter_screen);
    *visit = (struct visit){chapter, &context->random};
    visit_start(visit, journey_of(context), context->now);
}

static void leave(void *state, struct context *context)
{
    players_follow(context, MODE_JOURNEY, visit_leave(state, context->now));
}

static void advance(void *state, struct context *context)
{
    struct events events = visit_advance(state, context->now);
    if (!events_have(&events, EVENT_FINISHED)) {
        sounds_follow(context, &events);
    } else {
        sounds_ask(context, CUE_STAR, NO_SEAT);
        navigator_pop(context);
        chapter_done_open(context, state);
    }
}

/* An action ends a hand of a chapter only by winning it. */
static void count_toward_task(const struct visit *visit, struct task *task, struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->all[i].kind == EVENT_HAND_OVER && task_is_pending(task) &&
            task->kind == TASK_CHAPTER && task->detail == visit->chapter)
            events->all[i].part += task_count_hand(task);
    }
}

static void act(void *state, struct context *context, struct action action)
{
    struct visit *visit = state;
    if (action.verb == VERB_CHAPTER_HOME) {
        navigator_go_home(context);
    } else if (action.verb == VERB_CHAPTER_BACK) {
        navigator_pop(context);
    } else {
        struct journey *journey = journey_of(context);
        struct journey before = *journey;
        struct events events = visit_act(visit, journey, action, context->now);
        /* Whoever has won a hand here knows the taps, and needs no lesson in Practice. */
        player_progress(context, &context->players.solo)->taught |= events_have(&events, EVENT_WON);
        if (!events_have(&events, EVENT_HAND_OVER) && memcmp(&before, journey, sizeof before) != 0)
            player_save_progress(context, context->players.solo.id);
        count_toward_task(visit, &player_progress(context, &context->players.solo)->task, &events);
        players_follow(context, MODE_JOURNEY, events);
    }
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    visit_deal(state, hand, context->now);
}

static int hand_size(const void *state, int offered)
{
    (void)offered;
    return ((const struct visit *)state)->play.rules.cards;
}

const struct screen chapter_screen = {.name = "chapter",
                                      .state_size = sizeof(struct visit),
                                      .for_one_player = true,
                                      .leave = leave,
                                      .advance = advance,
                                      .describe = chapter_describe,
                                      .act = act,
                                      .deal = deal,
                                      .hand_size = hand_size};
