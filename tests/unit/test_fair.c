/* Simulated matches of the Fair game. docs/playing.md states the assumptions and the results. */
#include "unit.h"

#include <math.h>

#include "base/util.h"
#include "game/levels.h"
#include "game/random.h"
#include "modes/table/handicap.h"

enum { MATCHES = 20000 };
static const double median_seconds[] = {0, 5.9, 6.9, 7.9, 10.3, 17.3};
static const double spread = 0.6; /* of the logarithm of a solving time */

struct player {
    int own_level;
    struct standing standing;
    double slowness;
    double dealt_at, done_at; /* seconds */
    bool has_aim;
};

#define PLAYER(own, start, slow)                                          \
    {                                                                     \
        .own_level = (own), .standing.level = (start), .slowness = (slow) \
    }

struct setup {
    const char *name;
    struct player players[2];
    double share_left_by_aim;
    bool fixed_levels;
};

/* Each out of a hundred matches. */
struct outcome {
    int first_player_wins, first_to_finish_wins;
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
    player->dealt_at = now;
    player->done_at = now + median_seconds[LEVEL_COUNT] * player->slowness * burden *
                                exp(spread * normal(random));
    player->has_aim = false;
}

static int next_to_finish(const struct player players[2])
{
    return players[1].done_at < players[0].done_at;
}

/* Returns the winner. */
static int play_on(struct setup *match, struct random *random)
{
    struct player *players = match->players;
    for (;;) {
        int seat = next_to_finish(players);
        struct player *done = &players[seat];
        double now = done->done_at;
        if (++done->standing.hands == FAIR_GOAL)
            return seat;
        if (!match->fixed_levels)
            done->standing.level =
                fair_next_level(done->standing, players[1 - seat].standing,
                                (int64_t)((now - done->dealt_at) * SECOND), done->has_aim);
        start_hand(done, now, random);
        for (int i = 0; i < 2; i++) {
            if (!players[i].has_aim &&
                fair_gives_aim(players[i].standing, players[1 - i].standing)) {
                players[i].has_aim = true;
                players[i].done_at = now + (players[i].done_at - now) * match->share_left_by_aim;
            }
        }
    }
}

static struct outcome simulate(struct setup setup)
{
    struct random random = random_from_seed(1);
    struct outcome wins = {0};
    for (int i = 0; i < MATCHES; i++) {
        struct setup match = setup;
        start_hand(&match.players[0], 0, &random);
        start_hand(&match.players[1], 0, &random);
        int first = next_to_finish(match.players);
        int winner = play_on(&match, &random);
        wins.first_player_wins += winner == 0;
        wins.first_to_finish_wins += winner == first;
    }
    wins.first_player_wins /= MATCHES / 100;
    wins.first_to_finish_wins /= MATCHES / 100;
    print_message("%s: the first player wins %d%%, the first to finish a hand %d%%\n", setup.name,
                  wins.first_player_wins, wins.first_to_finish_wins);
    return wins;
}

TEST(a_level_1_player_beats_a_level_5_player_in_35_matches_of_100_or_more)
{
    const struct setup setups[] = {
        {"each starts at their own level", {PLAYER(1, 1, 1), PLAYER(5, 5, 1)}, 0.7, false},
        {"the same, if the aim is no help", {PLAYER(1, 1, 1), PLAYER(5, 5, 1)}, 1, false},
        {"the same, if both are twice as slow", {PLAYER(1, 1, 2), PLAYER(5, 5, 2)}, 0.7, false},
        {"both start at level 1", {PLAYER(1, 1, 1), PLAYER(5, 1, 1)}, 0.7, false},
    };
    for (int i = 0; i < LENGTH(setups); i++) {
        struct outcome wins = simulate(setups[i]);
        assert_in_range(wins.first_player_wins, 35, 65);
    }
}

TEST(on_harsher_assumptions_there_is_still_a_chance_where_there_was_none)
{
    struct outcome slower = simulate((struct setup){"own levels, the weak player 25% slower",
                                                    {PLAYER(1, 1, 1.25), PLAYER(5, 5, 1)},
                                                    0.7,
                                                    false});
    struct outcome slow = simulate((struct setup){
        "both start at 1 and are twice as slow", {PLAYER(1, 1, 2), PLAYER(5, 1, 2)}, 0.7, false});
    struct outcome fixed = simulate(
        (struct setup){"both stay at level 1", {PLAYER(1, 1, 1), PLAYER(5, 1, 1)}, 0.7, true});
    assert_in_range(slower.first_player_wins, 20, 50);
    assert_in_range(slow.first_player_wins, 20, 50);
    assert_in_range(fixed.first_player_wins, 0, 2);
}

TEST(between_equals_finishing_first_does_not_throw_the_match_away)
{
    struct outcome weak =
        simulate((struct setup){"two at level 1", {PLAYER(1, 1, 1), PLAYER(1, 1, 1)}, 0.7, false});
    struct outcome strong = simulate((struct setup){
        "two at level 5 who start at 1", {PLAYER(5, 1, 1), PLAYER(5, 1, 1)}, 0.7, false});
    assert_in_range(weak.first_to_finish_wins, 35, 75);
    assert_in_range(strong.first_to_finish_wins, 20, 75);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_1_player_beats_a_level_5_player_in_35_matches_of_100_or_more),
        cmocka_unit_test(on_harsher_assumptions_there_is_still_a_chance_where_there_was_none),
        cmocka_unit_test(between_equals_finishing_first_does_not_throw_the_match_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
