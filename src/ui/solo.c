/* Practice: untimed, with a score and a level that last from one visit to the next. */
#include "ui/lesson.h"
#include "ui/screen.h"
#include "ui/solo_view.h"

static void enter(void *state, struct context *context)
{
    struct solo_game *game = state;
    game->screen = &solo_screen;
    game->score = context->guest.score;
    game->ladder = context->guest.ladder;
    if (context->guest.taught) {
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
    struct solo_game *game = state;
    solo_game_act(game, context, press);
    context->guest.score = game->score;
    context->guest.ladder = game->ladder;
    context->guest.taught |= game->solved > 0;
}

static void deal(void *state, struct context *context, const struct hand *hand)
{
    solo_game_deal(state, context, hand, LONG_AGO);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    title_describe(page, solo_describe(page, state, context), page_string(page, STRING_TITLE));
}

const struct screen solo_screen = {.name = "solo",
                                   .state_size = sizeof(struct solo_game),
                                   .enter = enter,
                                   .advance = advance,
                                   .describe = describe,
                                   .act = act,
                                   .deal = deal};
