/* A backup is a copy of the database with the small files in its `files` table. */
#include "records/db/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/new_file.h"
#include "base/state_folder.h"
#include "records/db/connection.h"
#include "records/db/repair.h"

struct backup_source {
    struct copy copy;
    char folder[PATH_MAX];           /* or empty */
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
    snprintf(source->folder, sizeof source->folder, "%s", store->path ? store->path : "");
    if (store_is_live(store)) {
        folder_open_db(&store->folder, RECORDS_FILE, DB_READER, &source->copy.from);
    } else if (store->path) {
        source->copy.from = store->read_only;
        store->read_only = (struct db){0};
    } else {
        db_open(&source->copy.from, "", DB_MEMORY);
        db_copy(&source->copy.from, store->db);
    }
    return !source->copy.from.fault || message_set(message, STRING_RECORDS_NOT_READ, NULL, NULL);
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
        db_close(&source->copy.from);
    free(source);
}

static enum fault pack_small_files(const struct backup_source *source, const char *path)
{
    struct db draft;
    db_open(&draft, path, DB_DRAFT);
    for (int i = 0; i < SMALL_FILE_COUNT; i++) {
        if (source->sizes[i] >= 0)
            db_run(&draft, "INSERT INTO files VALUES (?1, ?2, seal(?1, ?2))",
                   VALUES(TEXT(small_files[i].name), BLOB(source->contents[i], source->sizes[i])));
    }
    schema_check(&draft, CHECK_WHOLE);
    return db_close(&draft);
}

static bool write_draft(struct backup_source *source, const struct new_file *file,
                        struct message *message)
{
    char path[PATH_MAX];
    struct copy *copy = &source->copy;
    copy->file = realpath(file->draft, path) ? open(path, O_RDWR | O_NOFOLLOW | O_CLOEXEC) : -1;
    if (copy->file < 0)
        return message_write_failed(message, file->path, errno);
    fchmod(copy->file, 0600); /* FAT has no modes, and may say so */
    db_open(&copy->draft, path, DB_DRAFT);
    enum fault fault = copy_run(copy);
    close(copy->file);
    if (copy->from.fault == FAULT_DAMAGE && source->folder[0])
        state_folder_write(source->folder, SUSPECT_FILE, "", &(struct error){0});
    if (copy->from.fault)
        return message_set(message, STRING_RECORDS_NOT_READ, NULL, NULL);
    fault = fault ? fault : pack_small_files(source, path);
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
