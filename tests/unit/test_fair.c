/* Simulated matches of the Fair game. docs/development/games.md states the assumptions and the
 * results. */
#include "unit.h"

#include "base/util.h"
#include "bots.h"
#include "taps.h"

enum { MATCHES = 2000 };

struct player {
    int own_level, first_level;
    double slowness;
    int64_t done_at; /* when the player will solve the hand, or NEVER between hands */
    bool has_aim;
};

#define PLAYER(own, start, slow)                                       \
    {                                                                  \
        .own_level = (own), .first_level = (start), .slowness = (slow) \
    }

struct setup {
    const char *name;
    struct player players[2];
    double share_left_by_aim;
    bool fixed_levels;
};

/* Each out of a hundred matches. */
struct wins {
    int first_player_wins, first_to_finish_wins;
};

/* Notices a new hand or a given aim. Returns when the player's board next changes. */
static int64_t look(struct player *player, const struct seat *seat, double share_left_by_aim,
                    int64_t now, struct random *random)
{
    if (seat->play.solved)
        return seat->play.news_since + NEWS_DURATION;
    if (player->done_at == NEVER) {
        player->done_at =
            now +
            bot_time(bot_median_seconds(seat->level, player->own_level) * player->slowness, random);
        player->has_aim = false;
    }
    if (seat->play.given_aim && !player->has_aim) {
        player->has_aim = true;
        player->done_at = now + (int64_t)((double)(player->done_at - now) * share_left_by_aim);
    }
    return player->done_at;
}

static void solve(struct match *match, int seat, int64_t now)
{
    struct taps taps = taps_to_win(&match->seats[seat].play);
    for (int i = 0; i < taps.count; i++)
        match_act(match, (struct action){taps.all[i].verb, taps.all[i].argument, seat, now}, now);
}

static void play_match(struct setup setup, struct dealing dealing, struct random *random,
                       struct wins *wins)
{
    struct match match = {.game = &fair_game, .dealing = dealing, .seat_count = 2};
    match_init(&match);
    for (int i = 0; i < 2; i++) {
        match_act(&match, (struct action){.verb = VERB_JOIN, .seat = i}, 0);
        match.seats[i].level = setup.players[i].first_level;
        match.seats[i].keeps_level = setup.fixed_levels;
        setup.players[i].done_at = NEVER;
    }
    match_begin(&match, 0);

    int first = NO_SEAT;
    for (int64_t now = 0; match.phase == PHASE_OPEN; match_advance(&match, now)) {
        int64_t due[2];
        for (int i = 0; i < 2; i++)
            due[i] = look(&setup.players[i], &match.seats[i], setup.share_left_by_aim, now, random);
        int seat = due[1] < due[0];
        now = due[seat];
        if (now == setup.players[seat].done_at) {
            solve(&match, seat, now);
            setup.players[seat].done_at = NEVER;
            first = first == NO_SEAT ? seat : first;
        }
    }
    wins->first_player_wins += match_leaders(&match) == 1;
    wins->first_to_finish_wins += match_leaders(&match) == (first == 0 ? 1U : 2U);
}

static struct wins simulate(struct setup setup)
{
    /* A solving time depends on the level and not on the cards, and three cards are far quicker
     * to deal and to solve than four. */
    struct rules rules = RULES_CLASSIC;
    rules.cards = 3;
    struct dealer dealer = dealer_of_rules(&rules);
    struct random deals = random_from_seed(2);
    struct random random = random_from_seed(1);
    struct wins wins = {0};
    for (int i = 0; i < MATCHES; i++)
        play_match(setup, (struct dealing){&dealer, &deals, SETTING_AUTO}, &random, &wins);
    wins.first_player_wins /= MATCHES / 100;
    wins.first_to_finish_wins /= MATCHES / 100;
    print_message("%s: the first player wins %d%%, the first to finish a hand %d%%\n", setup.name,
                  wins.first_player_wins, wins.first_to_finish_wins);
    return wins;
}

SWEEP(a_level_1_player_beats_a_level_5_player_in_35_matches_of_100_or_more)
{
    const struct setup setups[] = {
        {"each starts at their own level", {PLAYER(1, 1, 1), PLAYER(5, 5, 1)}, 0.7, false},
        {"the same, if the aim is no help", {PLAYER(1, 1, 1), PLAYER(5, 5, 1)}, 1, false},
        {"the same, if both are twice as slow", {PLAYER(1, 1, 2), PLAYER(5, 5, 2)}, 0.7, false},
        {"both start at level 1", {PLAYER(1, 1, 1), PLAYER(5, 1, 1)}, 0.7, false},
    };
    for (int i = 0; i < LENGTH(setups); i++) {
        struct wins wins = simulate(setups[i]);
        assert_in_range(wins.first_player_wins, 35, 65);
    }
}

TEST(on_harsher_assumptions_there_is_still_a_chance_where_there_was_none)
{
    struct wins slower = simulate((struct setup){"own levels, the weak player 25% slower",
                                                 {PLAYER(1, 1, 1.25), PLAYER(5, 5, 1)},
                                                 0.7,
                                                 false});
    struct wins slow = simulate((struct setup){
        "both start at 1 and are twice as slow", {PLAYER(1, 1, 2), PLAYER(5, 1, 2)}, 0.7, false});
    struct wins fixed = simulate(
        (struct setup){"both stay at level 1", {PLAYER(1, 1, 1), PLAYER(5, 1, 1)}, 0.7, true});
    assert_in_range(slower.first_player_wins, 20, 50);
    assert_in_range(slow.first_player_wins, 20, 50);
    assert_in_range(fixed.first_player_wins, 0, 2);
}

TEST(between_equals_finishing_first_does_not_throw_the_match_away)
{
    struct wins weak =
        simulate((struct setup){"two at level 1", {PLAYER(1, 1, 1), PLAYER(1, 1, 1)}, 0.7, false});
    struct wins strong = simulate((struct setup){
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
