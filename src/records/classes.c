#include "records/classes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "records/db/transaction.h"
#include "records/likeness.h"
#include "records/list_match.h"
#include "records/rows.h"

/* `pupils` must have room for a full class. Returns how many were read. */
static int read_pupils(struct db *db, int64_t class_id, struct pupil *pupils)
{
    int count = 0;
    sqlite3_stmt *row =
        db_query(db, "SELECT id, number, name FROM pupils WHERE class = ? ORDER BY place, id",
                 VALUES(INT(class_id)));
    while (count < CLASS_SIZE_MAX && db_next_row(db, row))
        pupils[count++] = row_pupil(db, row);
    return count;
}

static bool read_roster(struct db *db, struct roster *roster, struct message *message)
{
    roster_finish(roster);
    sqlite3_stmt *row = db_query(db, "SELECT id, name FROM classes ORDER BY made, id", NULL);
    while (roster->count < CLASS_MAX && db_next_row(db, row)) {
        struct school_class *class = &roster->classes[roster->count++];
        class->id = sqlite3_column_int64(row, 0);
        row_text(row, 1, class->name, NAME_LIMIT);
        class->pupils = malloc(CLASS_SIZE_MAX * sizeof *class->pupils);
        if (!class->pupils)
            return message_set(message, STRING_NO_MEMORY, NULL, NULL);
        class->count = read_pupils(db, class->id, class->pupils);
    }
    return true;
}

bool classes_read(struct store *store, struct roster *roster, struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    roster->count = 0;
    while (transaction_next(&transaction))
        transaction.is_good = read_roster(transaction.db, roster, message);
    if (transaction.is_good)
        store->callers_edition = store->edition;
    else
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

static bool is_name_free(struct db *db, const char *name, int64_t owner, struct message *message)
{
    int64_t found = class_named(db, name);
    return !found || found == owner || message_set(message, STRING_RECORDS_CLASS_TAKEN, name, NULL);
}

static bool insert_class(struct store *store, const char *name, int64_t *id,
                         struct message *message)
{
    if (db_number(store->db, "SELECT count(*) FROM classes", NULL) >= CLASS_MAX)
        return message_set(message, STRING_RECORDS_CLASS_LIMIT, phrase_of_int(CLASS_MAX).text,
                           NULL);
    *id = store->next_id++;
    return facts_put_query(store->db, TABLE_CLASSES, "SELECT ?, " NOW ", " NOW ", ?, 0, 0",
                           VALUES(INT(*id), TEXT(name)));
}

static int64_t insert_pupil(struct store *store, int64_t class_id, int64_t place,
                            const struct person *person)
{
    int64_t id = store->next_id++;
    facts_put_query(
        store->db, TABLE_PUPILS, "SELECT ?, " NOW ", ?, ?, ?, ?",
        VALUES(INT(id), INT(class_id), INT(place), TEXT(person->number), TEXT(person->name)));
    return id;
}

static bool add_class(struct store *store, const char *name, int size, int64_t *id,
                      struct message *message)
{
    struct db *db = store->db;
    if (!is_name_free(db, name, NOBODY, message) || !insert_class(store, name, id, message))
        return false;
    for (int place = 0; place < size; place++) {
        struct person person = {0};
        snprintf(person.number, sizeof person.number, "%d", place + 1);
        insert_pupil(store, *id, place, &person);
    }
    return true;
}

bool classes_add(struct store *store, const char *name, int size, int64_t *id,
                 struct message *message)
{
    char tidied[NAME_LIMIT + 1];
    if (!tidy_class_name(tidied, name, message) || !fits_a_class(size, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good = add_class(store, tidied, size, id, message);
    return transaction.is_good;
}

bool classes_rename(struct store *store, int64_t id, const char *name, struct message *message)
{
    char tidied[NAME_LIMIT + 1];
    if (!tidy_class_name(tidied, name, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good = transaction_finds_class(&transaction, id) &&
                              is_name_free(transaction.db, tidied, id, message) &&
                              facts_put_query(transaction.db, TABLE_CLASSES,
                                              "SELECT id, " NOW ", made, ?, exports, export_date"
                                              " FROM classes WHERE id = ?",
                                              VALUES(TEXT(tidied), INT(id)));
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

static bool add_pupil(struct store *store, int64_t class_id, const struct person *person,
                      int64_t *id, struct message *message)
{
    struct db *db = store->db;
    const struct value *class = VALUES(INT(class_id));
    int size = (int)db_number(db, "SELECT count(*) FROM pupils WHERE class = ?", class);
    if (!fits_a_class(size + 1, message) ||
        !is_number_free(db, class_id, person->number, NOBODY, message))
        return false;
    int64_t place = db_number(db, "SELECT max(place) + 1 FROM pupils WHERE class = ?", class);
    *id = insert_pupil(store, class_id, place, person);
    return true;
}

bool classes_add_pupil(struct store *store, int64_t class_id, const struct person *person,
                       int64_t *id, struct message *message)
{
    struct person tidied;
    if (!tidy_person(&tidied, person, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good = transaction_finds_class(&transaction, class_id) &&
                              add_pupil(store, class_id, &tidied, id, message);
    return transaction.is_good;
}

static bool rename_pupil(struct db *db, int64_t id, const struct person *person,
                         struct message *message)
{
    int64_t class_id = db_number(db, "SELECT class FROM pupils WHERE id = ?", VALUES(INT(id)));
    return is_number_free(db, class_id, person->number, id, message) &&
           facts_put_query(db, TABLE_PUPILS,
                           "SELECT id, " NOW ", class, place, ?, ? FROM pupils WHERE id = ?",
                           VALUES(TEXT(person->number), TEXT(person->name), INT(id)));
}

bool classes_rename_pupil(struct store *store, int64_t id, const struct person *person,
                          struct message *message)
{
    struct person tidied;
    if (!tidy_person(&tidied, person, message))
        return false;
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good = transaction_finds_pupil(&transaction, id) &&
                              rename_pupil(transaction.db, id, &tidied, message);
    return transaction.is_good;
}

/* A number or name that the list leaves empty stays as it was. */
static void place_pupil(struct db *db, int64_t id, int place, const struct person *person,
                        bool loses_number)
{
    facts_put_query(
        db, TABLE_PUPILS,
        "SELECT id, " NOW ", class, ?1, iif(?5, '', iif(?2 = '', number, ?2)),"
        " iif(?3 = '', name, ?3) FROM pupils WHERE id = ?4 AND " SOUND(PUPIL_COLUMNS),
        VALUES(INT(place), TEXT(person->number), TEXT(person->name), INT(id), INT(loses_number)));
}

/* A pupil who is no longer listed gives up a number that the list has given to another. */
static void leave_out(struct db *db, const struct pupil *pupil, int place,
                      const struct person *people, int count)
{
    bool loses_number = false;
    for (int i = 0; i < count && pupil->person.name[0]; i++)
        loses_number |= numbers_are_same(people[i].number, pupil->person.number);
    place_pupil(db, pupil->id, place, &pupil->person, loses_number);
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
    if (!id && !insert_class(store, name, &id, message))
        return false;
    struct pupil pupils[CLASS_SIZE_MAX];
    struct school_class class = {.count = read_pupils(db, id, pupils), .pupils = pupils};
    struct list_match match = list_match_plan(&class, people, count);
    if (!fits_a_class(count + match.left_out, message))
        return is_of_several && message_set(message, STRING_LIST_CLASS_TOO_BIG, name,
                                            phrase_of_int(CLASS_SIZE_MAX).text);
    for (int place = 0; place < count; place++) {
        int pupil = match.pupil_of[place];
        if (pupil == NEWCOMER)
            insert_pupil(store, id, place, &people[place]);
        else
            place_pupil(db, pupils[pupil].id, place, &people[place], false);
    }
    for (int pupil = 0; pupil < class.count; pupil++) {
        if (!match.is_listed[pupil])
            leave_out(db, &pupils[pupil], count + pupil, people, count);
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
