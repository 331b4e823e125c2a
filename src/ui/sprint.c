/* As many hands as possible in two minutes. */
#include "ui/countdown.h"
#include "ui/screen.h"
#include "ui/solo_view.h"

static const int64_t duration = 120 * SECOND;

struct sprint {
    struct solo_game game;
    int64_t end;
};

/* The sprint climbs a ladder of its own: skipping is fair tactics here, and no sign of trouble. */
static void enter(void *state, struct context *context)
{
    struct sprint *sprint = state;
    sprint->game.screen = &sprint_screen;
    sprint->game.ladder = context->guest.ladder;
    sprint->end = context->now + duration;
    solo_game_deal_next(&sprint->game, context);
}

static void resume(void *state, struct context *context, int64_t away)
{
    (void)context;
    struct sprint *sprint = state;
    sprint->end += away;
}

static void advance(void *state, struct context *context)
{
    struct sprint *sprint = state;
    const struct solo_game *game = &sprint->game;
    if (context->now < sprint->end) {
        solo_game_advance(&sprint->game, context);
        return;
    }
    context->sprint = (struct sprint_result){game->solved, game->skipped, game->score,
                                             game->solved > context->guest.sprint_best};
    context->guest.sprint_best = max_int(context->guest.sprint_best, game->solved);
    context_go(context, &summary_screen);
}

static void act(void *state, struct context *context, struct press press)
{
    struct sprint *sprint = state;
    solo_game_act(&sprint->game, context, press);
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    struct sprint *sprint = state;
    solo_game_deal(&sprint->game, context, hand, LONG_AGO);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct sprint *sprint = state;
    countdown_describe(page, solo_describe(page, &sprint->game, context), sprint->end);
}

const struct screen sprint_screen = {.name = "sprint",
                                     .state_size = sizeof(struct sprint),
                                     .enter = enter,
                                     .resume = resume,
                                     .advance = advance,
                                     .describe = describe,
                                     .act = act,
                                     .deal = deal};
