/* Reads and changes who is on the device. Each change is whole or not at all. Limits and names that
 * are empty or taken are refused. */
#pragma once

#include "records/roster.h"
#include "records/store.h"

/* Fills an empty roll, for the caller to finish. It is left empty on failure. */
bool classes_read(struct store *store, struct roster *roster, struct message *message);

/* With pupils numbered 1 to `size`, which may be 0. */
bool classes_add(struct store *store, const char *name, int size, int64_t *id,
                 struct message *message);
bool classes_rename(struct store *store, int64_t id, const char *name, struct message *message);
bool classes_add_pupil(struct store *store, int64_t class_id, const struct person *person,
                       int64_t *id, struct message *message);
bool classes_rename_pupil(struct store *store, int64_t id, const struct person *person,
                          struct message *message);

/* Each leaves no trace of them or their hands in any file of the state folder. */
bool classes_delete(struct store *store, int64_t id, struct message *message);
bool classes_delete_pupil(struct store *store, int64_t id, struct message *message);

/* Brings a list into the class of this name, which is made if need be, as records/list_match.h
 * plans. */
bool classes_import(struct store *store, const char *name, const struct person *people, int count,
                    int64_t *id, struct message *message);
