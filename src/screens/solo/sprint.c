/* As many hands as possible in two minutes. */
#include "screens/players.h"
#include "screens/screen.h"
#include "screens/solo/solo_view.h"

static const int64_t duration = 120 * SECOND;

/* The sprint climbs a ladder of its own: skipping is fair tactics here, and no sign of trouble. */
static void enter(void *state, struct context *context)
{
    struct solo_game *game = state;
    game->mode = MODE_SPRINT;
    game->ladder = player_progress(context, &context->player)->ladder;
    game->end = context->now + duration;
    solo_game_deal_next(game, context);
}

static void resume(void *state, struct context *context, int64_t away)
{
    (void)context;
    struct solo_game *game = state;
    game->end += away;
}

static void advance(void *state, struct context *context)
{
    struct solo_game *game = state;
    if (context->now < game->end) {
        solo_game_advance(game, context);
        return;
    }
    struct progress *progress = player_progress(context, &context->player);
    bool is_best = game->solved > progress->sprint_best;
    if (is_best) {
        progress->sprint_best = game->solved;
        player_save_progress(context, context->player.id);
    }
    context->sprint = (struct sprint_result){game->solved, game->skipped, game->score,
                                             progress->sprint_best, is_best};
    context_go(context, &summary_screen);
}

static void act(void *state, struct context *context, struct press press)
{
    solo_game_act(state, context, press);
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    solo_game_deal(state, context, hand, LONG_AGO);
}

const struct screen sprint_screen = {.name = "sprint",
                                     .state_size = sizeof(struct solo_game),
                                     .enter = enter,
                                     .resume = resume,
                                     .advance = advance,
                                     .describe = solo_describe,
                                     .act = act,
                                     .deal = deal};
