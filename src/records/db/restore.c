/* Reads a backup, which may have come from anywhere. */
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
#include "records/db/limits.h"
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
                 " (SELECT count(*) FROM (SELECT 1 FROM pupils WHERE id LIMIT ?2)),"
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
    if (db_open(&db, real, DB_FILE) && schema_recognise(&db))
        count_contents(&db, contents);
    enum fault fault = db_close(&db);
    return !fault || refuse_for(fault, path, message);
}

/* A draft's flock keeps others from clearing it away while it is in use. */
struct draft {
    struct phrase name;
    int file;
};

struct fetched_backup {
    char path[PATH_MAX];
    struct folder folder; /* not locked */
    struct draft draft;
    size_t sizes[SMALL_FILE_COUNT];
    char contents[SMALL_FILE_COUNT][SMALL_FILE_LIMIT];
};

static struct draft draft_create(struct folder *folder)
{
    struct draft draft = {phrase_of(FETCHED_PREFIX "%" PRIx64 ".draft", facts_random_id())};
    draft.file = folder_create(folder, draft.name.text);
    if (draft.file >= 0)
        folder_note(folder, flock(draft.file, LOCK_EX) == 0);
    return draft;
}

static void draft_remove(struct draft *draft, const struct folder *folder)
{
    if (draft->file < 0)
        return;
    unlinkat(folder->fd, draft->name.text, 0);
    close(draft->file);
    draft->file = -1;
}

static bool copy_to_draft(struct fetched_backup *fetched, int source, off_t size)
{
    char piece[1 << 16];
    struct folder *folder = &fetched->folder;
    folder_note_fault(folder, size > folder_room(folder) ? FAULT_FULL : FAULT_NONE);
    fetched->draft = draft_create(folder);
    for (ssize_t count = 1; size > 0 && count > 0 && !folder->fault; size -= count) {
        count = read(source, piece, sizeof piece);
        folder_note(folder, count >= 0 && draft_write(fetched->draft.file, piece, (size_t)count));
    }
    return folder_seal_draft(folder, fetched->draft.name.text, false);
}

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

static void migrate(struct fetched_backup *fetched, struct db *db)
{
    struct db migrated;
    struct draft draft = draft_create(&fetched->folder);
    folder_open_db(&fetched->folder, draft.name.text, DB_DRAFT, &migrated);
    repair_convert(&migrated, db, facts_random_id());
    db_close(db);
    draft_remove(&fetched->draft, &fetched->folder);
    *db = migrated;
    fetched->draft = draft;
}

/* Checks the draft, and makes it fit to be the records. */
static bool prepare(struct fetched_backup *fetched)
{
    struct db db;
    struct folder *folder = &fetched->folder;
    folder_open_db(folder, fetched->draft.name.text, DB_FILE, &db);
    int format = schema_check(&db, CHECK_WHOLE);
    if (format == FORMAT)
        db_run(&db, "SELECT count(*) FROM files WHERE " SOUND("name, content"), NULL);
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        read_small_file(fetched, &db, i);
    if (!db.fault && format < FORMAT)
        migrate(fetched, &db);
    if (!folder_note_fault(folder, db_close(&db)))
        return false;
    folder_open_db(folder, fetched->draft.name.text, DB_DRAFT, &db);
    db_script(&db, "DELETE FROM files");
    facts_tick(&db, true);
    return folder_note_fault(folder, db_close(&db)) &&
           folder_seal_draft(folder, fetched->draft.name.text, true);
}

static bool fetch(struct fetched_backup *fetched, const char *state_folder, struct message *message)
{
    if (!state_folder || !state_folder[0])
        return message_set(message, STRING_SAVING_NOWHERE, NULL, NULL);
    off_t size = 0;
    int file = open_backup(fetched->path, &size, message);
    if (file < 0)
        return false;
    bool is_copied =
        folder_open_unlocked(&fetched->folder, state_folder) && copy_to_draft(fetched, file, size);
    close(file);
    return (is_copied && prepare(fetched)) ||
           refuse_for(fetched->folder.fault, fetched->path, message);
}

struct fetched_backup *backup_fetch(const char *path, const char *state_folder,
                                    struct message *message)
{
    struct fetched_backup *fetched = calloc(1, sizeof *fetched);
    if (!fetched) {
        message_init(message, STRING_NO_MEMORY, NULL, NULL);
        return NULL;
    }
    fetched->folder.fd = fetched->draft.file = -1;
    snprintf(fetched->path, sizeof fetched->path, "%s", path);
    if (fetch(fetched, state_folder, message))
        return fetched;
    backup_discard(fetched);
    return NULL;
}

static bool restore(struct store *store, struct fetched_backup *fetched, struct message *message)
{
    struct folder *folder = &store->folder;
    if (!store->path)
        return message_set(message, STRING_SAVING_NOWHERE, NULL, NULL);
    if (store->open_fault == FAULT_NEWER || store->open_fault == FAULT_READ_ONLY || folder->fault ||
        repair_pending(folder))
        return store_fail(store->open_fault, message);
    auto_backup_reset(&store->auto_backup, folder);
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        folder_write(folder, small_files[i].staged, fetched->contents[i], fetched->sizes[i]);
    /* The rename commits the restore. After it, whoever next opens the folder finishes the work. */
    folder_rename(folder, fetched->draft.name.text, RESTORED_FILE);
    /* Closing the draft any later would drop SQLite's locks on it. */
    draft_remove(&fetched->draft, folder);
    if (!folder_inode_of(folder, RESTORED_FILE)) {
        enum fault fault = folder->fault;
        folder->fault = FAULT_NONE;
        repair_remove_drafts(folder);
        return refuse_for(fault ? fault : FAULT_OTHER, fetched->path, message);
    }
    store_connect(store);
    store->generation++;
    store->callers_edition = ++store->edition;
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
    draft_remove(&fetched->draft, &fetched->folder);
    folder_close(&fetched->folder);
    free(fetched);
}
