#include "unit.h"

#include "taps.h"

/* The search stops at the first ending that suits, so it is far quicker than the game's solver. */
static bool search(const struct board *board, const struct rules *rules, bool wins,
                   struct taps *taps)
{
    if (board_cards_left(board) == 1)
        return board_is_won(board, rules) == wins;
    for (int i = 0; i < HAND_MAX * HAND_MAX * OPERATION_COUNT; i++) {
        struct move move = {i % HAND_MAX, (enum operation)(i / HAND_MAX / HAND_MAX),
                            i / HAND_MAX % HAND_MAX};
        struct board after;
        if (board_apply(board, rules, move, &after) != VERDICT_PLAYED)
            continue;
        taps->all[taps->count++] = (struct action){VERB_CARD, move.first};
        taps->all[taps->count++] = (struct action){VERB_OPERATION, (int)move.operation};
        taps->all[taps->count++] = (struct action){VERB_CARD, move.second};
        if (search(&after, rules, wins, taps))
            return true;
        taps->count -= 3;
    }
    return false;
}

static struct taps taps_to_finish(const struct play *play, bool wins)
{
    struct taps taps = {0};
    assert_true(search(&play->board, &play->rules, wins, &taps));
    return taps;
}

struct taps taps_to_win(const struct play *play)
{
    return taps_to_finish(play, true);
}

struct taps taps_to_go_wrong(const struct play *play)
{
    return taps_to_finish(play, false);
}

struct event only_event(struct events events, enum event_kind kind, int seat)
{
    struct event found = {0};
    int count = 0;
    for (int i = 0; i < events.count; i++) {
        if (events.all[i].kind == kind && events.all[i].seat == seat) {
            found = events.all[i];
            count++;
        }
    }
    assert_int_equal(count, 1);
    return found;
}
