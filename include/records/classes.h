/* Reads and changes the classes and pupils. A change is made whole or not at all. It is refused if
 * it would pass a limit, or if a name is empty or already taken. */
#pragma once

#include "records/roster.h"
#include "records/store.h"

/* Fills an empty roster, which the caller must finish. The roster is left empty on failure. */
bool classes_read(struct store *store, struct roster *roster, struct message *message);
struct db;
/* Reads only the classes, within a transaction. It fails only for lack of memory. */
bool classes_read_from(struct db *db, struct roster *roster);

/* An empty name gives the device back the one that it began with. */
bool classes_name_device(struct store *store, const char *name, struct message *message);

/* Adds a class with pupils numbered 1 to `size`, which may be 0. */
bool classes_add(struct store *store, const char *name, int size, int64_t *id,
                 struct message *message);
bool classes_rename(struct store *store, int64_t id, const char *name, struct message *message);
bool classes_add_pupil(struct store *store, int64_t class_id, const struct person *person,
                       int64_t *id, struct message *message);
bool classes_rename_pupil(struct store *store, int64_t id, const struct person *person,
                          struct message *message);

/* Deletes a class or a pupil, and leaves neither their names nor their hands in the state folder.
 * records/merge/leavers.h says what stays. */
bool classes_delete(struct store *store, int64_t id, struct message *message);

struct class_import {
    struct phrase name; /* of the class, which is made if need be */
    int count;
    struct person people[CLASS_SIZE_MAX];
};

/* Brings every list into its class, or else none. See records/list_match.h. */
bool classes_import(struct store *store, const struct class_import *lists, int count,
                    struct message *message);
