#include "records/merge/merge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "records/classes.h"
#include "records/contests.h"
#include "records/db/transaction.h"
#include "records/likeness.h"
#include "records/merge/pairing.h"
#include "records/rows.h"

/* A preview takes every step of a merge, but only counts what the merge would write. */
struct merging {
    bool writes;
    struct merge_summary *summary;
    struct db *here, *there;
    struct kin kin;
    struct pairing pairing;

    /* The first is the pupil whose facts are being added. Any other is the same child: two devices
     * may each have taken a different pupil here for them. */
    int64_t owners[CLASS_MAX * CLASS_SIZE_MAX + 1];
    int owner_count;
};

/* ---- Fields and hands */

static bool is_among(const char *field, const char *const *patterns)
{
    while (*patterns && sqlite3_strglob(*patterns, field) != 0)
        patterns++;
    return *patterns != NULL;
}

/* These belong to one device, or are worked out again, or come by another way. */
static const char *const unmerged_fields[] = {"device_name", "lesson", "had_turn", "exported_*",
                                              "deleted:*",   "same:*", "animal",   "migrated_score",
                                              "task_done",   NULL};
static const char *const share_fields[] = {"table_wins:*", "migrated_score:*", NULL};
static const char *const total_fields[] = {"score", "table_wins", NULL};

static bool wants_field(void *data, sqlite3_stmt *row)
{
    struct merging *merging = data;
    const char *field = (const char *)sqlite3_column_text(row, 1);
    if (!field || is_among(field, unmerged_fields))
        return false;
    bool is_share = is_among(field, share_fields);
    if (merging->owner_count > 1 && (is_share || is_among(field, total_fields)))
        return false;
    sqlite3_stmt *known = db_query(merging->here,
                                   "SELECT 1 FROM fields WHERE pupil = ?1 AND field = ?2"
                                   " AND (value = ?4 OR (counter, value) > (?3, ?4))",
                                   NULL);
    for (int i = 0; known && i < sqlite3_column_count(row); i++)
        db_note(merging->here, sqlite3_bind_value(known, i + 1, sqlite3_column_value(row, i)));
    /* This device's own shares are not named until it merges, so they would seem to be news. */
    merging->summary->has_news |= !is_share && !db_next_row(merging->here, known);
    sqlite3_reset(known);
    return merging->writes;
}

static bool wants_hand(void *data, sqlite3_stmt *row)
{
    struct merging *merging = data;
    for (int i = 0; i < merging->owner_count; i++) {
        if (facts_have_hand(merging->here, merging->owners[i], sqlite3_column_int64(row, 1),
                            sqlite3_column_int64(row, 2)))
            return false;
    }
    merging->summary->hands++;
    return merging->writes;
}

static void add_facts(struct merging *merging, int64_t id_there, int64_t id_here)
{
    const struct side *here = &merging->pairing.here;
    int64_t root = kin_root(&merging->kin, id_here);
    merging->owners[0] = id_here;
    merging->owner_count = 1;
    for (int i = 0; i < here->roster.count; i++) {
        for (int k = 0; k < here->roster.classes[i].count; k++) {
            if (here->roots[i][k] == root && here->roster.classes[i].pupils[k].id != id_here)
                merging->owners[merging->owner_count++] = here->roster.classes[i].pupils[k].id;
        }
    }
    facts_copy(merging->here, TABLE_FIELDS, id_here, merging->there, id_there, wants_field,
               merging);
    facts_copy(merging->here, TABLE_HANDS, id_here, merging->there, id_there, wants_hand, merging);
}

/* ---- Classes and pupils */

static void add_pupil(struct db *db, int64_t class_id, const struct pupil *pupil)
{
    facts_put_query(db, TABLE_PUPILS,
                    "SELECT ?1, " NOW ", ?2, ifnull(max(place) + 1, 0), ?3, ?4 FROM pupils"
                    " WHERE class = ?2",
                    VALUES(INT(pupil->id), INT(class_id), TEXT(pupil->person.number),
                           TEXT(pupil->person.name)));
    /* An animal that was never chosen follows from the class's id, which may be another here. */
    rows_write_field(db, pupil->id, "animal", INT(pupil->progress.animal));
}

/* A pupil here gains a name or a free number that they lack. */
static void complete_pupil(struct merging *merging, const struct school_class *class, int64_t id,
                           const struct person *other)
{
    struct person *person = NULL;
    bool is_free = other->number[0];
    for (int i = 0; class && i < class->count; i++) {
        is_free &= !numbers_are_same(class->pupils[i].person.number, other->number);
        person = class->pupils[i].id == id ? &class->pupils[i].person : person;
    }
    if (!person || !((!person->name[0] && other->name[0]) || (!person->number[0] && is_free)))
        return;
    if (!person->name[0])
        memcpy(person->name, other->name, sizeof person->name);
    else
        memcpy(person->number, other->number, sizeof person->number);
    merging->summary->has_news = true;
    if (merging->writes)
        facts_put_query(merging->here, TABLE_PUPILS,
                        "SELECT id, " NOW ", class, place, ?, ? FROM pupils WHERE id = ?",
                        VALUES(TEXT(person->number), TEXT(person->name), INT(id)));
}

static void add_class(struct merging *merging, int place)
{
    const struct pairing *pairing = &merging->pairing;
    const struct school_class *class = &pairing->there.roster.classes[place];
    struct merged_class *merged = &merging->summary->classes[place];
    int64_t id = pairing->classes[place].id;
    int64_t hands_before = merging->summary->hands;
    if (merging->writes && merged->fate == FATE_NEW) {
        int64_t now = facts_tick(merging->here, 0, true); /* which keeps the classes in order */
        facts_put(merging->here, TABLE_CLASSES,
                  VALUES(INT(id), INT(now), INT(now), TEXT(merged->name_here), INT(0), INT(0)));
    }
    for (int i = 0; i < class->count; i++) {
        struct pair pair = pairing->pupils[place][i];
        if (pair.fate == FATE_NEW && merging->writes)
            add_pupil(merging->here, id, &class->pupils[i]);
        if (pair.fate == FATE_MATCHED)
            complete_pupil(merging, roster_class(&pairing->here.roster, id), pair.id,
                           &class->pupils[i].person);
        if (pair.fate != FATE_LEFT_OUT)
            add_facts(merging, class->pupils[i].id, pair.id);
    }
    merged->hands = merging->summary->hands - hands_before;
}

/* ---- The plan */

static void link_pair(struct merging *merging, int64_t id_there, struct pair pair)
{
    int joined = merging->kin.joined;
    kin_join(&merging->kin, id_there, pair.id);
    merging->summary->has_news |=
        pair.fate == FATE_NEW || (pair.fate == FATE_MATCHED && merging->kin.joined > joined);
}

static bool is_name_taken(const struct merging *merging, int place, const char *name)
{
    for (int i = 0; i < place; i++) {
        const struct merged_class *other = &merging->summary->classes[i];
        if (other->fate == FATE_NEW && strcmp(other->name_here, name) == 0)
            return true;
    }
    return roster_class_named(&merging->pairing.here.roster, name) != NULL;
}

static void name_class(const struct merging *merging, int place, struct merged_class *merged)
{
    const struct school_class *home =
        roster_class(&merging->pairing.here.roster, merging->pairing.classes[place].id);
    memcpy(merged->name, merging->pairing.there.roster.classes[place].name, sizeof merged->name);
    struct phrase name = phrase_of("%s", home ? home->name : merged->name);
    for (int copy = 2; merged->fate == FATE_NEW && is_name_taken(merging, place, name.text); copy++)
        name = class_name_of_copy(merged->name, copy);
    snprintf(merged->name_here, sizeof merged->name_here, "%.*s", NAME_LIMIT, name.text);
}

static void sum_up_class(struct merging *merging, int place)
{
    static const enum string lists[FATE_COUNT] = {
        [FATE_NEW] = STRING_MERGE_NEW_NAMES, [FATE_LEFT_OUT] = STRING_MERGE_LEFT_OUT_NAMES};
    const struct pairing *pairing = &merging->pairing;
    const struct school_class *class = &pairing->there.roster.classes[place];
    struct merged_class *merged = &merging->summary->classes[place];
    merged->fate = pairing->classes[place].fate;
    name_class(merging, place, merged);
    link_pair(merging, class->id, pairing->classes[place]);
    for (enum fate fate = 0; fate < FATE_COUNT; fate++) {
        for (int i = 0; i < class->count; i++) {
            if (pairing->pupils[place][i].fate != fate)
                continue;
            link_pair(merging, class->pupils[i].id, pairing->pupils[place][i]);
            merged->pupils[fate]++;
            if (fate != FATE_MATCHED && fate != merged->fate)
                summary_add_name(merging->summary, place, lists[fate], &class->pupils[i].person);
        }
    }
}

static bool keeps_limits(const struct merging *merging, struct message *message)
{
    const struct pairing *pairing = &merging->pairing;
    const struct merge_summary *summary = merging->summary;
    int classes = pairing->here.roster.count;
    for (int i = 0; i < summary->class_count; i++) {
        const struct school_class *home =
            roster_class(&pairing->here.roster, pairing->classes[i].id);
        int size = home ? home->count : 0;
        for (int k = 0; k < summary->class_count; k++) {
            if (pairing->classes[k].id == pairing->classes[i].id)
                size += summary->classes[k].pupils[FATE_NEW];
        }
        if (size > CLASS_SIZE_MAX)
            return message_set(message, STRING_MERGE_CLASS_TOO_BIG, summary->classes[i].name_here,
                               phrase_of_int(CLASS_SIZE_MAX).text);
        classes += summary->classes[i].fate == FATE_NEW;
    }
    return classes <= CLASS_MAX ||
           message_set(message, STRING_MERGE_TOO_MANY_CLASSES, phrase_of_int(classes).text,
                       phrase_of_int(CLASS_MAX).text);
}

static bool plan(struct merging *merging, struct message *message)
{
    struct pairing *pairing = &merging->pairing;
    pairing->here.db = merging->here;
    pairing->there.db = merging->there;
    merging->kin = kin_begin(merging->there, merging->here);
    merging->kin.keeper = merging->writes ? merging->here : NULL;
    kin_add_links(&merging->kin, merging->there);
    kin_join_by_old_hands(&merging->kin, merging->here);
    if (!classes_read_from(merging->here, &pairing->here.roster) ||
        !classes_read_from(merging->there, &pairing->there.roster) ||
        !pairing_decide(pairing, &merging->kin, merging->summary))
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    merging->summary->class_count = pairing->there.roster.count;
    for (int i = 0; i < pairing->there.roster.count; i++)
        sum_up_class(merging, i);
    side_find_roots(&pairing->here, &merging->kin);
    return keeps_limits(merging, message);
}

/* ---- The transaction */

static bool add_all(struct merging *merging, struct transaction *transaction)
{
    struct db *here = merging->here;
    /* The tallies are made anew below, which would hide a hand that had gone missing. */
    if (merging->writes && !schema_check(here, CHECK_WHOLE))
        return false;
    if (!plan(merging, transaction->message))
        return false;
    merging->summary->late_attempts = contests_count_late_attempts(here, merging->there) +
                                      contests_count_late_attempts(merging->there, here);
    facts_name_shares(merging->there);
    if (merging->writes)
        facts_name_shares(here);
    for (int i = 0; i < merging->summary->class_count; i++)
        add_class(merging, i);
    add_facts(merging, NOBODY, NOBODY);
    merging->summary->has_news |= merging->summary->hands > 0;
    if (merging->writes) {
        transaction->counter = facts_tick(here, facts_counters(merging->there).all, true);
        facts_rebuild(here);
    }
    return !merging->there->fault;
}

static bool try_once(struct transaction *transaction, struct db *there,
                     struct merge_summary *summary)
{
    struct store *store = transaction->store;
    if (!store_is_live(store))
        return store_fail(store->open_fault, transaction->message);
    struct merging *merging = calloc(1, sizeof *merging);
    if (!merging)
        return message_set(transaction->message, STRING_NO_MEMORY, NULL, NULL);
    memset(summary, 0, sizeof *summary);
    merging->writes = transaction->access != ACCESS_READ;
    merging->summary = summary;
    merging->here = transaction->db;
    merging->there = there;
    bool is_good = add_all(merging, transaction);
    roster_finish(&merging->pairing.here.roster);
    roster_finish(&merging->pairing.there.roster);
    free(merging);
    return is_good;
}

static bool run(struct transaction transaction, struct fetched_backup *fetched,
                struct merge_summary *summary)
{
    struct db there;
    backup_open_fetched(fetched, &there);
    while (transaction_next(&transaction))
        transaction.is_good = try_once(&transaction, &there, summary);
    memcpy(summary->device, backup_device_name(fetched), sizeof summary->device);
    return backup_close_fetched(fetched, &there, transaction.message) && transaction.is_good;
}

bool merge_preview(struct store *store, struct fetched_backup *fetched,
                   struct merge_summary *summary, struct message *message)
{
    return run((struct transaction){store, ACCESS_READ, message}, fetched, summary);
}

bool merge_apply(struct store *store, struct fetched_backup *fetched, struct merge_summary *summary,
                 struct message *message)
{
    bool is_merged = run((struct transaction){store, ACCESS_ROSTER, message}, fetched, summary);
    /* The log is as large as all that was added, and a merge that was killed has left its copy. */
    if (store_enter(store) && store_is_live(store)) {
        folder_remove_all(&store->folder, FETCHED_PREFIX);
        db_empty_log(&store->live);
    }
    store_leave(store);
    return is_merged;
}
