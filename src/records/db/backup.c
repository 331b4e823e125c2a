/* A backup is a copy of the database with the small files in its `files` table. */
#include "records/db/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/new_file.h"
#include "records/db/connection.h"
#include "records/db/repair.h"

struct backup_source {
    struct db db;
    ssize_t sizes[SMALL_FILE_COUNT]; /* 0 for a file that the device lacks */
    char contents[SMALL_FILE_COUNT][SMALL_FILE_LIMIT + 1];
};

static bool read_small_file(struct backup_source *source, struct folder *folder, int index,
                            struct message *message)
{
    const char *name = small_files[index].name;
    int file = folder_open_file(folder, name, O_RDONLY);
    if (file < 0)
        return !folder->fault || message_read_failed(message, name, errno);
    ssize_t size = read(file, source->contents[index], sizeof source->contents[index]);
    int cause = size < 0 ? errno : EFBIG;
    close(file);
    source->sizes[index] = size;
    return (size >= 0 && size <= SMALL_FILE_LIMIT) || message_read_failed(message, name, cause);
}

/* Gives the source a connection of its own, and checks through it all that will be copied. */
static enum fault open_checked(struct db *db, struct store *store)
{
    if (store_is_live(store))
        folder_open_db(&store->folder, RECORDS_FILE, DB_READER, db);
    else if (db_open(db, "", DB_MEMORY))
        db_copy(db, store->db);
    return !db->fault && schema_check(db, CHECK_WHOLE) ? FAULT_NONE : db_close(db);
}

static bool take_source(struct backup_source *source, struct store *store, struct message *message)
{
    if (store->path && store->db == &store->memory && !store->is_salvage)
        return store_fail(store->open_fault, message);
    enum fault fault = open_checked(&source->db, store);
    if (fault == FAULT_DAMAGE && store->path)
        fault = store_recover(store) ? open_checked(&source->db, store) : FAULT_OTHER;
    for (int i = 0; i < SMALL_FILE_COUNT && store->path; i++) {
        if (!read_small_file(source, &store->folder, i, message))
            return false;
    }
    return !fault || message_set(message, STRING_RECORDS_NOT_READ, NULL, NULL);
}

struct backup_source *backup_begin(struct store *store, struct message *message)
{
    struct backup_source *source = calloc(1, sizeof *source);
    bool is_taken = !source              ? message_set(message, STRING_NO_MEMORY, NULL, NULL)
                    : store_enter(store) ? take_source(source, store, message)
                                         : store_fail(store->open_fault, message);
    store_leave(store);
    if (is_taken)
        return source;
    backup_end(source);
    return NULL;
}

void backup_end(struct backup_source *source)
{
    if (source)
        db_close(&source->db);
    free(source);
}

static enum fault fill_draft(const struct backup_source *source, const char *path)
{
    struct db draft;
    db_open(&draft, path, DB_DRAFT);
    if (db_copy(&draft, &source->db) && !db_close(&draft))
        db_open(&draft, path, DB_DRAFT);
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        db_run(&draft, "INSERT INTO files SELECT ?1, ?2, seal(?1, ?2) WHERE length(?2)",
               VALUES(TEXT(small_files[i].name), BLOB(source->contents[i], source->sizes[i])));
    schema_check(&draft, CHECK_WHOLE);
    return db_close(&draft);
}

bool backup_write(struct backup_source *source, const char *path, struct message *message)
{
    struct new_file file;
    char real[PATH_MAX];
    if (!new_file_begin(&file, path, message))
        return false;
    chmod(file.draft, 0600); /* FAT has no modes, and may say so */
    enum fault fault = realpath(file.draft, real) ? fill_draft(source, real) : FAULT_OTHER;
    if (!fault)
        return new_file_finish(&file, message);
    new_file_abandon(&file);
    int cause = fault == FAULT_FULL ? ENOSPC : fault == FAULT_READ_ONLY ? EROFS : EIO;
    return message_write_failed(message, path, cause);
}
