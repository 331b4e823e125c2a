#include "screens/solo/solo_game.h"

#include "screens/players.h"
#include "screens/screen.h"

void solo_game_deal(struct solo_game *game, const struct context *context, const struct hand *hand,
                    int64_t since)
{
    game->in_lesson = false;
    game->is_comeback = false;
    play_deal(&game->play, &context->rules, hand, since);
}

static struct hand new_hand(const struct solo_game *game, struct context *context, int fixed_level)
{
    if (context->settings.deals == DEALS_ANY && !fixed_level)
        return hand_draw(&context->rules, &context->random);
    int level = fixed_level ? fixed_level : level_to_deal(context->settings.level, game->ladder);
    return dealer_deal(&context->dealer, level, &context->random);
}

void solo_game_deal_next(struct solo_game *game, struct context *context)
{
    struct progress *progress = player_progress(context, &context->player);
    struct hand hand;
    bool is_comeback =
        game->mode == MODE_PRACTICE &&
        progress_deal_comeback(progress, &context->dealer.levels, &context->random, &hand);
    if (!is_comeback)
        hand = new_hand(game, context, progress->fixed_level);
    solo_game_deal(game, context, &hand, context_cue(context));
    game->is_comeback = is_comeback;
}

void solo_game_advance(struct solo_game *game, struct context *context)
{
    if (play_advance(&game->play, context->now))
        solo_game_deal_next(game, context);
}

static void finish_hand(struct solo_game *game, struct context *context, enum outcome outcome)
{
    struct progress *progress = player_progress(context, &context->player);
    game->last = game->play.board;
    /* Only hands that the ladder chose say anything about where it should stand. */
    if (!game->in_lesson && !game->is_comeback && !progress->fixed_level &&
        context->settings.level == SETTING_AUTO)
        game->ladder = ladder_after_hand(game->ladder, outcome == OUTCOME_ALONE);
    if (game->mode == MODE_PRACTICE) {
        progress->score = game->score;
        progress->ladder = game->ladder;
        progress->taught |= game->solved > 0;
    }
    player_record_hand(context, &context->player, game->mode, &game->play,
                       game->in_lesson ? OUTCOME_PASSED : outcome);
}

static void skip(struct solo_game *game, struct context *context)
{
    bool given_up = !play_is_solved(&game->play);
    bool had_no_way = levels_of_hand(&context->dealer.levels, &game->play.board.hand) == NO_LEVEL;
    if (given_up) {
        finish_hand(game, context, game->mode == MODE_PRACTICE ? OUTCOME_MISSED : OUTCOME_PASSED);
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
        context->review = (struct review){game->last, context->current};
        context_go(context, &ways_screen);
    } else if (press.verb == VERB_HOME) {
        context_go(context, &home_screen);
    } else if (board_act(&game->play, press, context->now)) {
        game->score = min_int(game->score + play_points(&game->play), SCORE_MAX);
        game->solved += game->play.help != HELP_PLAYED;
        finish_hand(game, context, outcome_of_play(&game->play));
    }
}
