#include "records/classes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "records/contests.h"
#include "records/db/transaction.h"
#include "records/likeness.h"
#include "records/list_match.h"
#include "records/rows.h"

/* `pupils` must have room for a full class. Returns how many were read. */
static int read_pupils(struct db *db, int64_t class_id, struct pupil *pupils)
{
    static const char sql[] = "SELECT id, number, name FROM pupils WHERE class = ?"
                              " AND " SOUND(PUPIL_COLUMNS) " ORDER BY place, id";
    int count = 0;
    sqlite3_stmt *row = db_query(db, sql, VALUES(INT(class_id)));
    while (count < CLASS_SIZE_MAX && db_next_row(db, row)) {
        pupils[count] = row_pupil(db, row);
        /* A class's ids follow each other, so its animals differ, and no new list moves them. */
        if (!pupils[count].progress.animal)
            pupils[count].progress.animal =
                1 + (int)((uint64_t)(pupils[count].id - class_id - 1) % ANIMAL_COUNT);
        count++;
    }
    return count;
}

bool classes_read_from(struct db *db, struct roster *roster)
{
    sqlite3_stmt *row = db_query(db, "SELECT id, name FROM classes ORDER BY made, id", NULL);
    while (db_next_row(db, row) && roster->count < CLASS_MAX) {
        struct school_class *class = &roster->classes[roster->count];
        class->id = sqlite3_column_int64(row, 0);
        row_text(row, 1, class->name, NAME_LIMIT);
        class->pupils = malloc(CLASS_SIZE_MAX * sizeof *class->pupils);
        if (!class->pupils)
            return false;
        class->count = read_pupils(db, class->id, class->pupils);
        roster->count++;
    }
    return true;
}

bool classes_read(struct store *store, struct roster *roster, struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    roster->count = 0;
    while (transaction_next(&transaction)) {
        struct db *db = transaction.db;
        roster_finish(roster);
        transaction.is_good =
            classes_read_from(db, roster) || message_set(message, STRING_NO_MEMORY, NULL, NULL);
        facts_device_name(db, roster->device_name);
        contests_fill_roster(db, roster);
    }
    if (!transaction.is_good)
        roster_finish(roster);
    return transaction.is_good;
}

/* Copies the text, made printable and with no space at either end. */
static void tidy(char *tidied, const char *text, int limit)
{
    size_t length = strnlen(text, (size_t)limit);
    for (; length > 0 && text[0] == ' '; text++)
        length--;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    memcpy(tidied, text, length);
    tidied[length] = '\0';
    utf8_make_printable(tidied);
}

static bool tidy_class_name(char tidied[NAME_LIMIT + 1], const char *name, struct message *message)
{
    if (strlen(name) > NAME_LIMIT)
        return message_set(message, STRING_RECORDS_NAME_TOO_LONG, phrase_of_int(NAME_LIMIT).text,
                           phrase_of_int(NAME_LIMIT / 3).text);
    tidy(tidied, name, NAME_LIMIT);
    return tidied[0] || message_set(message, STRING_RECORDS_CLASS_UNNAMED, NULL, NULL);
}

static bool tidy_person(struct person *tidied, const struct person *person, struct message *message)
{
    tidy(tidied->number, person->number, NUMBER_LIMIT);
    tidy(tidied->name, person->name, NAME_LIMIT);
    return tidied->number[0] || tidied->name[0] ||
           message_set(message, STRING_RECORDS_PUPIL_UNNAMED, NULL, NULL);
}

static bool fits_a_class(int size, struct message *message)
{
    return (size >= 0 && size <= CLASS_SIZE_MAX) ||
           message_set(message, STRING_RECORDS_PUPIL_LIMIT, phrase_of_int(CLASS_SIZE_MAX).text,
                       phrase_of_int(size).text);
}

static int64_t class_named(struct db *db, const char *name)
{
    return db_number(db, "SELECT id FROM classes WHERE name = ?", VALUES(TEXT(name)));
}

/* Makes the class if *id is NOBODY, and otherwise renames it. */
static bool put_class(struct store *store, int64_t *id, const char *name, struct message *message)
{
    int64_t namesake = class_named(store->db, name);
    if (namesake && namesake != *id)
        return message_set(message, STRING_RECORDS_CLASS_TAKEN, name, NULL);
    if (!*id && db_number(store->db, "SELECT count(*) FROM classes", NULL) >= CLASS_MAX)
        return message_set(message, STRING_RECORDS_CLASS_LIMIT, phrase_of_int(CLASS_MAX).text,
                           NULL);
    *id = *id ? *id : store->next_id++;
    return facts_put_query(store->db, TABLE_CLASSES,
                           "SELECT ?1, " NOW ", ifnull(max(made), " NOW "), ?2, ifnull(exports, 0),"
                           " ifnull(export_date, 0) FROM classes WHERE id = ?1",
                           VALUES(INT(*id), TEXT(name)));
}

static bool put_pupil(struct db *db, int64_t id, int64_t class_id, int64_t place,
                      const struct person *person)
{
    return facts_put_query(
        db, TABLE_PUPILS, "SELECT ?, " NOW ", ?, ?, ?, ?",
        VALUES(INT(id), INT(class_id), INT(place), TEXT(person->number), TEXT(person->name)));
}

bool classes_add(struct store *store, const char *name, int size, int64_t *id,
                 struct message *message)
{
    char tidied[NAME_LIMIT + 1];
    if (!tidy_class_name(tidied, name, message) || !fits_a_class(size, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction)) {
        *id = NOBODY;
        transaction.is_good = put_class(store, id, tidied, message);
        for (int place = 0; place < size && transaction.is_good; place++) {
            struct person person = {0};
            snprintf(person.number, sizeof person.number, "%d", place + 1);
            put_pupil(store->db, store->next_id++, *id, place, &person);
        }
    }
    return transaction.is_good;
}

bool classes_rename(struct store *store, int64_t id, const char *name, struct message *message)
{
    char tidied[NAME_LIMIT + 1];
    if (!tidy_class_name(tidied, name, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good =
            transaction_finds_class(&transaction, id) && put_class(store, &id, tidied, message);
    return transaction.is_good;
}

bool classes_name_device(struct store *store, const char *name, struct message *message)
{
    char tidied[NAME_LIMIT + 1];
    tidy(tidied, name, NAME_LIMIT);
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good = rows_write_field(transaction.db, NOBODY, "device_name", TEXT(tidied));
    return transaction.is_good;
}

/* The owner may keep their number, even if a list gave the same number to another pupil too. */
static bool is_number_free(struct db *db, int64_t class_id, const char *number, int64_t owner,
                           struct message *message)
{
    bool is_taken = false;
    sqlite3_stmt *row =
        db_query(db, "SELECT id, number FROM pupils WHERE class = ?", VALUES(INT(class_id)));
    for (char other[NUMBER_LIMIT + 1]; db_next_row(db, row);) {
        row_text(row, 1, other, NUMBER_LIMIT);
        if (numbers_are_same(number, other) && sqlite3_column_int64(row, 0) == owner)
            return true;
        is_taken = is_taken || numbers_are_same(number, other);
    }
    return !is_taken || message_set(message, STRING_RECORDS_NUMBER_TAKEN, number, NULL);
}

/* Adds the pupil at the end of the class, or else changes them where they are. */
static bool save_pupil(struct store *store, int64_t class_id, int64_t id,
                       const struct person *person, struct message *message)
{
    struct person tidied;
    if (!tidy_person(&tidied, person, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction)) {
        struct db *db = transaction.db;
        const struct value *ids = VALUES(INT(id), INT(class_id));
        int64_t class =
            db_number(db, "SELECT ifnull(max(class), ?2) FROM pupils WHERE id = ?1", ids);
        int64_t place = db_number(
            db, "SELECT max(place + (id != ?1)) FROM pupils WHERE id = ?1 OR class = ?2", ids);
        int others = (int)db_number(db, "SELECT count(*) FROM pupils WHERE class = ?2", ids);
        transaction.is_good = (class_id ? transaction_finds_class(&transaction, class_id)
                                        : transaction_finds_pupil(&transaction, id)) &&
                              fits_a_class(others + 1, message) &&
                              is_number_free(db, class, tidied.number, id, message) &&
                              put_pupil(db, id, class, place, &tidied);
    }
    return transaction.is_good;
}

bool classes_add_pupil(struct store *store, int64_t class_id, const struct person *person,
                       int64_t *id, struct message *message)
{
    *id = store->next_id++;
    return save_pupil(store, class_id, *id, person, message);
}

bool classes_rename_pupil(struct store *store, int64_t id, const struct person *person,
                          struct message *message)
{
    return save_pupil(store, NOBODY, id, person, message);
}

/* Among several classes, the message for one that is too big names it. */
static bool import(struct store *store, const struct class_import *list, bool is_of_several,
                   struct message *message)
{
    struct db *db = store->db;
    char name[NAME_LIMIT + 1];
    struct person people[CLASS_SIZE_MAX];
    int count = list->count;
    if (!tidy_class_name(name, list->name.text, message) || !fits_a_class(count, message))
        return false;
    for (int i = 0; i < count; i++) {
        if (!tidy_person(&people[i], &list->people[i], message))
            return false;
    }
    int64_t id = class_named(db, name);
    if (!id && !put_class(store, &id, name, message))
        return false;
    struct pupil pupils[CLASS_SIZE_MAX];
    struct school_class class = {.count = read_pupils(db, id, pupils), .pupils = pupils};
    struct list_match match = list_match_plan(&class, people, count);
    if (!fits_a_class(count + match.left_out, message))
        return is_of_several && message_set(message, STRING_LIST_CLASS_TOO_BIG, name,
                                            phrase_of_int(CLASS_SIZE_MAX).text);
    for (int place = 0; place < count; place++) {
        int found = match.pupil_of[place];
        struct pupil pupil = found == NEWCOMER ? (struct pupil){store->next_id++} : pupils[found];
        /* A number or name that the list leaves empty stays as it was. */
        if (people[place].number[0])
            memcpy(pupil.person.number, people[place].number, sizeof pupil.person.number);
        if (people[place].name[0])
            memcpy(pupil.person.name, people[place].name, sizeof pupil.person.name);
        put_pupil(db, pupil.id, id, place, &pupil.person);
    }
    for (int pupil = 0; pupil < class.count; pupil++) {
        /* A pupil who is no longer listed gives up a number that the list has given to another. */
        struct person *person = &pupils[pupil].person;
        for (int i = 0; i < count && person->name[0]; i++) {
            if (numbers_are_same(people[i].number, person->number))
                person->number[0] = '\0';
        }
        if (!match.is_listed[pupil])
            put_pupil(db, pupils[pupil].id, id, count + pupil, person);
    }
    return true;
}

bool classes_import(struct store *store, const struct class_import *lists, int count,
                    struct message *message)
{
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction)) {
        transaction.is_good = true;
        for (int i = 0; i < count && transaction.is_good; i++)
            transaction.is_good = import(store, &lists[i], count > 1, message);
    }
    return transaction.is_good;
}
