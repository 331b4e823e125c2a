#include "screens/work/turn.h"

#include "jobs/work.h"
#include "modes/play.h"

static const int64_t minute = 60 * SECOND;
/* A chapter's stars are worth a look before the next child comes. */
static const int64_t look_at_stars = 6 * SECOND;

bool turns_are_on(const struct context *context)
{
    return !context_is_home(context) &&
           (context->settings.turn_hands || context->settings.turn_minutes);
}

void turn_start(struct context *context, void (*game)(struct context *context))
{
    struct player_turn *turn = &context->players.turn;
    int64_t pupil = context->players.solo.id;
    turn_stop(context);
    /* Going home and signing in again must not buy a longer turn. */
    if (turn->left_at == 0 || pupil != turn->pupil || context->now > turn->left_at + minute)
        *turn = (struct player_turn){.pupil = pupil, .since = context->now, .ends_at = NEVER};
    turn->game = turns_are_on(context) ? game : NULL;
}

void turn_stop(struct context *context)
{
    struct player_turn *turn = &context->players.turn;
    turn->left_at = turn->game ? context->now : turn->left_at;
    turn->game = NULL;
}

static void tick(struct context *context, struct pupil *pupil)
{
    const struct school_class *class = context_class_of(context, pupil->id);
    bool has_everyone = true;
    for (int i = 0; i < class->count; i++)
        has_everyone &= class->pupils[i].progress.had_turn != 0;
    if (has_everyone)
        school_clear_turns(&context->school, class->id);
    pupil->progress.had_turn = true;
}

void turn_note_hand(struct context *context, enum mode mode, const struct event *over)
{
    struct player_turn *turn = &context->players.turn;
    struct pupil *pupil = roster_pupil(&context->school.roster, turn->pupil);
    enum outcome outcome = over->attempt.outcome;
    if (!turn->game)
        return;
    if (turn->hands++ == 0 && pupil)
        tick(context, pupil);
    /* On the Journey, a hand that says nothing of the child is a guided one that they have won. */
    bool is_won = outcome != OUTCOME_MISSED && (outcome != OUTCOME_PASSED || mode != MODE_SPRINT);
    turn->solved += is_won;
    if (turn_is_up(context) && turn->ends_at == NEVER)
        turn->ends_at = context->now + (is_won ? NEWS_DURATION : 0) +
                        (mode == MODE_JOURNEY && over->attempt.points ? look_at_stars : 0);
}

static int64_t time_is_up_at(const struct context *context)
{
    int minutes = context->settings.turn_minutes;
    return minutes ? context->players.turn.since + minutes * minute : NEVER;
}

bool turn_is_up(const struct context *context)
{
    const struct player_turn *turn = &context->players.turn;
    int hands = context->settings.turn_hands;
    return turn->game &&
           ((hands && turn->hands >= hands) || context->now >= time_is_up_at(context));
}

int64_t turn_end(const struct context *context)
{
    const struct player_turn *turn = &context->players.turn;
    int64_t up = time_is_up_at(context);
    /* A hand that is still in play has one more minute. */
    return turn->game ? clock_earlier(turn->ends_at, up == NEVER ? NEVER : up + minute) : NEVER;
}
