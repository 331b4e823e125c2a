/* The inside of a store: which database it is using, and how it gets back to the one on disk. */
#pragma once

#include "records/db/facts.h"
#include "records/db/folder.h"
#include "records/db/health.h"

struct store {
    char *path;           /* NULL when there is no folder */
    struct folder folder; /* open from store_enter to store_leave */

    /* After store_enter has succeeded, `db` points to one of the next two, which is open. */
    struct db *db;
    struct db live;
    struct db memory; /* used when the records cannot be opened for writing */
    bool is_salvage;  /* `memory` holds all that could be read from the disk, and takes no writes */

    /* These are drawn afresh at each opening, so that no two copies of a card ever share them. */
    int64_t device;   /* with its counter, names each hand that is saved */
    int64_t next_id;  /* of a class or a pupil */
    int64_t first_id; /* for the classes and pupils of format 1 */

    ino_t inode;              /* of the records when they were last opened, or 0 */
    bool has_been_read;       /* once true, an empty database in memory would mislead */
    bool has_been_live;       /* these very records */
    bool is_damaged;          /* these very records have proved so */
    int64_t roster_changes;   /* as last seen, or -1 */
    int64_t salvaged_counter; /* of the records, when `memory` was filled from them */
    unsigned generation, edition;

    bool is_volatile;
    enum fault open_fault;  /* why `live` is closed */
    enum fault write_fault; /* of the latest write */
    enum repair repair;
    bool is_repair_seen;

    struct counters backed_up; /* as of the latest backup, even one that failed */
    bool is_just_opened, must_empty_log;
};

/* Locks the folder, and points `db` at the best database available. Returns false if none is. */
bool store_enter(struct store *store);
void store_leave(struct store *store);

/* The next four functions are for use between store_enter and store_leave. */
bool store_is_live(const struct store *store);
/* Closes the files, and leaves the write-ahead log as it is. */
void store_disconnect(struct store *store);
bool store_connect(struct store *store);
/* Call this when `db` proves damaged. It repairs the records, or else salvages them in memory. */
bool store_recover(struct store *store);

enum saving saving_of_fault(enum fault fault);
/* Puts the fault into words. It returns false, so that a caller can return its result. */
bool store_fail(enum fault fault, struct message *message);
