/* Whole games between a child who calculates and one who tries to win without it. */
#include "unit.h"

#include "base/util.h"
#include "bots.h"
#include "modes/solo.h"

enum { GAMES = 60, LEVEL = 2 };
static const int64_t step = 250 * MILLISECOND;
static const int64_t longest_match = 3600 * SECOND;

static const struct {
    const char *name;
    struct rules rules;
} rule_sets[] = {{"classic", {4, 13, 4, .target = 24}},
                 {"add-sub", {4, 13, 2, .target = 24}},
                 {"three cards", {3, 13, 4, .target = 24}}};

struct sitter {
    struct match *match;
    int seat;
    int64_t now;
};

/* The screen offers a seat no control but the buzzer while its cards are frozen. */
static void press_at_table(void *data, int verb, int argument)
{
    struct sitter *sitter = data;
    const struct seat *seat = &sitter->match->seats[sitter->seat];
    bool may_buzz = sitter->match->game->has_buzzer && !seat->locked_out;
    if (verb == VERB_BUZZ ? may_buzz : !seat->play.frozen)
        match_act(sitter->match, (struct action){verb, argument, sitter->seat, sitter->now},
                  sitter->now);
}

/* Returns whether the second seat has won. */
static bool play_match(const struct match_game *game, enum habit habit, struct dealing dealing)
{
    struct match match = {game, dealing, 2, 20 * SECOND};
    struct bot bots[] = {{CALCULATES, LEVEL, .dealt_at = NEVER}, {habit, LEVEL, .dealt_at = NEVER}};
    match_init(&match);
    match.seats[0].joined = match.seats[1].joined = true;
    match.seats[0].level = LEVEL;
    match_begin(&match, 0);
    for (int64_t now = 0; match.phase != PHASE_RESULTS; match_advance(&match, now += step)) {
        assert_true(now < longest_match);
        for (int seat = 0; seat < 2 && match.phase < PHASE_SHOWING; seat++)
            bot_act(&bots[seat],
                    &(struct bot_view){&match.seats[seat].play,
                                       game == &race_game ? &match.seats[1 - seat].play : NULL,
                                       game->hands == 0, game->has_buzzer, 0, press_at_table,
                                       &(struct sitter){&match, seat, now}},
                    now, dealing.random);
    }
    return match_leaders(&match) == 2;
}

static void play_at_table(const struct match_game *game, const char *name)
{
    int worst = 0;
    for (int i = 0; i < LENGTH(rule_sets); i++) {
        struct dealer dealer = dealer_of_rules(&rule_sets[i].rules);
        struct random random = random_from_seed(1);
        for (enum habit habit = GUESSES; habit < HABIT_COUNT; habit++) {
            bool needs_hints = habit >= FOLLOWS_HINTS && habit <= ASKS_THE_ORACLE;
            if ((needs_hints && game->hands > 0) || (habit == CALLS_NO_WAY && !game->has_buzzer))
                continue;
            int wins = 0;
            for (int played = 0; played < GAMES; played++)
                wins += play_match(game, habit, (struct dealing){&dealer, &random, SETTING_AUTO});
            print_message("%s, %s: one who %s wins %d%%\n", name, rule_sets[i].name,
                          habit_names[habit], 100 * wins / GAMES);
            worst = max_int(worst, 100 * wins / GAMES);
        }
    }
    assert_in_range(worst, 0, 25);
}

TEST(no_trick_wins_a_race)
{
    play_at_table(&race_game, "Race");
}

SWEEP(no_trick_wins_fair)
{
    play_at_table(&fair_game, "Fair");
}

TEST(no_trick_wins_buzzer)
{
    play_at_table(&buzzer_game, "Buzzer");
}

struct sprinter {
    struct solo solo;
    struct progress progress;
    int64_t now;
};

static void press_in_sprint(void *data, int verb, int argument)
{
    struct sprinter *sprinter = data;
    solo_act(&sprinter->solo, &sprinter->progress, (struct action){verb, argument}, sprinter->now);
    solo_advance(&sprinter->solo, &sprinter->progress, sprinter->now);
}

/* Returns the hands of all the sprints together. */
static int sprint(enum habit habit, struct dealing dealing, bool deals_any)
{
    int solved = 0;
    for (int played = 0; played < GAMES; played++) {
        struct sprinter own = {{MODE_SPRINT, dealing, deals_any}, progress_start()};
        struct bot bot = {habit, LEVEL, .dealt_at = NEVER};
        for (solo_start(&own.solo, &own.progress, 0); own.now < own.solo.end; own.now += step) {
            solo_advance(&own.solo, &own.progress, own.now);
            bot_act(&bot,
                    &(struct bot_view){&own.solo.play, NULL, true, deals_any, VERB_NEW_CARDS,
                                       press_in_sprint, &own},
                    own.now, dealing.random);
        }
        solved += own.solo.solved;
    }
    return solved;
}

SWEEP(no_trick_makes_a_better_sprint)
{
    int beaten = 0;
    for (int i = 0; i < 2 * LENGTH(rule_sets); i++) {
        struct dealer dealer = dealer_of_rules(&rule_sets[i / 2].rules);
        struct random random = random_from_seed(1);
        struct dealing dealing = {&dealer, &random, SETTING_AUTO};
        int honest = sprint(CALCULATES, dealing, i % 2);
        for (enum habit habit = GUESSES; habit <= CALLS_NO_WAY; habit++) {
            int solved = sprint(habit, dealing, i % 2);
            print_message("Sprint, %s%s: one who %s has %.1f hands, against %.1f\n",
                          rule_sets[i / 2].name, i % 2 ? ", any hand" : "", habit_names[habit],
                          (double)solved / GAMES, (double)honest / GAMES);
            beaten += solved >= honest;
        }
    }
    assert_int_equal(beaten, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_trick_wins_a_race),
        cmocka_unit_test(no_trick_wins_fair),
        cmocka_unit_test(no_trick_wins_buzzer),
        cmocka_unit_test(no_trick_makes_a_better_sprint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
