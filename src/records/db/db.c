#include "records/db/db.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { BUSY_MILLISECONDS = 5000, VALUE_BYTES_MAX = 1 << 20 };

enum fault fault_of_errno(int cause)
{
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
        return FAULT_FULL;
    return cause == EROFS || cause == EACCES || cause == EPERM ? FAULT_READ_ONLY : FAULT_OTHER;
}

bool db_fail(struct db *db, enum fault fault)
{
    if (!db->fault)
        db->fault = fault;
    return false;
}

/* Returns the errno of the latest failure on the database or its log. */
static int latest_errno(sqlite3 *handle)
{
    int cause = 0;
    sqlite3_file *log = NULL;
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    if (log && log->pMethods)
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    if (cause == 0)
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause;
}

bool db_fail_as_damaged(struct db *db)
{
    /* SQLite reports a read that failed with EIO or ENXIO as corruption. */
    int cause = db->fault ? 0 : latest_errno(db->handle);
    return db_fail(db, cause == EIO || cause == ENXIO ? FAULT_OTHER : FAULT_DAMAGE);
}

bool db_note(struct db *db, int result)
{
    int cause = 0;
    switch (result & 0xFF) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return !db->fault;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG: /* nothing that the game writes is so long */
        return db_fail_as_damaged(db);
    case SQLITE_FULL:
        return db_fail(db, FAULT_FULL);
    case SQLITE_READONLY:
        return db_fail(db, FAULT_READ_ONLY);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        cause = sqlite3_system_errno(db->handle);
        return db_fail(db, fault_of_errno(cause ? cause : latest_errno(db->handle)));
    default:
        return db_fail(db, FAULT_OTHER);
    }
}

static void write_uri(char *uri, const char *path, const char *query)
{
    uri += sprintf(uri, "file:");
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++)
        uri += isalnum(*byte) ? sprintf(uri, "%c", *byte) : sprintf(uri, "%%%02X", *byte);
    sprintf(uri, "?%s", query);
}

/* This checksum of the values and their types is part of the stored format. */
static void seal(sqlite3_context *context, int count, sqlite3_value **values)
{
    uint64_t hash = 24;
    for (int i = 0; i < count; i++) {
        int type = sqlite3_value_type(values[i]);
        const unsigned char *bytes = type == SQLITE_INTEGER ? NULL : sqlite3_value_blob(values[i]);
        int64_t number = bytes ? sqlite3_value_bytes(values[i]) : sqlite3_value_int64(values[i]);
        hash = checksum_add(hash + (uint64_t)type, (uint64_t)number);
        for (int at = 0; bytes && at < number; at++)
            hash = checksum_add(hash, bytes[at]);
    }
    sqlite3_result_int64(context, (int64_t)(checksum_add(hash, 0) >> 33));
}

static void sound(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    if (sqlite3_value_int(values[0]))
        sqlite3_result_int(context, 1);
    else
        sqlite3_result_error_code(context, SQLITE_CORRUPT);
}

bool db_open(struct db *db, const char *path, enum db_use use)
{
    static const struct {
        int flags;
        const char *query, *script;
    } uses[] = {
        [DB_LIVE] = {SQLITE_OPEN_READWRITE, "",
                     "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                     "PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 2097152"},
        [DB_READER] = {SQLITE_OPEN_READONLY, "", "BEGIN; PRAGMA user_version"},
        [DB_DRAFT] = {SQLITE_OPEN_READWRITE, "vfs=unix-none",
                      "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"},
        /* With locks, SQLite would close a file on a hung stick under a mutex of the process. */
        [DB_FILE] = {SQLITE_OPEN_READONLY, "vfs=unix-none&immutable=1", ""},
        /* In exclusive mode the log's index is kept in memory, so no side file is needed. */
        [DB_WITH_LOG] = {SQLITE_OPEN_READONLY, "vfs=unix-none", "PRAGMA locking_mode = EXCLUSIVE"},
        [DB_MEMORY] = {SQLITE_OPEN_READWRITE, "mode=memory", ""},
    };
    char uri[3 * PATH_MAX + 32];
    write_uri(uri, path, uses[use].query);
    *db = (struct db){0};
    int flags = uses[use].flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOFOLLOW | SQLITE_OPEN_NOMUTEX;
    if (!db_note(db, sqlite3_open_v2(uri, &db->handle, flags, NULL)))
        return false;
    if (use == DB_LIVE && sqlite3_db_readonly(db->handle, "main"))
        return db_fail(db, FAULT_READ_ONLY);

    sqlite3_busy_timeout(db->handle, BUSY_MILLISECONDS);
    sqlite3_limit(db->handle, SQLITE_LIMIT_LENGTH, VALUE_BYTES_MAX);

    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    int kind = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;
    db_note(db, sqlite3_create_function(db->handle, "seal", -1, kind, NULL, seal, NULL, NULL));
    db_note(db, sqlite3_create_function(db->handle, "sound", 1, kind, NULL, sound, NULL, NULL));
    db_script(db, "PRAGMA cell_size_check = ON; PRAGMA secure_delete = ON;"
                  "PRAGMA temp_store = MEMORY");
    db_script(db, uses[use].script);
    /* This reads the header, but a fault in that is left for the first query to name. */
    sqlite3_exec(db->handle, "PRAGMA cache_size = -256", NULL, NULL, NULL);
    /* Defensive mode comes last, since it forbids turning the journal off. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    return !db->fault;
}

enum fault db_close(struct db *db)
{
    enum fault fault = db->fault;
    for (sqlite3_stmt *kept; db->handle && (kept = sqlite3_next_stmt(db->handle, NULL));)
        sqlite3_finalize(kept);
    sqlite3_close(db->handle);
    *db = (struct db){0};
    return fault;
}

static sqlite3_stmt *prepared(struct db *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    while ((statement = sqlite3_next_stmt(db->handle, statement))) {
        if (strcmp(sqlite3_sql(statement), sql) == 0) {
            sqlite3_reset(statement);
            return statement;
        }
    }
    db_note(db, sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL));
    return statement;
}

static int bind(sqlite3_stmt *statement, int place, const struct value *value)
{
    if (value->type == SQLITE_INTEGER)
        return sqlite3_bind_int64(statement, place, value->number);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own macro */
    sqlite3_destructor_type copy = SQLITE_TRANSIENT;
    if (value->type == SQLITE_TEXT)
        return sqlite3_bind_text(statement, place, value->bytes, -1, copy);
    return sqlite3_bind_blob(statement, place, value->bytes, (int)value->number, copy);
}

sqlite3_stmt *db_query(struct db *db, const char *sql, const struct value *values)
{
    sqlite3_stmt *statement = db->fault ? NULL : prepared(db, sql);
    for (int i = 0; values && values[i].type && i < sqlite3_bind_parameter_count(statement); i++)
        db_note(db, bind(statement, i + 1, &values[i]));
    return statement;
}

bool db_next_row(struct db *db, sqlite3_stmt *rows)
{
    if (db->fault)
        return false;
    int result = sqlite3_step(rows);
    db_note(db, result);
    return result == SQLITE_ROW;
}

bool db_run(struct db *db, const char *sql, const struct value *values)
{
    db_number(db, sql, values);
    return !db->fault;
}

int64_t db_number(struct db *db, const char *sql, const struct value *values)
{
    sqlite3_stmt *rows = db_query(db, sql, values);
    int64_t number = db_next_row(db, rows) ? sqlite3_column_int64(rows, 0) : 0;
    db_note(db, sqlite3_reset(rows));
    return number;
}

bool db_script(struct db *db, const char *sql)
{
    return !db->fault && db_note(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

bool db_end(struct db *db, bool is_wanted)
{
    if (!db->handle)
        return false;
    for (sqlite3_stmt *kept = NULL; (kept = sqlite3_next_stmt(db->handle, kept));)
        sqlite3_reset(kept);
    if (is_wanted && db_script(db, "COMMIT"))
        return true;
    sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

int64_t db_size(struct db *db)
{
    return db_number(db, "PRAGMA page_count", NULL) * db_number(db, "PRAGMA page_size", NULL);
}

bool db_sync_draft(struct db *db, bool is_live)
{
    /* These two bytes of SQLite's header give the kind of journal. Changing them by a pragma would
     * make a journal, which is one more file to go astray in a power cut. */
    enum { JOURNAL_KIND_OFFSET = 18 };
    sqlite3_file *file = NULL;
    if (!db->fault)
        sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (!file || !file->pMethods)
        return !db->fault;
    const char *kind = is_live ? "\2\2" : "\1\1";
    return db_note(db, file->pMethods->xWrite(file, kind, 2, JOURNAL_KIND_OFFSET)) &&
           db_note(db, file->pMethods->xSync(file, SQLITE_SYNC_NORMAL));
}

bool db_copy(struct db *to, const struct db *from)
{
    if (to->fault)
        return false;
    sqlite3_backup *copy = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    db_note(to, copy ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR);
    sqlite3_backup_finish(copy);
    return db_sync_draft(to, false);
}

bool db_empty_log(struct db *db)
{
    sqlite3_busy_timeout(db->handle, 0);
    int result =
        sqlite3_wal_checkpoint_v2(db->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(db->handle, BUSY_MILLISECONDS);
    return result == SQLITE_OK;
}
