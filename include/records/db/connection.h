/* The inside of a store: which database it is using, and how it gets back to the real one. */
#pragma once

#include "records/db/auto_backup.h"
#include "records/db/health.h"

struct store {
    char *path;           /* NULL when there is no folder */
    struct folder folder; /* open from store_enter to store_leave */

    /* After store_enter has succeeded, `db` is one of the others, and is open. */
    struct db *db;
    struct db live;
    struct db read_only; /* the records or a backup, when they can be read but not written */
    struct db memory;    /* when they cannot even be read */

    ino_t inode;            /* of the records when they were last opened, or 0 */
    bool has_been_read;     /* so an empty stand-in would only mislead */
    bool is_damaged;        /* and not yet repaired */
    int damaged_count;      /* to pass over, in the order of records, latest backup, older backup */
    int64_t roster_changes; /* as last seen, or -1 */
    unsigned generation, edition, callers_edition;

    bool is_volatile;
    enum fault open_fault;  /* why `live` is closed */
    enum fault write_fault; /* of the latest write */
    enum repair repair;
    bool is_repair_seen;

    struct auto_backup auto_backup;
};

/* Takes the folder, and sets `db` to the best that can be had. False if that is nothing. */
bool store_enter(struct store *store);
void store_leave(struct store *store);

/* Ids that the caller holds may now be other children's. */
bool store_has_stale_caller(const struct store *store);

/* These are for use between store_enter and store_leave. */
bool store_is_live(const struct store *store);
/* Closes the files, and leaves the log as it is. */
void store_disconnect(struct store *store);
bool store_connect(struct store *store);
/* `db` has proved to be damaged: repairs it, or turns to the next best. */
bool store_recover(struct store *store);

enum saving saving_of_fault(enum fault fault);
/* Always false. */
bool store_fail(enum fault fault, struct message *message);
