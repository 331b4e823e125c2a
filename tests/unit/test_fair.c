/* Simulated matches of the Fair game. docs/playing.md states the assumptions and the results. */
#include "unit.h"

#include <math.h>

#include "game/fair.h"
#include "game/levels.h"
#include "game/random.h"

enum { MATCHES = 20000 };
static const double median_seconds[] = {0, 5.9, 6.9, 7.9, 10.3, 17.3};
static const double spread = 0.6; /* of the logarithm of a solving time */

struct setup {
    const char *name;
    int strong_start; /* the weak player always starts at level 1 */
    int earlier_matches;
    double weak_slowness, share_left_by_aim;
    bool fixed_levels;
};

struct player {
    int own_level;
    double slowness;
    struct standing standing;
    double done_at;
    bool has_aim;
};

static double normal(struct random *random)
{
    double total = 0;
    for (int i = 0; i < 12; i++)
        total += (random_below(random, 10000) + 0.5) / 10000;
    return total - 6;
}

static void start_hand(struct player *player, double now, struct random *random)
{
    double burden = median_seconds[player->standing.level] / median_seconds[player->own_level];
    player->done_at = now + player->slowness * burden * exp(spread * normal(random));
    player->has_aim = false;
}

/* True when the first player wins. Each is left at the level that a rematch starts from. */
static bool play_match(struct player players[2], const struct setup *setup, struct random *random)
{
    for (int i = 0; i < 2; i++) {
        players[i].standing.hands = 0;
        start_hand(&players[i], 0, random);
    }
    for (;;) {
        int first = players[1].done_at < players[0].done_at;
        struct standing *standing = &players[first].standing;
        double now = players[first].done_at;
        if (++standing->hands == FAIR_GOAL)
            return first == 0;
        if (!setup->fixed_levels)
            standing->level = fair_next_level(*standing, players[1 - first].standing);
        start_hand(&players[first], now, random);
        for (int i = 0; i < 2; i++) {
            if (!players[i].has_aim &&
                fair_gives_aim(players[i].standing, players[1 - i].standing)) {
                players[i].has_aim = true;
                players[i].done_at = now + (players[i].done_at - now) * setup->share_left_by_aim;
            }
        }
    }
}

/* In how many matches of a hundred the level 1 player beats the level 5 one. */
static int weak_wins(struct setup setup)
{
    struct random random = random_from_seed(1);
    int wins = 0;
    for (int i = 0; i < MATCHES; i++) {
        struct player players[2] = {{1, setup.weak_slowness, .standing.level = 1},
                                    {LEVEL_COUNT, 1, .standing.level = setup.strong_start}};
        for (int j = 0; j < setup.earlier_matches; j++)
            play_match(players, &setup, &random);
        wins += play_match(players, &setup, &random);
    }
    print_message("%s: %.0f%%\n", setup.name, 100.0 * wins / MATCHES);
    return 100 * wins / MATCHES;
}

TEST(a_level_1_player_beats_a_level_5_player_in_35_matches_of_100_or_more)
{
    const struct setup setups[] = {
        {"each at their own level", 5, 0, 1, 0.7, false},
        {"if the aim is no help", 5, 0, 1, 1, false},
        {"if the weak player is 25% slower", 5, 0, 1.25, 0.7, false},
        {"a rematch, after both began at level 1", 1, 1, 1, 0.7, false},
    };
    for (size_t i = 0; i < sizeof setups / sizeof *setups; i++) {
        int wins = weak_wins(setups[i]);
        assert_in_range(wins, 35, 65);
    }
}

TEST(adapting_gives_a_chance_even_when_both_begin_at_level_1)
{
    int adapting = weak_wins((struct setup){"both begin at level 1", 1, 0, 1, 0.7, false});
    int fixed = weak_wins((struct setup){"both stay at level 1", 1, 0, 1, 0.7, true});
    assert_in_range(adapting, 25, 50);
    assert_in_range(fixed, 0, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_1_player_beats_a_level_5_player_in_35_matches_of_100_or_more),
        cmocka_unit_test(adapting_gives_a_chance_even_when_both_begin_at_level_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
