#include "modes/journey/every_way.h"

#include "game/catalogue.h"
#include "game/chapter_table.h"

/* Each completed hand brings this many harder ones within reach. */
enum { REACH_PER_HAND = 60 };
/* A chapter's hands are stored under its number, so this one is well clear of them. */
enum { PART_IN_RECORDS = 100 };

static void lay(struct every_way *puzzle, const struct hand *hand, int64_t now)
{
    puzzle->round = round_of_hand(hand, &EVERY_WAY_RULES);
    play_deal(&puzzle->play, &EVERY_WAY_RULES, hand, now);
}

void every_way_start(struct every_way *puzzle, int64_t now)
{
    int reach = min_int(every_way_pool.count, REACH_PER_HAND * (1 + puzzle->completed));
    int number;
    do
        number = every_way_pool.hands[random_below(puzzle->random, reach)].number;
    while (puzzle->round.hand.count && number == catalogue_number(&puzzle->round.hand));
    struct hand hand = hand_shuffled(catalogue_hand(EVERY_WAY_RULES.cards, number), puzzle->random);
    lay(puzzle, &hand, now);
}

void every_way_deal(struct every_way *puzzle, const struct hand *hand, int64_t now)
{
    lay(puzzle, hand, now);
    play_settle(&puzzle->play);
}

bool every_way_is_complete(const struct every_way *puzzle)
{
    return !round_has_more_to_show(&puzzle->round);
}

static struct event hand_over(const struct every_way *puzzle, enum outcome outcome, int64_t now)
{
    struct event over = play_hand_over(&puzzle->play, NO_SEAT, outcome, now);
    over.attempt.points = 0;
    over.part = PART_IN_RECORDS;
    return over;
}

struct events every_way_leave(const struct every_way *puzzle, int64_t now)
{
    struct events events = {0};
    if (puzzle->round.count == 0 && play_was_tried(&puzzle->play, now))
        events_add(&events, hand_over(puzzle, OUTCOME_MISSED, now));
    return events;
}

struct events every_way_act(struct every_way *puzzle, struct action action, int64_t now)
{
    struct round *round = &puzzle->round;
    struct events events = {0};
    if (action.verb == VERB_NEXT_PUZZLE || action.verb == VERB_SHOW_WAY) {
        play_note_presence(&puzzle->play, now);
        events = every_way_leave(puzzle, now);
        if (action.verb == VERB_NEXT_PUZZLE)
            every_way_start(puzzle, now);
        while (action.verb == VERB_SHOW_WAY && round_show_step(round) && round->hidden_steps > 0)
            continue;
        return events;
    }
    enum event_kind kind = play_act(&puzzle->play, action, now);
    events_add(&events, (struct event){kind, NO_SEAT});
    if (kind != EVENT_WON)
        return events;
    if (round->count == 0)
        events_add(&events, hand_over(puzzle, play_outcome(&puzzle->play), now));
    puzzle->latest = round_offer(round, &puzzle->play.board.expression, &puzzle->is_new);
    puzzle->completed += puzzle->is_new && every_way_is_complete(puzzle);
    return events;
}

void every_way_advance(struct every_way *puzzle, int64_t now)
{
    struct play *play = &puzzle->play;
    if (!play_advance(play, now) || (puzzle->is_new && every_way_is_complete(puzzle)))
        return;
    play->solved = false;
    play_reset(play, now);
}
