/* Keeps contests, and works out their standings from the hands. */
#pragma once

#include "game/work/contest.h"
#include "records/roster.h"
#include "records/store.h"

struct db;

struct standing {
    int place; /* from 1; pupils who tie share one */
    int64_t pupil;
    char class_name[NAME_LIMIT + 1];
    struct person person;
    int solved, milliseconds;
    int final_place; /* from 1, or 0 for a pupil who has played no final */
};

/* The rows are those of the heats, best first. */
struct standings {
    struct contest contest;
    int count;
    struct standing rows[];
};

/* Reads the latest contest into a roster whose classes have been read. */
void contests_fill_roster(struct db *db, struct roster *roster);
/* Returns the latest contest's standings, for the caller to free. Fails if there has been none. */
struct standings *contests_read_standings(struct store *store, struct message *message);
