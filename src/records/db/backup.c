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

static bool pack_small_file(struct db *draft, struct folder *folder, const char *name,
                            struct message *message)
{
    char content[SMALL_FILE_LIMIT + 1];
    int file = folder_open_file(folder, name, O_RDONLY);
    if (file < 0)
        return !folder->fault || message_read_failed(message, name, errno);
    ssize_t size = read(file, content, sizeof content);
    int cause = size < 0 ? errno : EFBIG;
    close(file);
    if (size < 0 || size > SMALL_FILE_LIMIT)
        return message_read_failed(message, name, cause);
    db_run(draft, "INSERT INTO files VALUES (?, ?)", VALUES(TEXT(name), BLOB(content, size)));
    return true;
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

static bool write_draft(struct store *store, const struct new_file *file, struct message *message)
{
    char path[PATH_MAX];
    if (store->path && store->db == &store->memory)
        return store_fail(store->open_fault, message);
    if (!realpath(file->draft, path))
        return message_write_failed(message, file->path, errno);

    struct db draft;
    bool is_packed = true;
    copy_records(&draft, path, store->db);
    for (int i = 0; i < SMALL_FILE_COUNT && store->path && is_packed; i++)
        is_packed = pack_small_file(&draft, &store->folder, small_files[i].name, message);
    schema_check_whole(&draft);
    enum fault fault = db_close(&draft);
    /* If the records themselves are damaged, the transaction repairs them and tries again. */
    if (fault == FAULT_DAMAGE)
        schema_check_whole(store->db);
    if (fault)
        return message_write_failed(message, file->path,
                                    fault == FAULT_FULL        ? ENOSPC
                                    : fault == FAULT_READ_ONLY ? EROFS
                                                               : EIO);
    return is_packed;
}

bool backup_write(struct store *store, const char *path, struct message *message)
{
    struct new_file file;
    if (!new_file_begin(&file, path, message))
        return false;
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction))
        transaction.is_good = write_draft(store, &file, message);
    if (transaction.is_good)
        return new_file_finish(&file, message);
    new_file_abandon(&file);
    return false;
}
