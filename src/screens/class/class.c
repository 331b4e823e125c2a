/* The screen of Class. Its hand and its teams' points last while other screens are up. */
#include "screens/class/class_view.h"
#include "screens/class/prepared.h"
#include "screens/players.h"
#include "screens/screens.h"

void class_open(struct context *context)
{
    struct class_state *class = navigator_push(context, &class_screen);
    prepared_refresh(context);
    if (class->settings_epoch == context->settings_epoch)
        return;
    class->room.list = &class->prepared.list;
    class->room.dealing = context_dealing(context);
    class->room.dealing.level = context_usual_level(context);
    if (class->settings_epoch == 0)
        classroom_start(&class->room, context->now);
    if (context->starting)
        play_settle(&class->room.play);
    class->settings_epoch = context->settings_epoch;
}

static void advance(void *state, struct context *context)
{
    classroom_advance(state, context->now);
}

static void act(void *state, struct context *context, struct action action)
{
    if (action.verb == VERB_OPTIONS) {
        class_options_open(context, state);
    } else if (action.verb == VERB_QUIT) {
        navigator_go_home(context);
    } else {
        players_follow(context, MODE_CLASS, classroom_act(state, action, context->now));
    }
}

static void step(void *state, struct context *context, bool forward)
{
    act(state, context, (struct action){forward ? VERB_FORWARD : VERB_BACKWARD});
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    classroom_deal(state, hand, LONG_AGO, context->now);
}

const struct screen class_screen = {.name = "class",
                                    .state_size = sizeof(struct class_state),
                                    .keeps_state = true,
                                    .stays_up = true,
                                    .advance = advance,
                                    .describe = classroom_describe,
                                    .act = act,
                                    .deal = deal,
                                    .step = step};
