#include "screens/handedness.h"

#include "screens/players.h"

bool handedness_is_left(struct context *context)
{
    int chosen = player_progress(context, &context->players.solo)->handedness;
    return chosen ? chosen == LEFT_HANDED : context->settings.left_handed;
}

void handedness_switch(struct context *context)
{
    player_progress(context, &context->players.solo)->handedness =
        handedness_is_left(context) ? RIGHT_HANDED : LEFT_HANDED;
    player_save_progress(context, context->players.solo.id);
}
