#include "game/work/heats.h"

#include <math.h>
#include <stdlib.h>

#include "game/grade.h"
#include "game/levels.h"

enum {
    PERCENT_USED = 90, /* the hardest hands lie too far apart to be matched */
    HANDS_FOR_A_BAND = 20,
    FAR_DRAW = 1009, /* a prime that no band's size is a multiple of */
};

struct graded {
    int difficulty, number;
};

static int compare_graded(const void *first, const void *second)
{
    const struct graded *a = first;
    const struct graded *b = second;
    return a->difficulty != b->difficulty ? a->difficulty - b->difficulty : a->number - b->number;
}

/* Returns the longest run between these places that is no wider than a band. */
static struct band fullest_band(const struct graded *hands, int start, int end)
{
    struct band best = {start, 1};
    for (int first = start, last = start; last < end; last++) {
        while (hands[last].difficulty - hands[first].difficulty > BAND_WIDTH)
            first++;
        if (last - first + 1 > best.count)
            best = (struct band){first, last - first + 1};
    }
    return best;
}

void heats_plan(struct heats *heats, const struct contest *terms)
{
    struct graded hands[CATALOGUE_MAX] = {0};
    struct levels levels = levels_of_rules(&terms->rules);
    int count = 0;
    for (int number = 0; number < catalogue_size(&terms->rules); number++) {
        struct hand hand = catalogue_hand(terms->rules.cards, number);
        if (levels_of_number(&levels, number) != NO_LEVEL)
            hands[count++] =
                (struct graded){(int)lround(100 * grade_difficulty(&hand, &terms->rules)), number};
    }
    qsort(hands, (size_t)count, sizeof *hands, compare_graded);

    *heats = (struct heats){*terms};
    for (int i = 0; i < count; i++)
        heats->numbers[i] = (int16_t)hands[i].number;
    int used = min_int(count, max_int(count * PERCENT_USED / 100, terms->hands));
    /* Hands that must come twice do so as far apart as they can. */
    for (int step = 0; step < terms->hands; step++)
        heats->bands[step] = used < terms->hands ? (struct band){step % max_int(used, 1), 1}
                                                 : fullest_band(hands, used * step / terms->hands,
                                                                used * (step + 1) / terms->hands);
}

bool heats_are_scarce(const struct contest *terms)
{
    return levels_of_rules(&terms->rules).solvable < HANDS_FOR_A_BAND * terms->hands;
}

struct hand heats_hand(const struct heats *heats, int draw, int step)
{
    const struct band *band = &heats->bands[step];
    /* Each band starts somewhere else, so that no draw has the hardest hand of all of them. */
    struct random random = random_from_seed((uint64_t)step);
    int place = (draw % band->count + random_below(&random, band->count)) % band->count;
    return catalogue_hand(heats->terms.rules.cards, heats->numbers[band->first + place]);
}

static bool share_a_hand(const struct heats *heats, int a, int b)
{
    bool shares = false;
    for (const struct band *band = heats->bands; band < heats->bands + heats->terms.hands; band++)
        shares |= band->count > 1 && (a - b) % band->count == 0;
    return shares;
}

int heats_draw_unlike(const struct heats *heats, int wanted, int earlier)
{
    /* The draws just after the wanted one are for the next pupils. */
    while (share_a_hand(heats, wanted, earlier))
        wanted = (wanted + FAR_DRAW) % DRAW_LIMIT;
    return wanted;
}
