/* What the tests of the records share. Each case works in a new folder of its own, and keeps its
 * state in STATE there. Every helper fails the test if the store refuses. */
#pragma once

#include <sys/types.h>

#include "records/classes.h"
#include "records/db/backup.h"
#include "records/stats.h"

#define STATE "state"
#define FIXTURES UNIT_FOLDER "/../fixtures"

int schoolroom_enter(void **state);
int schoolroom_leave(void **state);
#define cmocka_unit_test_in_room(name) \
    cmocka_unit_test_setup_teardown(name, schoolroom_enter, schoolroom_leave)

#define assert_refused(call, message, string)               \
    do {                                                    \
        assert_false(call);                                 \
        assert_int_equal((message).words, STRING_##string); \
    } while (0)

struct store *open_state(void);
struct store *reopened(struct store *store);
/* Runs the automatic backup to its end, and returns how many steps it took. */
int finish_auto_backup(struct store *store);
bool write_backup(struct store *store, const char *path, struct message *message);
bool restore_backup(struct store *store, const char *path, struct message *message);
/* Returns whether the store is saving, whether the tests run on a disk or in memory. */
bool is_saving(const struct store *store);

int64_t add_class(struct store *store, const char *name, int size);
bool import_class(struct store *store, const char *name, const struct person *people, int count,
                  struct message *message);
int64_t add_pupil(struct store *store, int64_t class_id, const char *number, const char *name);
/* The ranks are written like "1 2 3 4". */
struct played played_hand(int64_t pupil, const char *ranks, enum outcome outcome);
bool try_hand(struct store *store, int64_t pupil, struct message *message);
void play_hands(struct store *store, int64_t pupil, int count);
void play_hand(struct store *store, int64_t pupil, const char *ranks, enum outcome outcome);

/* Returns the id of the class at this place among the classes. A pupil who was made along with it,
 * or next in the same run, has the next id. */
int64_t class_at(struct store *store, int place);
/* Returns -1 if there is no such pupil. */
int hands_of(struct store *store, int64_t pupil);
/* The result is valid until the next call. */
const struct class_stats *stats_of(struct store *store, int64_t class_id);
/* Returns text like "1 Ann, 2 Bo". */
struct phrase pupils_of(struct store *store, int64_t class_id);

/* These functions work on the files directly, without the store's knowledge. */
void run_sql(const char *path, const char *sql);
void write_over(const char *path, off_t offset, const char *text);
void spoil_table(const char *path, const char *table);
void copy_file(const char *from, const char *to);
bool exists(const char *path);
/* Returns whether any file in the folder holds this text. */
bool folder_holds(const char *folder, const char *text);
/* Returns a hash of every name and byte in the folder. */
uint64_t folder_fingerprint(const char *folder);
void remove_folder(const char *folder);
/* Runs work() in a process that then dies with everything open. Returns its exit status. */
int in_child(void (*work)(void));
