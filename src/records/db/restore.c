/* Reads a backup, which may have come from anywhere. */
#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "records/db/backup.h"
#include "records/db/connection.h"
#include "records/db/repair.h"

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
static bool open_backup(struct db *db, const char *path, struct message *message)
{
    enum { ID_OFFSET = 68 };
    char real[PATH_MAX];
    uint32_t id = 0;
    struct stat status;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    bool is_read = file >= 0 && fstat(file, &status) == 0 && realpath(path, real) &&
                   (!S_ISREG(status.st_mode) || pread(file, &id, sizeof id, ID_OFFSET) >= 0);
    int cause = errno;
    if (file >= 0)
        close(file);
    if (!is_read)
        return message_read_failed(message, path, cause);
    if (status.st_size > (off_t)BACKUP_MEGABYTES_MAX << 20)
        return refuse(STRING_BACKUP_TOO_LARGE, path, message);
    if (be32toh(id) != APPLICATION_ID)
        return refuse(STRING_BACKUP_FOREIGN, path, message);
    return (db_open(db, real, DB_FILE) && schema_recognise(db)) ||
           refuse_for(db_close(db), path, message);
}

bool backup_inspect(const char *path, struct backup_contents *contents, struct message *message)
{
    struct db db;
    if (!open_backup(&db, path, message))
        return false;
    *contents =
        (struct backup_contents){(int)db_number(&db, "SELECT count(*) FROM classes", NULL),
                                 (int)db_number(&db, "SELECT count(*) FROM pupils WHERE id", NULL),
                                 db_number(&db, "SELECT max(0, total(hands)) FROM tallies", NULL)};
    facts_device_name(&db, contents->device);
    enum fault fault = db_close(&db);
    return !fault || refuse_for(fault, path, message);
}

struct fetched_backup {
    char path[PATH_MAX];
    struct folder folder; /* not locked */
    struct phrase draft;
    char device[NAME_LIMIT + 1];
    int lock; /* The draft's flock keeps others from clearing it away while it is in use. */
    size_t sizes[SMALL_FILE_COUNT];
    char contents[SMALL_FILE_COUNT][SMALL_FILE_LIMIT];
};

static void read_small_file(struct fetched_backup *fetched, struct db *db, int index)
{
    sqlite3_stmt *row = db_query(db, "SELECT content FROM files WHERE name = ?",
                                 VALUES(TEXT(small_files[index].name)));
    const void *content = db_next_row(db, row) ? sqlite3_column_blob(row, 0) : NULL;
    fetched->sizes[index] = content ? (size_t)sqlite3_column_bytes(row, 0) : 0;
    if (fetched->sizes[index] > SMALL_FILE_LIMIT)
        db_fail(db, FAULT_DAMAGE);
    else if (content)
        memcpy(fetched->contents[index], content, fetched->sizes[index]);
    sqlite3_reset(row);
}

/* Checks the file, and makes from it a draft that is fit to be the records. */
static bool make_draft(struct fetched_backup *fetched, struct db *file)
{
    struct folder *folder = &fetched->folder;
    if (schema_check(file, CHECK_WHOLE) == FORMAT)
        db_run(file, "SELECT count(*) FROM files WHERE " SOUND("name, content"), NULL);
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        read_small_file(fetched, file, i);
    folder_note_fault(folder, file->fault);
    folder_need_room(folder, db_size(file));
    fetched->draft = phrase_of(FETCHED_PREFIX "%" PRIx64 ".draft", facts_random_id());
    fetched->lock = folder_create(folder, fetched->draft.text);
    if (fetched->lock < 0 || !folder_note(folder, flock(fetched->lock, LOCK_EX) == 0))
        return false;

    struct db draft;
    folder_open_db(folder, fetched->draft.text, DB_DRAFT, &draft);
    facts_device_name(file, fetched->device);
    repair_convert(&draft, file, facts_first_id(file));
    db_sync_draft(&draft, false);
    return folder_note_fault(folder, db_close(&draft));
}

struct fetched_backup *backup_fetch(const char *path, const char *state_folder,
                                    struct message *message)
{
    struct db file;
    if (!state_folder || !state_folder[0]) {
        saving_message(SAVING_NOWHERE, message);
        return NULL;
    }
    if (!open_backup(&file, path, message))
        return NULL;
    struct fetched_backup *fetched = calloc(1, sizeof *fetched);
    if (fetched) {
        fetched->lock = -1;
        snprintf(fetched->path, sizeof fetched->path, "%s", path);
    }
    bool is_made = fetched && folder_open_unlocked(&fetched->folder, state_folder) &&
                   make_draft(fetched, &file);
    db_close(&file);
    if (is_made)
        return fetched;
    refuse_for(fetched ? fetched->folder.fault : FAULT_OTHER, path, message);
    backup_discard(fetched);
    return NULL;
}

const char *backup_device_name(const struct fetched_backup *fetched)
{
    return fetched->device;
}

void backup_open_fetched(const struct fetched_backup *fetched, struct db *db)
{
    folder_open_db(&fetched->folder, fetched->draft.text, DB_DRAFT, db);
    db_script(db, "BEGIN");
    /* The records take on this counter, and must have room to go on counting. */
    if (facts_counters(db).all > INT64_C(1) << 52)
        db_fail(db, FAULT_DAMAGE);
}

bool backup_close_fetched(const struct fetched_backup *fetched, struct db *db,
                          struct message *message)
{
    enum fault fault = db_close(db);
    return !fault || refuse_for(fault, fetched->path, message);
}

static bool restore(struct store *store, struct fetched_backup *fetched, struct message *message)
{
    struct folder *folder = &store->folder;
    if (store->open_fault == FAULT_NEWER || store->open_fault == FAULT_READ_ONLY || folder->fault ||
        repair_pending(folder))
        return store_fail(store->open_fault, message);
    /* The device keeps its id, since others may be restored from the same file. */
    int64_t own_id = store_is_live(store) ? facts_counters(&store->live).first_id : 0;
    struct db draft;
    folder_open_db(folder, fetched->draft.text, DB_DRAFT, &draft);
    db_script(&draft, "BEGIN");
    db_end(&draft, facts_hand_over(&draft, own_id ? own_id : store->first_id));
    folder_close_db(folder, &draft); /* which sets it to use a log, as the records do */
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        folder_write(folder, small_files[i].staged, fetched->contents[i], fetched->sizes[i]);
    /* The rename commits the restore. After it, whoever next opens the folder finishes the work. */
    folder_rename(folder, fetched->draft.text, RESTORED_FILE);
    /* Closing the draft any later would drop SQLite's locks on it. */
    close(fetched->lock);
    fetched->lock = -1;
    if (!folder_inode_of(folder, RESTORED_FILE)) {
        enum fault fault = folder->fault;
        folder->fault = FAULT_NONE;
        repair_remove_drafts(folder);
        return refuse_for(fault ? fault : FAULT_OTHER, fetched->path, message);
    }
    store_connect(store);
    /* The counter has gone back, so the next hands must not take the names of earlier ones. */
    store->device = facts_random_id();
    store->generation++;
    store->edition++;
    store->write_fault = FAULT_NONE;
    return store_is_live(store) || store_fail(store->open_fault, message);
}

bool backup_restore(struct store *store, struct fetched_backup *fetched, struct message *message)
{
    store_enter(store);
    bool is_restored = restore(store, fetched, message);
    store_leave(store);
    return is_restored;
}

void backup_discard(struct fetched_backup *fetched)
{
    if (!fetched)
        return;
    if (fetched->lock >= 0) {
        unlinkat(fetched->folder.fd, fetched->draft.text, 0);
        close(fetched->lock);
    }
    folder_close(&fetched->folder);
    free(fetched);
}
