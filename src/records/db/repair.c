#include "records/db/repair.h"

#include <string.h>

#include "base/log.h"
#include "base/state_folder.h"

/* Renaming the draft to one of these, or to RESTORED_FILE, commits the work. */
#define NEW_FILE "new.db"
#define REPAIRED_FILE "repaired.db"

const struct small_file small_files[SMALL_FILE_COUNT] = {
    {SCREEN_FILE, SCREEN_FILE ".restored"},
    {TEACHER_FILE, TEACHER_FILE ".restored"},
    {PIN_FILE, PIN_FILE ".restored"},
};

/* The notices are empty files, which even a full disk has room for. */
static const char *const notices[] = {
    [REPAIR_FROM_BACKUP] = NOTICE_PREFIX "from-backup",
    [REPAIR_STARTED_EMPTY] = NOTICE_PREFIX "empty",
};

enum repair repair_notice(struct folder *folder)
{
    if (folder_inode_of(folder, notices[REPAIR_STARTED_EMPTY]))
        return REPAIR_STARTED_EMPTY;
    return folder_inode_of(folder, notices[REPAIR_FROM_BACKUP]) ? REPAIR_FROM_BACKUP : REPAIR_NONE;
}

struct counters repair_peek(const struct folder *folder, const char *name)
{
    struct db db;
    if (folder_open_db(folder, name, DB_FILE, &db))
        schema_recognise(&db);
    struct counters counters = facts_counters(&db);
    db_close(&db);
    return counters;
}

struct diagnosis repair_examine(struct folder *folder, enum db_use use, enum depth depth)
{
    if (folder_size_of(folder, RECORDS_FILE) <= 0)
        return (struct diagnosis){folder->fault ? folder->fault : FAULT_DAMAGE};
    struct db db;
    struct diagnosis diagnosis = {0};
    if (folder_open_db(folder, RECORDS_FILE, use, &db))
        diagnosis.format = schema_check(&db, depth);
    int64_t counter = facts_counters(&db).all;
    diagnosis.fault = db_close(&db);
    /* SQLite says nothing when it drops the end of a damaged log. */
    for (int i = 0; i < BACKUP_COUNT && !diagnosis.fault; i++)
        diagnosis.is_behind |= repair_peek(folder, backup_files[i]).all > counter;
    return diagnosis;
}

bool repair_is_first_use(struct folder *folder)
{
    return folder_size_of(folder, RECORDS_FILE) <= 0 && folder_size_of(folder, RECORDS_LOG) <= 0 &&
           folder_size_of(folder, backup_files[0]) == NO_FILE &&
           folder_size_of(folder, backup_files[1]) == NO_FILE && !folder->fault;
}

bool repair_remove_drafts(struct folder *folder)
{
    for (int i = 0; i < SMALL_FILE_COUNT; i++)
        folder_remove(folder, small_files[i].staged);
    folder_remove_all(folder, FETCHED_PREFIX);
    folder_remove(folder, BACKUP_DRAFT);
    return folder_remove(folder, RECORDS_DRAFT);
}

bool repair_convert(struct db *to, struct db *from, int64_t first_id)
{
    db_script(to, "BEGIN");
    if (schema_create(to, first_id) && (from->handle || from->fault) && !facts_add(to, from, false))
        db_fail(to, from->fault);
    return db_end(to, true);
}

bool repair_replace(struct folder *folder, struct db *from, int64_t first_id)
{
    struct db draft;
    repair_remove_drafts(folder);
    folder_need_room(folder, 2 * folder_size_of(folder, RECORDS_FILE));
    folder_create_db(folder, RECORDS_DRAFT, &draft);
    repair_convert(&draft, from, first_id);
    return folder_close_db(folder, &draft) && folder_rename(folder, RECORDS_DRAFT, NEW_FILE) &&
           repair_finish(folder);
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

/* Returns what is wrong with the file. */
static enum fault add_file(struct db *to, struct folder *folder, const char *name, bool *has_facts)
{
    struct db file;
    if (!folder_open_db(folder, name, DB_FILE, &file) || !schema_recognise(&file))
        return db_close(&file);
    schema_check(&file, CHECK_WHOLE);
    enum fault found = file.fault;
    file.fault = FAULT_NONE;
    /* One bad cell need not hide the rest of its page, since each row has its seal. */
    db_script(&file, "PRAGMA cell_size_check = OFF");
    *has_facts |= facts_add(to, &file, found != FAULT_NONE);
    enum fault met = db_close(&file);
    return found ? found : met;
}

struct gathered repair_gather(struct db *to, struct folder *folder, int64_t first_id)
{
    struct gathered gathered = {0};
    const char *pending = repair_pending(folder);
    const char *const names[] = {backup_files[0], backup_files[1],
                                 pending ? pending : RECORDS_FILE};
    for (int i = 0; i < LENGTH(names); i++) {
        /* Files of format 1 must get the ids that an earlier migration gave the same pupils. */
        int64_t earlier = repair_peek(folder, names[i]).first_id;
        first_id = earlier ? earlier : first_id;
    }
    db_script(to, "BEGIN");
    schema_create(to, first_id);
    enum fault doubt = FAULT_NONE;
    for (int i = BACKUP_COUNT - 1; i >= 0 && !pending && !to->fault; i--) {
        if (folder_size_of(folder, names[i]) == NO_FILE)
            continue;
        enum fault fault = add_file(to, folder, names[i], &gathered.has_facts);
        gathered.has_backup |= fault == FAULT_NONE;
        gathered.is_damaged[i] = fault == FAULT_DAMAGE;
        doubt = fault && fault != FAULT_DAMAGE ? fault : doubt;
    }
    /* A backup that cannot be read may be the only good one, so the work waits for it. */
    if (doubt && !gathered.has_backup)
        db_fail(to, doubt);
    if (!to->fault)
        add_file(to, folder, names[BACKUP_COUNT], &gathered.has_facts);
    facts_tick(to, 0, true);
    db_end(to, true);
    return gathered;
}

bool repair_records(struct folder *folder, int64_t first_id)
{
    struct db draft;
    repair_remove_drafts(folder);
    folder_need_room(folder, folder_size_of(folder, RECORDS_FILE));
    folder_need_room(folder, folder_size_of(folder, backup_files[0]));
    folder_create_db(folder, RECORDS_DRAFT, &draft);
    struct gathered gathered = repair_gather(&draft, folder, first_id);
    bool has_backup = gathered.has_backup;
    folder_close_db(folder, &draft);

    folder_write(folder, notices[has_backup ? REPAIR_FROM_BACKUP : REPAIR_STARTED_EMPTY], "", 0);
    if (!folder_rename(folder, RECORDS_DRAFT, REPAIRED_FILE))
        return false;
    int number = fresh_aside_number(folder);
    repair_finish(folder);
    for (int i = 0; i < BACKUP_COUNT; i++) {
        if (gathered.is_damaged[i])
            folder_rename(folder, backup_files[i], aside_name(number, backup_files[i]).text);
    }
    log_warning("the records were damaged or missing, and have been rebuilt %s a good backup; what "
                "was left of them is %s",
                has_backup ? "with" : "without", aside_name(number, "*").text);
    return !folder->fault;
}

static void clear_for_restore(struct folder *folder)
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
    folder_remove_all(folder, NOTICE_PREFIX);
}

const char *repair_pending(const struct folder *folder)
{
    static const char *const names[] = {NEW_FILE, REPAIRED_FILE, RESTORED_FILE};
    for (int i = 0; i < LENGTH(names); i++) {
        if (folder_inode_of(folder, names[i]))
            return names[i];
    }
    return NULL;
}

bool repair_finish(struct folder *folder)
{
    const char *name = repair_pending(folder);
    if (!name)
        return !folder->fault;
    if (strcmp(name, RESTORED_FILE) == 0)
        clear_for_restore(folder);
    if (strcmp(name, REPAIRED_FILE) == 0) {
        int number = fresh_aside_number(folder);
        folder_rename(folder, RECORDS_FILE, aside_name(number, RECORDS_FILE).text);
        folder_rename(folder, RECORDS_LOG, aside_name(number, RECORDS_LOG).text);
    }
    /* The log is removed first, since SQLite would replay it into whatever file has the name. */
    folder_remove(folder, RECORDS_LOG);
    folder_remove(folder, RECORDS_FILE "-shm");
    return folder_rename(folder, name, RECORDS_FILE);
}
