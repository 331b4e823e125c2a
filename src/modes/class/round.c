#include "modes/class/round.h"

enum { NO_ENTRY = -1 };

struct round round_of_hand(const struct hand *hand, const struct rules *rules)
{
    struct round round = {*hand, *rules};
    ways_find(hand, rules, &round.ways);
    return round;
}

static int entry_of_way(const struct round *round, int way)
{
    for (int i = 0; i < round->count; i++) {
        if (round->entries[i].way == way)
            return i;
    }
    return NO_ENTRY;
}

int round_offer(struct round *round, const struct expression *play, bool *is_new)
{
    int way = ways_match(&round->ways, play);
    int entry = entry_of_way(round, way);
    bool half_shown = round->hidden_steps > 0;
    *is_new = entry == NO_ENTRY || (half_shown && entry == round->count - 1);
    if (!*is_new)
        return entry;

    if (entry == NO_ENTRY) {
        /* The way that is being shown stays last. */
        entry = round->count++ - half_shown;
        if (half_shown)
            round->entries[entry + 1] = round->entries[entry];
    } else {
        round->hidden_steps = 0;
    }
    round->entries[entry] = (struct entry){way, *play, true};
    return entry;
}

bool round_borrow_fractions(struct round *round)
{
    if (!round->is_told_no_way)
        return false;
    struct rules rules = round->rules;
    rules.fractions = true;
    struct round wider = round_of_hand(&round->hand, &rules);
    if (wider.ways.count == 0)
        return false;
    wider.is_listed = round->is_listed;
    wider.has_borrowed_fractions = true;
    *round = wider;
    return true;
}

bool round_has_more_to_show(const struct round *round)
{
    return round->hidden_steps > 0 || round->count < round->ways.count;
}

bool round_show_step(struct round *round)
{
    if (!round_has_more_to_show(round))
        return false;
    if (round->hidden_steps == 0) {
        int way = 0;
        while (entry_of_way(round, way) != NO_ENTRY)
            way++;
        round->entries[round->count++] = (struct entry){way, round->ways.expressions[way], false};
        round->hidden_steps = round->hand.count - 1;
    }
    round->hidden_steps--;
    return true;
}

bool round_hide_step(struct round *round)
{
    if (round->count == 0 || round->entries[round->count - 1].by_child)
        return false;
    if (++round->hidden_steps == round->hand.count - 1) {
        round->count--;
        round->hidden_steps = 0;
    }
    return true;
}

int round_found(const struct round *round)
{
    int found = 0;
    for (int i = 0; i < round->count; i++)
        found += round->entries[i].by_child;
    return found;
}

bool round_is_a_question(const struct round *round)
{
    return round->count == 0 && !round->is_told_no_way;
}

struct board round_board(const struct round *round)
{
    return board_along(&round->hand, &round->rules, &round->entries[round->count - 1].expression,
                       round->hand.count - 1 - round->hidden_steps);
}
