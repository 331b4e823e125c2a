/* fill_records FOLDER HANDS [PLAYERS]: makes records of 50 classes of 100, with so many hands
 * shared among the first PLAYERS pupils, and among guests. Each hand is written by the store's own
 * code, but all in one transaction. The same call always makes the same hands. */
#include <stdio.h>

#include "base/log.h"
#include "base/parse.h"
#include "game/catalogue.h"
#include "game/levels.h"
#include "game/skills.h"
#include "records/classes.h"
#include "records/db/transaction.h"
#include "records/rows.h"

enum { PUPIL_COUNT = CLASS_MAX * CLASS_SIZE_MAX, FIRST_DATE = 1788220800 };
#define DEVICE (INT64_C(1) << 45)

static struct dealt {
    struct hand hand;
    unsigned skills;
} deals[LEVEL_COUNT + 1][CATALOGUE_MAX];
static int deal_counts[LEVEL_COUNT + 1];

static void sort_hands(void)
{
    struct levels levels = levels_of_rules(&RULES_CLASSIC);
    for (int number = 0; number < CATALOGUE_MAX; number++) {
        int level = levels_of_number(&levels, number);
        struct hand hand = catalogue_hand(RULES_CLASSIC.cards, number);
        if (level != NO_LEVEL)
            deals[level][deal_counts[level]++] =
                (struct dealt){hand, skills_of_hand(&hand, &RULES_CLASSIC)};
    }
}

static bool add_classes(struct store *store, struct message *message)
{
    for (int class = 1; class <= CLASS_MAX; class ++) {
        struct class_import list = {phrase_of("Class %d", class), CLASS_SIZE_MAX};
        struct person *people = list.people;
        for (int i = 0; i < CLASS_SIZE_MAX; i++) {
            snprintf(people[i].number, sizeof people[i].number, "%d", i + 1);
            snprintf(people[i].name, sizeof people[i].name, i % 2 ? "学生%d-%d" : "Pupil %d-%d",
                     class, i + 1);
        }
        if (!classes_import(store, &list, 1, message))
            return false;
    }
    return true;
}

/* Each pupil has a level above which most hands are missed. */
static void play(struct db *db, struct pupil *pupil, int64_t date, struct random *random)
{
    struct progress *progress = &pupil->progress;
    int level = progress_level(progress);
    const struct dealt *dealt = &deals[level][random_below(random, deal_counts[level])];
    int misses_in_ten = level > 1 + pupil->person.number[0] % LEVEL_COUNT ? 7 : 1;
    enum outcome outcome = random_below(random, 10) >= misses_in_ten ? OUTCOME_ALONE
                           : random_below(random, 2)                 ? OUTCOME_HELPED
                                                                     : OUTCOME_MISSED;
    progress->ladder = ladder_after_hand(progress->ladder, outcome == OUTCOME_ALONE);
    struct attempt attempt = {outcome, 10 * (outcome == OUTCOME_ALONE), .milliseconds = 40000};
    progress->score = min_int(progress->score + attempt.points, SCORE_MAX);
    progress->played_level = level;
    progress->taught = true;
    struct played played = {pupil->id, MODE_PRACTICE, dealt->hand, RULES_CLASSIC,
                            level,     attempt,       .date = date};
    facts_tick(db, 0, false);
    rows_write_hand(db, DEVICE, &played, dealt->skills, pupil->id == NOBODY ? NULL : progress);
}

static struct pupil *pupil_at(const struct roster *roster, int index)
{
    return &roster->classes[index / CLASS_SIZE_MAX].pupils[index % CLASS_SIZE_MAX];
}

static bool add_hands(struct db *db, const struct roster *roster, int hands, int players)
{
    struct random random = random_from_seed(24);
    struct pupil guest = {.id = NOBODY, .progress = progress_start()};
    db_script(db, "PRAGMA cache_size = -100000");
    for (int i = 0; i < hands; i++)
        play(db, i % 20 == 19 ? &guest : pupil_at(roster, random_below(&random, players)),
             FIRST_DATE + i, &random);
    for (int i = 0; i < players; i++) {
        if (pupil_at(roster, i)->progress.taught)
            rows_write_progress(db, pupil_at(roster, i)->id, &pupil_at(roster, i)->progress);
    }
    return !db->fault;
}

static bool fill(struct store *store, int hands, int players, struct message *message)
{
    struct roster roster = {0};
    if (!add_classes(store, message) || !classes_read(store, &roster, message))
        return false;
    sort_hands();
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction))
        transaction.is_good = add_hands(transaction.db, &roster, hands, players);
    roster_finish(&roster);
    while (store_auto_backup_step(store))
        continue;
    return transaction.is_good;
}

int main(int argc, char **argv)
{
    int hands = 0;
    int players = PUPIL_COUNT;
    enum repair repair;
    if (argc < 3 || argc > 4 || !parse_int(argv[2], 0, TALLY_MAX, &hands) ||
        (argc == 4 && !parse_int(argv[3], 1, PUPIL_COUNT, &players))) {
        log_error("usage: fill_records FOLDER HANDS [PLAYERS]");
        return 2;
    }
    if (store_examine(argv[1], &repair) != RECORDS_ABSENT) {
        log_error("%s has records already", argv[1]);
        return 1;
    }
    struct message message = {.words = STRING_NO_MEMORY};
    struct store *store = store_open(argv[1]);
    bool is_filled = store && fill(store, hands, players, &message);
    if (is_filled && store_health(store).saving != SAVING_IN_VAIN)
        is_filled = !saving_message(store_health(store).saving, &message);
    store_close(store);
    if (!is_filled)
        log_error("%s", message_text(&message, LANGUAGE_ENGLISH).text);
    return !is_filled;
}
