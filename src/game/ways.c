#include "game/ways.h"

#include <stdlib.h>

#include "game/effort.h"
#include "game/fingerprint.h"
#include "game/solver.h"

/* A way is ranked by its easiest play, but shown as its neatest play. */
struct candidate {
    uint32_t fingerprint;
    struct expression easiest, neatest;
    int untidiness; /* of the neatest */
};

struct candidates {
    int count;
    struct candidate list[WAYS_MAX];
};

static int brackets(const struct expression *play)
{
    struct phrase phrase = expression_phrase(play, play->count - 1, NOTATION_ASCII);
    int count = 0;
    for (const char *letter = phrase.text; *letter; letter++)
        count += *letter == '(';
    return count;
}

static bool starts_on_the_right(const struct expression *play)
{
    const struct term *last = &play->terms[play->count - 1];
    return !term_is_card(&play->terms[last->right]) && !term_is_card(&play->terms[last->left]) &&
           last->right < last->left;
}

/* A fraction outweighs any brackets, and a bracket outweighs starting on the right. */
static int untidiness(const struct expression *play)
{
    return 100 * effort_fraction_steps(play) + 10 * brackets(play) + starts_on_the_right(play);
}

static void consider(const struct expression *play, void *context)
{
    struct candidates *candidates = context;
    struct candidate found = {fingerprint_of_play(play), *play, *play, untidiness(play)};
    for (int i = 0; i < candidates->count; i++) {
        struct candidate *known = &candidates->list[i];
        if (known->fingerprint != found.fingerprint)
            continue;
        if (effort_compare(play, &known->easiest) < 0)
            known->easiest = *play;
        if (found.untidiness < known->untidiness ||
            (found.untidiness == known->untidiness && effort_compare(play, &known->neatest) < 0)) {
            known->neatest = *play;
            known->untidiness = found.untidiness;
        }
        return;
    }
    if (candidates->count < WAYS_MAX)
        candidates->list[candidates->count++] = found;
}

static int compare_candidates(const void *a, const void *b)
{
    return effort_compare(&((const struct candidate *)a)->easiest,
                          &((const struct candidate *)b)->easiest);
}

void ways_find(const struct hand *hand, const struct rules *rules, struct ways *ways)
{
    struct board board = board_of_hand(hand);
    struct candidates candidates = {0};
    /* A play with a negative step has a twin of the same way, with its subtractions reversed. */
    struct rules positive = *rules;
    positive.no_negatives = true;
    solver_visit_plays(&board, &positive, consider, &candidates);
    qsort(candidates.list, (size_t)candidates.count, sizeof candidates.list[0], compare_candidates);

    *ways = (struct ways){.count = candidates.count};
    for (int i = 0; i < candidates.count; i++)
        ways->expressions[i] = candidates.list[i].neatest;
}

int ways_match(const struct ways *ways, const struct expression *play)
{
    if (ways->count == 0 || play->count != ways->expressions[0].count ||
        !fraction_equal(expression_value(play), expression_value(&ways->expressions[0])))
        return NO_WAY;

    uint32_t fingerprint = fingerprint_of_play(play);
    for (int i = 0; i < ways->count; i++) {
        if (fingerprint_of_play(&ways->expressions[i]) == fingerprint)
            return i;
    }
    return NO_WAY;
}
