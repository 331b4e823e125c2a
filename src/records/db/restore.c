/* Reads a backup, which may have come from anywhere. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "records/db/backup.h"
#include "records/db/connection.h"
#include "records/db/limits.h"
#include "records/db/repair.h"
#include "records/db/schema.h"

static bool refuse(enum string words, const char *path, struct message *message)
{
    return message_set(message, words, basename(path), phrase_of_int(BACKUP_MEGABYTES_MAX).text);
}

static bool refuse_for(enum fault fault, const char *path, struct message *message)
{
    if (fault == FAULT_OTHER)
        return message_read_failed(message, path, EIO);
    if (fault == FAULT_READ_ONLY)
        return store_fail(fault, message);
    return refuse(fault == FAULT_NEWER  ? STRING_BACKUP_NEWER
                  : fault == FAULT_FULL ? STRING_BACKUP_NO_ROOM
                                        : STRING_BACKUP_DAMAGED,
                  path, message);
}

/* Judges the file by its size and its first bytes, before SQLite sees it. */
static bool looks_like_backup(int file, const char *path, off_t *size, struct message *message)
{
    enum { ID_OFFSET = 68 };
    unsigned char header[ID_OFFSET + 4] = {0};
    struct stat status;
    if (file < 0 || fstat(file, &status) < 0 ||
        (S_ISREG(status.st_mode) && pread(file, header, sizeof header, 0) < 0))
        return message_read_failed(message, path, errno);
    *size = status.st_size;
    if (*size > (off_t)BACKUP_MEGABYTES_MAX << 20)
        return refuse(STRING_BACKUP_TOO_LARGE, path, message);
    uint32_t id = 0;
    for (int i = ID_OFFSET; i < LENGTH(header); i++)
        id = id << 8 | header[i];
    return id == APPLICATION_ID || refuse(STRING_BACKUP_FOREIGN, path, message);
}

/* Returns a descriptor, or -1 on failure. */
static int open_backup(const char *path, off_t *size, struct message *message)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (looks_like_backup(file, path, size, message))
        return file;
    if (file >= 0)
        close(file);
    return -1;
}

static void count_contents(struct db *db, struct backup_contents *contents)
{
    sqlite3_stmt *row =
        db_query(db,
                 "SELECT (SELECT count(*) FROM (SELECT 1 FROM classes LIMIT ?1)),"
                 " (SELECT count(*) FROM (SELECT 1 FROM pupils LIMIT ?2)),"
                 " (SELECT max(0, min(total(hands), ?3))"
                 " FROM (SELECT hands FROM tallies LIMIT ?2 + 1))",
                 VALUES(INT(CLASS_MAX), INT(CLASS_MAX * CLASS_SIZE_MAX), INT(INT_MAX)));
    if (db_next_row(db, row))
        *contents = (struct backup_contents){sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                                             sqlite3_column_int(row, 2)};
}

bool backup_inspect(const char *path, struct backup_contents *contents, struct message *message)
{
    char real[PATH_MAX];
    off_t size = 0;
    int file = open_backup(path, &size, message);
    if (file < 0)
        return false;
    close(file);
    if (!realpath(path, real))
        return message_read_failed(message, path, errno);
    struct db db;
    if (db_open(&db, real, DB_FILE) && schema_recognise(&db, &records_schema))
        count_contents(&db, contents);
    enum fault fault = db_close(&db);
    return !fault || refuse_for(fault, path, message);
}

static void stage_small_file(struct folder *folder, struct db *draft, const struct small_file *file)
{
    sqlite3_stmt *row =
        db_query(draft, "SELECT content FROM files WHERE name = ?", VALUES(TEXT(file->name)));
    const void *content = db_next_row(draft, row) ? sqlite3_column_blob(row, 0) : NULL;
    int size = content ? sqlite3_column_bytes(row, 0) : 0;
    if (size > SMALL_FILE_LIMIT)
        db_fail(draft, FAULT_DAMAGE);
    if (!draft->fault)
        folder_write(folder, file->staged, content, (size_t)size);
    sqlite3_reset(row);
}

/* Gets everything ready on the device, and changes nothing that is in use. */
static bool stage(struct folder *folder, int file, off_t size)
{
    if (size > folder_room(folder))
        return folder_note_fault(folder, FAULT_FULL);
    if (!folder_copy_to_draft(folder, file, size) ||
        !folder_note_fault(folder, folder_check_db(folder, RECORDS_DRAFT)))
        return false;
    struct db draft;
    folder_open_db(folder, RECORDS_DRAFT, DB_DRAFT, &draft);
    schema_migrate(&draft, &records_schema);
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        stage_small_file(folder, &draft, &small_files[i]);
    db_script(&draft, "DELETE FROM files; UPDATE device SET roll_changes = roll_changes + 1");
    folder_note_fault(folder, db_close(&draft));
    return folder_seal_draft(folder, true);
}

static bool restore(struct store *store, int file, off_t size, const char *path,
                    struct message *message)
{
    struct folder *folder = &store->folder;
    if (store->open_fault == FAULT_NEWER || store->open_fault == FAULT_READ_ONLY || folder->fault ||
        folder_inode_of(folder, RESTORED_FILE))
        return store_fail(store->open_fault, message);
    auto_backup_reset(&store->auto_backup, folder);
    /* The rename commits the restore. After it, whoever next opens the folder finishes the work. */
    if (stage(folder, file, size))
        folder_rename(folder, RECORDS_DRAFT, RESTORED_FILE);
    if (!folder_inode_of(folder, RESTORED_FILE)) {
        enum fault fault = folder->fault;
        folder->fault = FAULT_NONE;
        repair_remove_drafts(folder);
        return refuse_for(fault, path, message);
    }
    store_connect(store);
    store->generation++;
    store->callers_edition = ++store->edition;
    store->write_fault = FAULT_NONE;
    return store_is_live(store) || store_fail(store->open_fault, message);
}

struct fetched_backup {
    char path[PATH_MAX];
    int file;
    off_t size;
};

struct fetched_backup *backup_fetch(const char *path, const char *state_folder,
                                    struct message *message)
{
    if (!state_folder || !state_folder[0]) {
        message_init(message, STRING_SAVING_NOWHERE, NULL, NULL);
        return NULL;
    }
    off_t size = 0;
    int file = open_backup(path, &size, message);
    if (file < 0)
        return NULL;
    struct folder folder = {.fd = state_folder_open(state_folder)};
    int copy = folder.fd < 0 ? -1 : openat(folder.fd, ".", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    folder_note(&folder, copy >= 0);
    for (ssize_t count = 1; count > 0 && !folder.fault;) {
        count = sendfile(copy, file, NULL, 1 << 20);
        folder_note(&folder, count >= 0);
    }
    close(file);
    folder_close(&folder);
    struct fetched_backup *fetched = folder.fault ? NULL : malloc(sizeof *fetched);
    if (!fetched) {
        if (copy >= 0)
            close(copy);
        refuse_for(folder.fault ? folder.fault : FAULT_OTHER, path, message);
        return NULL;
    }
    *fetched = (struct fetched_backup){.file = copy, .size = size};
    snprintf(fetched->path, sizeof fetched->path, "%s", path);
    return fetched;
}

bool backup_restore(struct store *store, struct fetched_backup *fetched, struct message *message)
{
    lseek(fetched->file, 0, SEEK_SET);
    store_enter(store);
    bool is_restored = restore(store, fetched->file, fetched->size, fetched->path, message);
    store_leave(store);
    return is_restored;
}

void backup_discard(struct fetched_backup *fetched)
{
    if (fetched)
        close(fetched->file);
    free(fetched);
}
