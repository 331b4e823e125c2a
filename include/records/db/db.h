/* One SQLite connection, for one thread at a time. It keeps its first fault, after which every call
 * does nothing, so a run of statements needs only one check at its end. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum fault { FAULT_NONE, FAULT_FULL, FAULT_READ_ONLY, FAULT_OTHER, FAULT_DAMAGE, FAULT_NEWER };

enum fault fault_of_errno(int cause);

/* A zeroed db is closed. */
struct db {
    sqlite3 *handle;
    enum fault fault;
};

enum db_use {
    DB_LIVE,     /* shared and durable */
    DB_READER,   /* reads live records as they were at opening, and keeps no writer waiting */
    DB_DRAFT,    /* with no locks, journal or syncing, for a file that nothing relies on yet */
    DB_FILE,     /* reads the file alone, and touches nothing */
    DB_WITH_LOG, /* reads the file and its write-ahead log, and touches nothing */
    DB_MEMORY,
};

/* The file must exist, with no symbolic link in its path. Call db_close even after a failure. */
bool db_open(struct db *db, const char *path, enum db_use use);
/* Returns the fault that the connection had. */
enum fault db_close(struct db *db);
/* Notes an SQLite result code, and returns whether the connection is still free of faults. */
bool db_note(struct db *db, int result);
/* These functions note a fault and return false, so that a caller can return their result. What
 * looks like damage after a failed read is noted as FAULT_OTHER. */
bool db_fail(struct db *db, enum fault fault);
bool db_fail_as_damaged(struct db *db);

struct value {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB; 0 ends a list */
    int64_t number;
    const void *bytes;
};

#define INT(integer) ((struct value){SQLITE_INTEGER, (int64_t)(integer), NULL})
#define TEXT(text) ((struct value){SQLITE_TEXT, -1, (text)})
#define BLOB(bytes, size) ((struct value){SQLITE_BLOB, (size), (bytes)})
#define VALUES(...) ((const struct value[]){__VA_ARGS__, {0, 0, NULL}})

/* Every stored checksum is made of this step, so it must not change. */
static inline uint64_t checksum_add(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

/* Statements are prepared once and kept, so a caller never finalizes one. `values` may be NULL.
 * SQL may call seal(VALUES...), a checksum, and sound(TEST), which fails as damage unless true. */
sqlite3_stmt *db_query(struct db *db, const char *sql, const struct value *values);
bool db_next_row(struct db *db, sqlite3_stmt *rows);
bool db_run(struct db *db, const char *sql, const struct value *values);
/* Returns the first column of the first row, or 0 if there is no row. */
int64_t db_number(struct db *db, const char *sql, const struct value *values);
bool db_script(struct db *db, const char *sql);

/* Commits if `is_wanted` and no fault is noted, or else rolls back. Returns true on a commit. */
bool db_end(struct db *db, bool is_wanted);
int64_t db_size(struct db *db);
/* Puts a finished draft on the disk, set to use a write-ahead log if `is_live`. */
bool db_sync_draft(struct db *db, bool is_live);
/* Makes an empty database a copy of `from`. Any fault is noted in `to`. A draft is synced, and must
 * be opened again before it is queried. */
bool db_copy(struct db *to, const struct db *from);
/* Moves the write-ahead log into the database and truncates it. It does not wait for a reader. */
bool db_empty_log(struct db *db);
