/* Practice: untimed, with a score and a level that last from one visit to the next. */
#include "screens/players.h"
#include "screens/screen.h"
#include "screens/sign_in.h"
#include "screens/solo/solo_view.h"
#include "ui/board/lesson.h"

static void enter(void *state, struct context *context)
{
    struct solo_game *game = state;
    const struct progress *progress = player_progress(context, &context->player);
    game->mode = MODE_PRACTICE;
    game->score = progress->score;
    game->ladder = progress->ladder;
    if (progress->taught) {
        solo_game_deal_next(game, context);
        return;
    }
    struct hand hand = lesson_hand(&context->rules);
    solo_game_deal(game, context, &hand, context->now);
    game->in_lesson = true;
}

static void advance(void *state, struct context *context)
{
    solo_game_advance(state, context);
}

static void act(void *state, struct context *context, struct press press)
{
    if (press.verb == VERB_WHO)
        sign_in_for_solo(context, &solo_screen);
    else
        solo_game_act(state, context, press);
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    solo_game_deal(state, context, hand, LONG_AGO);
}

const struct screen solo_screen = {.name = "solo",
                                   .state_size = sizeof(struct solo_game),
                                   .enter = enter,
                                   .advance = advance,
                                   .describe = solo_describe,
                                   .act = act,
                                   .deal = deal};
