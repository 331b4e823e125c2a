/* The screens of Practice and Sprint. */
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/solo/solo_view.h"
#include "screens/sounds.h"

static struct progress *progress_of(struct context *context)
{
    return player_progress(context, &context->players.solo);
}

static void start(struct solo *solo, struct context *context, enum mode mode, bool on_task)
{
    const struct progress *progress = progress_of(context);
    *solo = (struct solo){mode, context_dealing_for(context, progress, NO_SEAT),
                          own_rules_applied(&progress->rules, context->settings).deals == DEALS_ANY,
                          mode == MODE_SPRINT ? players_new_part() : 0, on_task};
    solo_start(solo, progress_of(context), context->now);
    if (context->starting)
        play_settle(&solo->play);
}

void practice_open(struct context *context)
{
    start(navigator_push(context, &solo_screen), context, MODE_PRACTICE, false);
}

void task_open(struct context *context)
{
    struct task task = progress_of(context)->task;
    /* The game that is under way ends first. Nobody is signed out unless home comes to rest. */
    navigator_go_home(context);
    if (task.kind != TASK_CHAPTER) {
        start(navigator_push(context, &solo_screen), context, MODE_PRACTICE, true);
        return;
    }
    journey_open(context);
    chapter_open(context, task.detail);
}

void sprint_open(struct context *context)
{
    start(navigator_push(context, &sprint_screen), context, MODE_SPRINT, false);
}

static void leave(void *state, struct context *context)
{
    struct solo *solo = state;
    players_follow(context, solo->mode, solo_leave(solo, progress_of(context), context->now));
}

static void advance(void *state, struct context *context)
{
    struct solo *solo = state;
    struct events events = solo_advance(solo, progress_of(context), context->now);
    sounds_follow(context, &events);
    if (!events_have(&events, EVENT_FINISHED))
        return;
    if (solo->is_best)
        player_save_progress(context, context->players.solo.id);
    navigator_pop(context);
    summary_open(context, solo, progress_of(context)->sprint_best);
}

static void act(void *state, struct context *context, struct action action)
{
    struct solo *solo = state;
    play_note_presence(&solo->play, context->now);
    if (action.verb == VERB_WHO) {
        sign_in_open(context, practice_open);
    } else if (action.verb == VERB_REVIEW) {
        ways_open(context, &solo->last, &solo->last_rules);
    } else if (action.verb == VERB_TASK) {
        task_open(context);
    } else if (action.verb == VERB_OFFER) {
        navigator_go_home(context);
        journey_open(context);
        chapter_open(context, action.argument);
    } else if (action.verb == VERB_HOME) {
        navigator_go_home(context);
    } else {
        struct events events = solo_act(solo, progress_of(context), action, context->now);
        players_follow(context, solo->mode, events);
        bool ends_task = solo->on_task && !task_is_pending(&progress_of(context)->task);
        if (events_have(&events, EVENT_WON) && (solo->new_level != NO_LEVEL || ends_task))
            sounds_ask(context, CUE_STAR, NO_SEAT);
    }
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    solo_deal(state, hand, context->now);
}

static int hand_size(const void *state, int offered)
{
    (void)offered;
    return ((const struct solo *)state)->play.rules.cards;
}

const struct screen solo_screen = {.name = "solo",
                                   .state_size = sizeof(struct solo),
                                   .for_one_player = true,
                                   .leave = leave,
                                   .advance = advance,
                                   .describe = solo_describe,
                                   .act = act,
                                   .deal = deal,
                                   .hand_size = hand_size};

const struct screen sprint_screen = {.name = "sprint",
                                     .state_size = sizeof(struct solo),
                                     .for_one_player = true,
                                     .leave = leave,
                                     .advance = advance,
                                     .describe = solo_describe,
                                     .act = act,
                                     .deal = deal,
                                     .hand_size = hand_size};
