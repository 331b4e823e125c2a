#include "records/db/repair.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/state_folder.h"
#include "records/db/schema.h"

/* A repair skips more ids than can have been given out since a backup, so that none is reused. */
enum { IDS_SKIPPED = 100000 };

const struct small_file small_files[SMALL_FILE_COUNT] = {
    {SCREEN_FILE, SCREEN_FILE ".restored"},
    {TEACHER_FILE, TEACHER_FILE ".restored"},
    {PIN_FILE, PIN_FILE ".restored"},
};

/* The notices are empty files, which even a full disk has room for. */
static const char *const notices[] = {
    [REPAIR_FROM_BACKUP] = "repaired-from-backup",
    [REPAIR_STARTED_EMPTY] = "repaired-empty",
};

enum repair repair_notice(struct folder *folder)
{
    if (folder_inode_of(folder, notices[REPAIR_STARTED_EMPTY]))
        return REPAIR_STARTED_EMPTY;
    return folder_inode_of(folder, notices[REPAIR_FROM_BACKUP]) ? REPAIR_FROM_BACKUP : REPAIR_NONE;
}

bool repair_remove_notice(struct folder *folder)
{
    folder_remove(folder, notices[REPAIR_FROM_BACKUP]);
    return folder_remove(folder, notices[REPAIR_STARTED_EMPTY]);
}

bool repair_is_first_use(struct folder *folder)
{
    bool is_first =
        folder_size_of(folder, RECORDS_FILE) <= 0 && folder_size_of(folder, RECORDS_LOG) <= 0;
    for (int i = 0; i < BACKUP_COUNT; i++)
        is_first = is_first && folder_size_of(folder, backup_files[i]) == NO_FILE;
    return is_first;
}

bool repair_remove_drafts(struct folder *folder)
{
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        folder_remove(folder, small_files[i].staged);
    folder_remove(folder, BACKUP_DRAFT);
    return folder_remove(folder, RECORDS_DRAFT);
}

/* The log is removed first, since SQLite would replay it into whatever file has the name. */
static bool install(struct folder *folder, const char *name)
{
    folder_remove(folder, RECORDS_LOG);
    folder_remove(folder, RECORDS_FILE "-shm");
    return folder_rename(folder, name, RECORDS_FILE);
}

static bool create_draft(struct folder *folder, const struct db *seed)
{
    struct db draft;
    if (!folder_write(folder, RECORDS_DRAFT, "", 0))
        return false;
    if (folder_open_db(folder, RECORDS_DRAFT, DB_DRAFT, &draft) && seed && seed->handle)
        db_copy(&draft, seed);
    else
        schema_migrate(&draft, &records_schema);
    return folder_note_fault(folder, db_close(&draft));
}

bool repair_create(struct folder *folder, const struct db *seed)
{
    create_draft(folder, seed);
    folder_seal_draft(folder, true);
    return install(folder, RECORDS_DRAFT);
}

static struct phrase aside_name(int number, const char *name)
{
    return phrase_of(DAMAGED_PREFIX "%d-%s", number, name);
}

static int fresh_aside_number(const struct folder *folder)
{
    const char *const names[] = {RECORDS_FILE, RECORDS_LOG, backup_files[0], backup_files[1]};
    for (int number = 1;; number++) {
        bool is_fresh = true;
        for (int i = 0; i < LENGTH(names); i++)
            is_fresh = is_fresh && !folder_inode_of(folder, aside_name(number, names[i]).text);
        if (is_fresh)
            return number;
    }
}

/* Returns NULL if no backup is good. An unreadable backup is a fault, since it may well be good. */
static const char *latest_good_backup(struct folder *folder, int aside_number)
{
    enum fault doubt = FAULT_NONE;
    for (int i = 0; i < BACKUP_COUNT; i++) {
        off_t size = folder_size_of(folder, backup_files[i]);
        if (size == NO_FILE)
            continue;
        if (!folder_note_fault(folder, size > folder_room(folder) ? FAULT_FULL : FAULT_NONE))
            return NULL;
        enum fault fault = folder_check_db(folder, backup_files[i]);
        if (fault == FAULT_NONE)
            return backup_files[i];
        if (fault == FAULT_DAMAGE)
            folder_rename(folder, backup_files[i], aside_name(aside_number, backup_files[i]).text);
        else
            doubt = fault;
    }
    folder_note_fault(folder, doubt);
    return NULL;
}

static bool draft_from_backup(struct folder *folder, const char *name)
{
    int backup = folder_open_file(folder, name, O_RDONLY);
    if (backup < 0)
        return folder_note_fault(folder, FAULT_OTHER);
    folder_copy_to_draft(folder, backup, folder_size_of(folder, name));
    close(backup);
    return !folder->fault;
}

static bool skip_ids(struct folder *folder, int repairs)
{
    struct db draft;
    if (folder->fault)
        return false;
    folder_open_db(folder, RECORDS_DRAFT, DB_DRAFT, &draft);
    db_run(&draft, "UPDATE device SET last_id = last_id + ?, roll_changes = roll_changes + 1",
           VALUES(INT((int64_t)repairs * IDS_SKIPPED)));
    return folder_note_fault(folder, db_close(&draft));
}

bool repair_records(struct folder *folder)
{
    int number = fresh_aside_number(folder);

    repair_remove_drafts(folder);
    const char *backup = latest_good_backup(folder, number);
    if (backup)
        draft_from_backup(folder, backup);
    else
        create_draft(folder, NULL);
    skip_ids(folder, number);
    folder_seal_draft(folder, true);

    folder_write(folder, notices[backup ? REPAIR_FROM_BACKUP : REPAIR_STARTED_EMPTY], "", 0);
    /* The database is set aside before its log, without which it might pass for sound. */
    folder_rename(folder, RECORDS_FILE, aside_name(number, RECORDS_FILE).text);
    folder_rename(folder, RECORDS_LOG, aside_name(number, RECORDS_LOG).text);
    if (!install(folder, RECORDS_DRAFT))
        return false;
    log_warning("the records were damaged or missing; what was left is %s, and %s took its place",
                aside_name(number, "*").text, backup ? backup : "an empty database");
    return true;
}

bool repair_finish_restore(struct folder *folder)
{
    for (const struct small_file *file = small_files; file < small_files + SMALL_FILE_COUNT;
         file++) {
        if (folder_size_of(folder, file->staged) == 0) {
            /* The PIN stays, since any child could choose a new one on a device that has none. */
            if (strcmp(file->name, PIN_FILE) != 0)
                folder_remove(folder, file->name);
            folder_remove(folder, file->staged);
        }
        folder_rename(folder, file->staged, file->name);
    }
    for (int i = 0; i < BACKUP_COUNT; i++)
        folder_remove(folder, backup_files[i]);
    folder_remove(folder, BACKUP_DRAFT);
    repair_remove_notice(folder);
    return install(folder, RESTORED_FILE);
}
