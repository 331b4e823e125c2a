#include "modes/solo.h"

static void deal(struct solo *solo, struct rules rules, const struct hand *hand, int64_t now)
{
    solo->in_lesson = solo->is_comeback = solo->is_skipped = false;
    play_deal(&solo->play, &rules, hand, now);
    solo->play.is_counted = solo->mode == MODE_SPRINT;
}

void solo_deal(struct solo *solo, const struct hand *hand, int64_t now)
{
    deal(solo, solo->play.rules, hand, now);
    play_settle(&solo->play);
}

static struct hand new_hand(const struct solo *solo, int fixed_level)
{
    struct dealing dealing = solo->dealing;
    if (fixed_level)
        dealing.level = fixed_level;
    else if (solo->deals_any && solo->mode == MODE_SPRINT)
        return dealer_deal_any(dealing.dealer, dealing.random);
    else if (solo->deals_any)
        return hand_draw(dealing_rules(&dealing), dealing.random);
    return dealing_next(&dealing, solo->ladder);
}

static void deal_next(struct solo *solo, struct progress *progress, int64_t now)
{
    solo->on_task &= task_is_pending(&progress->task) && progress->task.kind != TASK_CHAPTER;
    if (solo->on_task) {
        int level = progress->fixed_level || solo->dealing.level <= 0 ? progress_level(progress)
                                                                      : solo->dealing.level;
        struct listed_hand next = task_deal(&progress->task, solo->dealing.dealer, level,
                                            solo->dealing.random, &solo->task_cursor);
        deal(solo, next.rules, &next.hand, now);
        return;
    }
    struct hand hand;
    bool is_comeback = solo->mode == MODE_PRACTICE &&
                       progress_deal_comeback(progress, &solo->dealing.dealer->levels,
                                              solo->dealing.random, &hand);
    if (!is_comeback)
        hand = new_hand(solo, progress->fixed_level);
    deal(solo, *dealing_rules(&solo->dealing), &hand, now);
    solo->is_comeback = is_comeback;
}

/* Adding alone makes 24 of these hands, so they suit any signs and any top rank. */
static void deal_lesson(struct solo *solo, int64_t now)
{
    const struct rules *rules = dealing_rules(&solo->dealing);
    struct hand hand = rules->cards == 3 ? hand_of_ranks((int[]){7, 8, 9}, 3)
                                         : hand_of_ranks((int[]){9, 1, 6, 8}, 4);
    if (rules->target != RULES_CLASSIC.target || rules->cards != hand.count)
        hand = dealer_deal(solo->dealing.dealer, 1, solo->dealing.random);
    deal(solo, *rules, &hand, now);
    solo->in_lesson = true;
}

void solo_start(struct solo *solo, struct progress *progress, int64_t now)
{
    bool is_sprint = solo->mode == MODE_SPRINT;
    solo->end = is_sprint ? now + SPRINT_DURATION : NEVER;
    solo->score = is_sprint ? 0 : progress->score;
    solo->ladder = progress->ladder;
    if (is_sprint || progress->taught)
        deal_next(solo, progress, now);
    else
        deal_lesson(solo, now);
}

/* A sprint's ladder and a mixed deal say less of the player than the hands that they solve. */
static int level_reached(const struct solo *solo)
{
    if (solo->deals_any || solo->on_task || solo->dealing.level == SETTING_ANY)
        return NO_LEVEL;
    if (solo->dealing.level != SETTING_AUTO)
        return solo->dealing.level;
    return solo->mode == MODE_PRACTICE ? ladder_level(solo->ladder) : NO_LEVEL;
}

/* Returns the level that the ladder has reached for the first time, or NO_LEVEL. */
static int note_best_level(const struct solo *solo, struct progress *progress, int before)
{
    const int *merged_into = solo->dealing.dealer->levels.merged_into;
    int best = max_int(progress->best_level, before);
    progress->best_level = max_int(best, ladder_level(solo->ladder));
    int level = merged_into[progress->best_level];
    return level > merged_into[best] && !solo->deals_any ? level : NO_LEVEL;
}

/* Rules with few levels cannot show that a player is ready for the levels that they lack. */
static void climb(struct solo *solo, bool solved_alone)
{
    struct ladder after = ladder_after_hand(solo->ladder, solved_alone);
    if (!solved_alone ||
        ladder_level(after) <= solo->dealing.dealer->levels.merged_into[LEVEL_COUNT])
        solo->ladder = after;
}

static struct event finish_hand(struct solo *solo, struct progress *progress, enum outcome outcome,
                                int64_t now)
{
    solo->last = solo->play.board;
    solo->last_rules = solo->play.rules;
    int level_before = ladder_level(solo->ladder);
    /* Only the hands that the ladder chose say anything about where it should stand. */
    if (!solo->in_lesson && !solo->is_comeback && !solo->on_task && !progress->fixed_level &&
        solo->dealing.level == SETTING_AUTO)
        climb(solo, outcome == OUTCOME_ALONE);
    /* A sprint's ladder is not kept, because skipping is fair tactics there. */
    if (solo->mode == MODE_PRACTICE) {
        /* A repair of the records may have raised the score since the game began. */
        progress->score = solo->score = max_int(solo->score, progress->score);
        progress->ladder = solo->ladder;
        solo->new_level = note_best_level(solo, progress, level_before);
        progress->taught |= solo->solved > 0;
    }
    struct event over =
        play_hand_over(&solo->play, NO_SEAT, solo->in_lesson ? OUTCOME_PASSED : outcome, now);
    over.level = level_reached(solo);
    over.part = solo->part;
    over.step = solo->part ? ++solo->hands : 0;
    if (solo->on_task && !solo->in_lesson && outcome != OUTCOME_MISSED &&
        task_is_pending(&progress->task))
        over.part = task_count_hand(&progress->task);
    return over;
}

bool solo_may_skip(const struct solo *solo, const struct progress *progress)
{
    return !play_must_wait(&solo->play) &&
           !(solo->on_task && progress->task.kind == TASK_PICKED && !solo->play.solved);
}

struct events solo_act(struct solo *solo, struct progress *progress, struct action action,
                       int64_t now)
{
    struct events events = {0};
    enum event_kind kind = play_act(&solo->play, action, now);
    events_add(&events, (struct event){kind, NO_SEAT});
    solo->is_skipped = action.verb == VERB_NEW_CARDS && solo_may_skip(solo, progress);
    if (event_solves(kind)) {
        solo->score = min_int(solo->score + play_points(&solo->play), SCORE_MAX);
        solo->solved += solo->play.help != HELP_PLAYED;
        events_add(&events, finish_hand(solo, progress, play_outcome(&solo->play), now));
    } else if (kind == EVENT_KEEP_TRYING && solo->mode == MODE_SPRINT) {
        /* Calling every hand would otherwise win those that have no way for nothing. */
        solo->solved = max_int(0, solo->solved - 1);
        solo->score = max_int(0, solo->score - POINTS_OF_A_HAND);
    } else if (solo->is_skipped && !solo->play.solved) {
        solo->skipped++;
        bool missed = solo->mode == MODE_PRACTICE || play_was_tried(&solo->play, now);
        events_add(&events,
                   finish_hand(solo, progress, missed ? OUTCOME_MISSED : OUTCOME_PASSED, now));
    }
    return events;
}

struct events solo_leave(struct solo *solo, struct progress *progress, int64_t now)
{
    struct events events = {0};
    if (!solo->play.solved && play_was_tried(&solo->play, now))
        events_add(&events, finish_hand(solo, progress, OUTCOME_MISSED, now));
    return events;
}

struct events solo_advance(struct solo *solo, struct progress *progress, int64_t now)
{
    struct events events = {0};
    struct play *play = &solo->play;
    events_tick(&events, solo->end, now, &solo->ticked);
    if (now >= solo->end) {
        solo->is_best = solo->solved > progress->sprint_best;
        progress->sprint_best = max_int(progress->sprint_best, solo->solved);
        events_add(&events, (struct event){EVENT_FINISHED, NO_SEAT});
    } else if (solo->is_skipped || play_advance(play, now)) {
        bool had_no_way =
            !play->solved && !solo->on_task &&
            levels_of_hand(&solo->dealing.dealer->levels, &play->board.hand) == NO_LEVEL;
        deal_next(solo, progress, now);
        if (had_no_way)
            events_add(&events,
                       (struct event){play_announce(play, EVENT_HAD_NO_WAY, now), NO_SEAT});
    }
    return events;
}
