/* A backup is a copy of the database with the small files in its `files` table. */
#include "records/db/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/new_file.h"
#include "records/db/repair.h"
#include "records/db/schema.h"
#include "records/db/transaction.h"

struct backup_source {
    struct db db;
    ssize_t sizes[SMALL_FILE_COUNT]; /* -1 for a file that the device lacks */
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

static bool take_source(struct backup_source *source, struct store *store, struct message *message)
{
    if (store->path && store->db == &store->memory)
        return store_fail(store->open_fault, message);
    for (int i = 0; i < SMALL_FILE_COUNT; i++) {
        source->sizes[i] = -1;
        if (store->path && !read_small_file(source, &store->folder, i, message))
            return false;
    }
    if (store_is_live(store)) {
        folder_open_db(&store->folder, RECORDS_FILE, DB_READER, &source->db);
    } else if (store->path) {
        source->db = store->read_only;
        store->read_only = (struct db){0};
    } else {
        db_open(&source->db, "", DB_MEMORY);
        db_copy(&source->db, store->db);
    }
    return !source->db.fault || message_set(message, STRING_RECORDS_NOT_READ, NULL, NULL);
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

static bool copy_records(struct db *draft, const char *path, const struct db *records)
{
    *draft = (struct db){0};
    int file = open(path, O_RDWR | O_TRUNC | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return db_fail(draft, fault_of_errno(errno));
    fchmod(file, 0600); /* FAT has no modes, and may say so */
    db_open(draft, path, DB_DRAFT);
    db_copy(draft, records);
    enum fault fault = db_close(draft);
    if (!fault && !draft_set_journal(file, false))
        fault = fault_of_errno(errno);
    close(file);
    return fault ? db_fail(draft, fault) : db_open(draft, path, DB_DRAFT);
}

static bool write_draft(struct backup_source *source, const struct new_file *file,
                        struct message *message)
{
    char path[PATH_MAX];
    if (!realpath(file->draft, path))
        return message_write_failed(message, file->path, errno);
    struct db draft;
    copy_records(&draft, path, &source->db);
    for (int i = 0; i < SMALL_FILE_COUNT; i++) {
        if (source->sizes[i] >= 0)
            db_run(&draft, "INSERT INTO files VALUES (?, ?)",
                   VALUES(TEXT(small_files[i].name), BLOB(source->contents[i], source->sizes[i])));
    }
    schema_check_whole(&draft);
    enum fault fault = db_close(&draft);
    return !fault || message_write_failed(message, file->path,
                                          fault == FAULT_FULL        ? ENOSPC
                                          : fault == FAULT_READ_ONLY ? EROFS
                                                                     : EIO);
}

bool backup_write(struct backup_source *source, const char *path, struct message *message)
{
    struct new_file file;
    if (!new_file_begin(&file, path, message))
        return false;
    if (write_draft(source, &file, message))
        return new_file_finish(&file, message);
    new_file_abandon(&file);
    return false;
}
