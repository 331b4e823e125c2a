/* Finds the first hint, or the ways, of every hand under the rules that allow the most moves, and
 * prints the hand. work.py counts the instructions under callgrind. */
#include <err.h>
#include <stdio.h>
#include <string.h>

#include "game/catalogue.h"
#include "game/hint.h"
#include "game/ways.h"

int main(int argc, char **argv)
{
    bool hints = argc == 2 && strcmp(argv[1], "hint_for_board") == 0;
    if (!hints && !(argc == 2 && strcmp(argv[1], "ways_find") == 0))
        errx(2, "takes hint_for_board or ways_find");

    struct rules rules = RULES_CLASSIC;
    rules.fractions = true;
    for (int number = 0; number < catalogue_size(&rules); number++) {
        struct hand hand = catalogue_hand(rules.cards, number);
        struct board board = board_of_hand(&hand);
        static struct ways ways;
        if (hints)
            hint_for_board(&board, &rules);
        else
            ways_find(&hand, &rules, &ways);
        printf("%d %d %d %d\n", hand.cards[0].rank, hand.cards[1].rank, hand.cards[2].rank,
               hand.cards[3].rank);
    }
    return 0;
}
