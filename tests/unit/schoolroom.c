#include "schoolroom.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "unit.h"

static char room[16];

int schoolroom_enter(void **state)
{
    (void)state;
    snprintf(room, sizeof room, "room-XXXXXX");
    return mkdtemp(room) ? chdir(room) : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void remove_folder(const char *folder)
{
    chmod(folder, 0700);
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

int schoolroom_leave(void **state)
{
    (void)state;
    int result = chdir("..");
    remove_folder(room);
    return result;
}

struct store *open_state(void)
{
    struct store *store = store_open(STATE);
    assert_non_null(store);
    return store;
}

struct store *reopened(struct store *store)
{
    store_close(store);
    return open_state();
}

int finish_auto_backup(struct store *store)
{
    int pieces = 0;
    while (store_auto_backup_step(store))
        assert_true(++pieces < 10000);
    return pieces;
}

bool write_backup(struct store *store, const char *path, struct message *message)
{
    struct backup_source *source = backup_begin(store, message);
    bool is_written = source && backup_write(source, path, message);
    backup_end(source);
    return is_written;
}

bool restore_backup(struct store *store, const char *path, struct message *message)
{
    struct fetched_backup *fetched = backup_fetch(path, STATE, message);
    bool is_restored = fetched && backup_restore(store, fetched, message);
    backup_discard(fetched);
    return is_restored;
}

bool is_saving(const struct store *store)
{
    return store_health(store).saving == SAVING || store_health(store).saving == SAVING_IN_VAIN;
}

int64_t add_class(struct store *store, const char *name, int size)
{
    int64_t id = 0;
    assert_true(classes_add(store, name, size, &id, &(struct message){0}));
    return id;
}

bool import_class(struct store *store, const char *name, const struct person *people, int count,
                  struct message *message)
{
    struct class_import list = {phrase_of("%s", name), count};
    memcpy(list.people, people, (size_t)count * sizeof *people);
    return classes_import(store, &list, 1, message);
}

int64_t add_pupil(struct store *store, int64_t class_id, const char *number, const char *name)
{
    int64_t id = 0;
    struct person person;
    snprintf(person.number, sizeof person.number, "%s", number);
    snprintf(person.name, sizeof person.name, "%s", name);
    assert_true(classes_add_pupil(store, class_id, &person, &id, &(struct message){0}));
    return id;
}

struct played played_hand(int64_t pupil, const char *ranks, enum outcome outcome)
{
    int read[HAND_MAX];
    int count = 0;
    for (char *rest; *ranks; ranks = rest)
        read[count++] = (int)strtol(ranks, &rest, 10);
    struct played played = {pupil, MODE_PRACTICE, hand_of_ranks(read, count), RULES_CLASSIC,
                            1,     {outcome}};
    played.rules.fractions = true;
    return played;
}

bool try_hand(struct store *store, int64_t pupil, struct message *message)
{
    struct played played = played_hand(pupil, "1 3 8", OUTCOME_ALONE);
    struct progress progress = progress_start();
    return records_add_hand(store, &played, &progress, message);
}

void play_hands(struct store *store, int64_t pupil, int count)
{
    for (int i = 0; i < count; i++)
        assert_true(try_hand(store, pupil, &(struct message){0}));
}

void play_hand(struct store *store, int64_t pupil, const char *ranks, enum outcome outcome)
{
    struct played played = played_hand(pupil, ranks, outcome);
    struct progress progress = progress_start();
    assert_true(records_add_hand(store, &played, &progress, &(struct message){0}));
}

int64_t class_at(struct store *store, int place)
{
    struct roster roster = {0};
    assert_true(classes_read(store, &roster, &(struct message){0}) && place < roster.count);
    int64_t id = roster.classes[place].id;
    roster_finish(&roster);
    return id;
}

int hands_of(struct store *store, int64_t pupil)
{
    struct message message;
    struct history history;
    int guests;
    if (pupil == NOBODY) {
        assert_true(stats_of_guests(store, &guests, &message));
        return guests;
    }
    if (stats_of_pupil(store, pupil, &history, &message))
        return history.hands;
    assert_int_equal(message.words, STRING_RECORDS_GONE);
    return -1;
}

const struct class_stats *stats_of(struct store *store, int64_t class_id)
{
    static struct class_stats stats;
    assert_true(stats_of_class(store, class_id, &stats, &(struct message){0}));
    return &stats;
}

struct phrase pupils_of(struct store *store, int64_t class_id)
{
    struct roster roster = {0};
    struct phrase list = {""};
    assert_true(classes_read(store, &roster, &(struct message){0}));
    const struct school_class *class = roster_class(&roster, class_id);
    for (int i = 0; class && i < class->count; i++) {
        const struct person *person = &class->pupils[i].person;
        phrase_append(&list, "%s%s%s%s", i ? ", " : "", person->number, person->name[0] ? " " : "",
                      person->name);
    }
    roster_finish(&roster);
    return list;
}

void run_sql(const char *path, const char *sql)
{
    sqlite3 *db;
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

void write_over(const char *path, off_t offset, const char *text)
{
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    assert_int_equal(pwrite(file, text, strlen(text), offset), strlen(text));
    close(file);
}

void spoil_table(const char *path, const char *table)
{
    sqlite3 *db;
    sqlite3_stmt *row;
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    sqlite3_prepare_v2(db,
                       "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size"
                       " WHERE name = ?",
                       -1, &row, NULL);
    sqlite3_bind_text(row, 1, table, -1, NULL);
    assert_int_equal(sqlite3_step(row), SQLITE_ROW);
    off_t offset = sqlite3_column_int64(row, 0);
    sqlite3_finalize(row);
    sqlite3_close(db);
    write_over(path, offset, "not a page");
}

static char *read_whole(const char *path, size_t *size)
{
    struct stat status;
    int file = open(path, O_RDONLY);
    assert_int_equal(fstat(file, &status), 0);
    *size = (size_t)status.st_size;
    char *bytes = malloc(*size + 1);
    assert_int_equal(read(file, bytes, *size), *size);
    close(file);
    return bytes;
}

void copy_file(const char *from, const char *to)
{
    size_t size;
    char *bytes = read_whole(from, &size);
    int file = open(to, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    assert_int_equal(write(file, bytes, size), size);
    close(file);
    free(bytes);
}

bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static uint64_t hashed(uint64_t hash, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = hash * 1000003 + (unsigned char)bytes[i];
    return hash;
}

/* Adds up the files' hashes or, if given a text, counts the files that hold it. */
static uint64_t read_folder(const char *folder, const char *text)
{
    uint64_t expression = 0;
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, NULL);
    assert_true(count >= 0);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[0] != '.') {
            size_t size;
            char *bytes = read_whole(phrase_of("%s/%s", folder, name).text, &size);
            expression += text ? memmem(bytes, size, text, strlen(text)) != NULL
                               : hashed(hashed(0, name, strlen(name)), bytes, size);
            free(bytes);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return expression;
}

bool folder_holds(const char *folder, const char *text)
{
    return read_folder(folder, text) > 0;
}

uint64_t folder_fingerprint(const char *folder)
{
    return read_folder(folder, NULL);
}

int in_child(void (*work)(void))
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1); /* or the child would go on to the next case */
        work();
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}
