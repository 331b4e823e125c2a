/* Keeps contests, and works out their standings from the hands. All that is kept is facts whose
 * union is right in any order; docs/development/records.md has the fields.
 *
 * Each opening of a contest replaces those that its device knows of. The latest contest is made of
 * the openings that nothing has replaced and that have the same terms, so devices that each opened
 * it have one contest after a merge. Of several such contests, it is the one most played. */
#pragma once

#include "game/work/contest.h"
#include "records/roster.h"
#include "records/store.h"

struct db;

struct result {
    int64_t pupil;
    int place;        /* from 1; pupils who tie share one */
    int milliseconds; /* from the start to the last hand that they solved */
    uint8_t solved;
    uint8_t final_place; /* from 1, or 0 for a pupil who has played no final */
    bool played_twice;   /* on two devices, with no grant */
    bool may_start;      /* an attempt: their first, or one that the teacher has granted */
};

struct standing {
    struct result result;
    char class_name[NAME_LIMIT + 1];
    struct person person;
};

/* The rows are those of the heats, best first. */
struct standings {
    struct contest contest;
    int count;
    int waiting;   /* further rows, in list order and with no place, of those yet to play */
    int elsewhere; /* attempts that a merge has brought, which were made on other terms */
    bool may_undo; /* nobody has played in this contest, and it has replaced another */
    struct standing rows[];
};

/* One pupil's part in the latest contest. The attempt that counts is the latest that was granted,
 * or the better of two that were made on different devices. */
struct contest_entry {
    struct contest contest;
    int attempts; /* that have been started, by anybody */
    int round;    /* of the attempt that counts, from 1; or 0, and then the rest is 0 too */
    int draw;     /* which chose its hands; see game/work/heats.h */
    int solved, milliseconds;
    unsigned solved_hands; /* a bit for each, from the first hand up */
    bool may_start, played_twice;
};

/* Reads the latest contest into a roster whose classes have been read. */
void contests_fill_roster(struct db *db, struct roster *roster);

/* Counts the attempts that one device has in a contest which the other replaced before it heard of
 * them. After a merge of the two, no standings show those. */
int contests_count_late_attempts(struct db *played, struct db *replaced);

/* Opens a new contest on these terms. Their id is ignored. */
bool contests_open(struct store *store, const struct contest *terms, struct message *message);

/* The remaining functions are about the latest contest, and fail if there has been none. */

/* Returns the standings, for the caller to free. */
struct standings *contests_read_standings(struct store *store, struct message *message);
bool contests_read_entry(struct store *store, int64_t pupil, struct contest_entry *entry,
                         struct message *message);

/* Closes the contest, or opens it again. */
bool contests_set_open(struct store *store, bool is_open, struct message *message);
/* Withdraws the contest for as long as nobody has played in it, on any device. That brings back the
 * one that it replaced. */
bool contests_undo(struct store *store, struct message *message);
/* Uses up the pupil's attempt, whose hands will be saved with this `part`. Fails if they have none
 * left, or the contest is closed. */
bool contests_start_attempt(struct store *store, int64_t pupil, int64_t part, int draw,
                            struct message *message);
bool contests_grant_attempt(struct store *store, int64_t pupil, struct message *message);

struct finalist {
    int64_t pupil;
    int place;
};

/* Keeps the result of a final, in place of any earlier one. */
bool contests_save_final(struct store *store, const struct finalist *finalists, int count,
                         struct message *message);
