#include "ui/solo_game.h"

#include "game/progress.h"
#include "ui/screen.h"

void solo_game_deal(struct solo_game *game, const struct context *context, const struct hand *hand,
                    int64_t since)
{
    game->in_lesson = false;
    play_deal(&game->play, &context->rules, hand, since);
}

void solo_game_deal_next(struct solo_game *game, struct context *context)
{
    struct hand hand = context_deal(context, game->ladder);
    solo_game_deal(game, context, &hand, context_cue(context));
}

void solo_game_advance(struct solo_game *game, struct context *context)
{
    if (play_advance(&game->play, context->now))
        solo_game_deal_next(game, context);
}

static void finish_hand(struct solo_game *game, const struct context *context, bool solved_alone)
{
    game->last = game->play.board;
    /* Only hands that the ladder chose say anything about where it should stand. */
    if (!game->in_lesson && context->settings.level == SETTING_AUTO)
        game->ladder = ladder_after_hand(game->ladder, solved_alone);
}

static void skip(struct solo_game *game, struct context *context)
{
    bool given_up = !play_is_solved(&game->play);
    bool had_no_way = levels_of_hand(&context->dealer.levels, &game->play.board.hand) == NO_LEVEL;
    if (given_up) {
        finish_hand(game, context, false);
        game->skipped++;
    }
    solo_game_deal_next(game, context);
    if (given_up && had_no_way)
        play_show_toast(&game->play, TOAST_HAD_NO_WAY, context->now);
}

void solo_game_act(struct solo_game *game, struct context *context, struct press press)
{
    if (press.verb == VERB_NEW) {
        skip(game, context);
    } else if (press.verb == VERB_REVIEW) {
        context->review = (struct review){game->last, game->screen};
        context_go(context, &ways_screen);
    } else if (press.verb == VERB_HOME) {
        context_go(context, &home_screen);
    } else if (board_act(&game->play, press, context->now)) {
        game->score = min_int(game->score + play_points(&game->play), SCORE_MAX);
        game->solved += game->play.help != HELP_PLAYED;
        finish_hand(game, context, game->play.help == HELP_NONE);
    }
}
