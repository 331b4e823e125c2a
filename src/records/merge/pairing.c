#include "records/merge/pairing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "records/likeness.h"
#include "records/list_match.h"
#include "records/merge/leavers.h"

/* A pair whose id is NOBODY is still open. */
struct work {
    struct pairing *pairing;
    const struct kin *kin;
    struct merge_summary *summary;
    struct leaver *leavers, *leavers_end;
    bool is_taken[CLASS_MAX][CLASS_SIZE_MAX]; /* by the places here */
};

/* This is one class of the other device. */
struct arrival {
    int place;
    const struct school_class *class;
    struct pair *pairs;
    const int64_t *roots;
    struct trace traces[CLASS_SIZE_MAX];

    const struct school_class *home; /* the class here that it goes into, or an empty one */
    bool *is_taken;                  /* by place in that class */
    struct trace home_traces[CLASS_SIZE_MAX];
    int64_t class_roots[3]; /* of the classes whose leavers may be among its pupils */
};

void side_find_roots(struct side *side, const struct kin *kin)
{
    for (int i = 0; i < side->roster.count; i++) {
        for (int k = 0; k < side->roster.classes[i].count; k++)
            side->roots[i][k] = kin_root(kin, side->roster.classes[i].pupils[k].id);
    }
}

/* ---- Classes */

static bool is_class_taken(const struct pairing *pairing, int64_t id)
{
    for (int i = 0; i < pairing->there.roster.count; i++) {
        if (pairing->classes[i].id == id)
            return true;
    }
    return false;
}

static bool has_half_of(const struct school_class *class, const struct school_class *other)
{
    struct person people[CLASS_SIZE_MAX];
    for (int i = 0; i < other->count; i++)
        people[i] = other->pupils[i].person;
    return list_match_likely_class(&(struct roster){1, {*class}}, people, other->count) != NULL;
}

enum class_rule { BY_ID, BY_LINK, BY_KEY_AND_PUPILS, BY_PUPILS, BY_NAME, BY_KEY, CLASS_RULE_COUNT };

static bool is_same_class(const struct work *work, enum class_rule rule,
                          const struct school_class *here, const struct school_class *there)
{
    if (rule == BY_ID)
        return here->id == there->id;
    if (rule == BY_LINK)
        return kin_root(work->kin, here->id) == kin_root(work->kin, there->id);
    if (is_class_taken(work->pairing, here->id))
        return false;
    if (rule == BY_NAME)
        return strcmp(here->name, there->name) == 0;
    if (rule != BY_PUPILS && trace_of_class(here->name).name != trace_of_class(there->name).name)
        return false;
    /* Half must hold both ways, or it would matter which device is merged into which. */
    return rule == BY_KEY || (has_half_of(here, there) && has_half_of(there, here));
}

static void pair_classes(const struct work *work, enum class_rule rule)
{
    struct pairing *pairing = work->pairing;
    const struct roster *here = &pairing->here.roster;
    const struct roster *there = &pairing->there.roster;
    for (int i = 0; i < there->count; i++) {
        for (int k = 0; k < here->count && !pairing->classes[i].id; k++) {
            if (is_same_class(work, rule, &here->classes[k], &there->classes[i]))
                pairing->classes[i] = (struct pair){FATE_MATCHED, here->classes[k].id};
        }
    }
}

static int count_name(const struct arrival *arrival, uint64_t name)
{
    int count = 0;
    for (int i = 0; i < arrival->class->count; i++)
        count += arrival->traces[i].name == name;
    return count;
}

/* Returns the id of the deleted class that this one is, or NOBODY. Next year's class may have the
 * name of last year's, so a name is enough only where there are no pupils' names to compare. */
static int64_t find_deleted_class(const struct work *work, const struct arrival *arrival,
                                  int64_t *namesake)
{
    int size = arrival->class->count;
    int64_t root = kin_root(work->kin, arrival->class->id);
    for (const struct leaver *leaver = work->leavers; leaver < work->leavers_end; leaver++) {
        if (leaver->root == root)
            return leaver->id;
    }
    struct trace name = trace_of_class(arrival->class->name);
    for (const struct leaver *leaver = work->leavers; leaver < work->leavers_end;) {
        int64_t id = leaver->class_id;
        bool is_deleted = false;
        bool has_name = false;
        int named = 0;
        int known = 0;
        for (; leaver < work->leavers_end && leaver->class_id == id; leaver++) {
            is_deleted |= leaver->id == id;
            has_name |= leaver->id == id && leaver_had_name(leaver, name);
            named += leaver->id != id && leaver->name_sum;
            bool is_known = false;
            for (int i = 0; i < size && leaver->id != id && !is_known; i++)
                is_known = leaver_had_name(leaver, arrival->traces[i]);
            known += is_known;
        }
        bool has_half = known > 0 && 2 * known >= size && (has_name || 2 * known >= named);
        if ((is_deleted && has_half) || (has_name && (!named || count_name(arrival, 0) == size)))
            return id;
        *namesake = has_name ? id : *namesake;
    }
    return NOBODY;
}

/* ---- Pupils */

static void pair_by_links(struct work *work, int class, int place)
{
    const struct side *here = &work->pairing->here;
    const struct side *there = &work->pairing->there;
    const struct pupil *pupil = &there->roster.classes[class].pupils[place];
    const struct pupil *found = NULL;
    for (int i = 0; i < here->roster.count; i++) {
        for (int k = 0; k < here->roster.classes[i].count; k++) {
            if (here->roots[i][k] != there->roots[class][place])
                continue;
            work->is_taken[i][k] = true;
            if (!found || here->roster.classes[i].pupils[k].id == pupil->id)
                found = &here->roster.classes[i].pupils[k];
        }
    }
    if (!found)
        return;
    work->pairing->pupils[class][place] = (struct pair){FATE_MATCHED, found->id};
    /* Either device may have given the pupil's place to another child. */
    const char *ours = found->person.name;
    const char *theirs = pupil->person.name;
    if (ours[0] && theirs[0] &&
        strcmp(name_loose_key(ours).text, name_loose_key(theirs).text) != 0) {
        struct message doubt;
        message_init(&doubt, STRING_LIST_IMPORT_DOUBT, ours, theirs);
        summary_add_doubt(work->summary, class, doubt);
    }
}

static bool is_from_class(const struct leaver *leaver, const struct arrival *arrival)
{
    const int64_t *roots = arrival->class_roots;
    return leaver->class_id && leaver->class_id != leaver->id && !leaver->is_found &&
           (leaver->class_root == roots[0] || leaver->class_root == roots[1] ||
            leaver->class_root == roots[2]);
}

static bool is_leaver(const struct leaver *leaver, struct trace trace, bool needs_number)
{
    return (leaver->name_sum ? leaver_had_name(leaver, trace) : leaver_had_number(leaver, trace)) &&
           (!needs_number || leaver_had_number(leaver, trace));
}

static bool is_added_again(const struct leaver *leaver, const struct arrival *arrival,
                           bool needs_number)
{
    for (int i = 0; i < arrival->home->count; i++) {
        if (is_leaver(leaver, arrival->home_traces[i], needs_number))
            return true;
    }
    return false;
}

/* Those who were surely deleted are set aside first, so that no namesake gets their hands. */
static bool is_surely(const struct leaver *leaver, const struct arrival *arrival, int place)
{
    bool is_linked = leaver->root == arrival->roots[place];
    struct trace trace = arrival->traces[place];
    if (!leaver->class_id ||
        !(is_linked || (is_from_class(leaver, arrival) && leaver_had_name(leaver, trace))))
        return false;
    bool has_namesake = leaver->had_namesake || (trace.name && count_name(arrival, trace.name) > 1);
    return (is_linked || is_leaver(leaver, trace, has_namesake)) &&
           !is_added_again(leaver, arrival, has_namesake);
}

/* The other device's list may have a middle name that ours had not. */
static bool had_shorter_name(const struct leaver *leaver, const struct person *person)
{
    for (const char *word = person->name; *word; word += strspn(word, " ")) {
        struct person shorter = {0};
        const char *end = word + strcspn(word, " ");
        snprintf(shorter.name, sizeof shorter.name, "%.*s%s", (int)(word - person->name),
                 person->name, end);
        if (leaver_had_name(leaver, trace_of_person(&shorter)))
            return true;
        word = end;
    }
    return false;
}

/* Less is enough for a pupil who has turned out to be nobody who is here. */
static bool is_likely(const struct leaver *leaver, const struct arrival *arrival, int place)
{
    struct trace trace = arrival->traces[place];
    if (leaver->root == arrival->roots[place])
        return true;
    if (!is_from_class(leaver, arrival))
        return false;
    if (!leaver->name_sum || !trace.name)
        return leaver_had_number(leaver, trace);
    if (leaver_had_number(leaver, trace) &&
        had_shorter_name(leaver, &arrival->class->pupils[place].person))
        return true;
    return leaver_had_name(leaver, trace) &&
           (leaver->had_namesake || !is_added_again(leaver, arrival, false));
}

static void pair_with_leavers(const struct work *work, const struct arrival *arrival,
                              bool (*rule)(const struct leaver *, const struct arrival *, int))
{
    for (int place = 0; place < arrival->class->count; place++) {
        struct pair *pair = &arrival->pairs[place];
        for (struct leaver *leaver = work->leavers; !pair->id && leaver < work->leavers_end;
             leaver++) {
            if (rule(leaver, arrival, place)) {
                *pair = (struct pair){FATE_LEFT_OUT, leaver->id};
                leaver->is_found = true;
            }
        }
    }
}

/* Only the teacher can tell a newcomer on a free number from a leaver under another name. */
static void doubt_heirs(const struct work *work, const struct arrival *arrival)
{
    for (const struct leaver *leaver = work->leavers; leaver < work->leavers_end; leaver++) {
        for (int i = 0; i < arrival->class->count && is_from_class(leaver, arrival); i++) {
            const struct person *person = &arrival->class->pupils[i].person;
            if (!arrival->pairs[i].id && leaver->class_root == arrival->class_roots[1] &&
                leaver_had_number(leaver, arrival->traces[i]))
                summary_add_doubt(work->summary, arrival->place,
                                  (struct message){STRING_MERGE_HEIR, person_in_full(person)});
        }
    }
}

static void take(const struct arrival *arrival, int place, int pupil)
{
    arrival->pairs[place] = (struct pair){FATE_MATCHED, arrival->home->pupils[pupil].id};
    arrival->is_taken[pupil] = true;
}

/* Those who are settled stay on both lists, since their numbers and places tell about the rest.
 * They go under their id here, which is like no name. */
static void disguise(struct person *person, int64_t id)
{
    snprintf(person->name, sizeof person->name, "%" PRIx64 "%" PRIx64, id, id);
}

static void pair_as_a_list(const struct work *work, const struct arrival *arrival)
{
    struct pupil pupils[CLASS_SIZE_MAX];
    struct person people[CLASS_SIZE_MAX];
    struct school_class home = {.count = arrival->home->count, .pupils = pupils};
    for (int i = 0; i < home.count; i++) {
        pupils[i] = arrival->home->pupils[i];
        if (arrival->is_taken[i])
            disguise(&pupils[i].person, pupils[i].id);
    }
    for (int i = 0; i < arrival->class->count; i++) {
        people[i] = arrival->class->pupils[i].person;
        if (arrival->pairs[i].id)
            disguise(&people[i], arrival->pairs[i].id);
    }
    struct list_match match = list_match_plan(&home, people, arrival->class->count);
    int by_number = 0;
    for (int i = 0; i < arrival->class->count; i++) {
        int found = match.pupil_of[i];
        struct message doubt;
        if (arrival->pairs[i].id || (found != NEWCOMER && arrival->is_taken[found]))
            continue;
        if (list_match_remark(&match, &home, people, i, &doubt))
            summary_add_doubt(work->summary, arrival->place, doubt);
        if (found != NEWCOMER) {
            take(arrival, i, found);
            by_number += !people[i].name[0] || !pupils[found].person.name[0];
        }
    }
    if (by_number > 0)
        summary_add_doubt(work->summary, arrival->place,
                          (struct message){STRING_MERGE_BY_NUMBER, phrase_of_int(by_number)});
}

static void meet(struct arrival *arrival, struct work *work, int place)
{
    static const struct school_class nowhere;
    struct pairing *pairing = work->pairing;
    const struct roster *here = &pairing->here.roster;
    const struct school_class *home = roster_class(here, pairing->classes[place].id);
    *arrival = (struct arrival){place,
                                &pairing->there.roster.classes[place],
                                pairing->pupils[place],
                                pairing->there.roots[place],
                                .home = home ? home : &nowhere,
                                .is_taken = work->is_taken[home ? home - here->classes : 0]};
    for (int i = 0; i < arrival->class->count; i++)
        arrival->traces[i] = trace_of_person(&arrival->class->pupils[i].person);
    for (int i = 0; i < arrival->home->count; i++)
        arrival->home_traces[i] = trace_of_person(&arrival->home->pupils[i].person);
    for (struct leaver *leaver = work->leavers; leaver < work->leavers_end; leaver++) {
        leaver->is_found = false;
        for (int i = 0; i < arrival->class->count; i++)
            leaver->is_found |= leaver->root == arrival->roots[i];
    }
}

static void pair_pupils(struct work *work, int place)
{
    struct arrival arrival;
    meet(&arrival, work, place);
    int size = arrival.class->count;
    int64_t namesake = NOBODY;
    int64_t deleted = find_deleted_class(work, &arrival, &namesake);
    arrival.class_roots[0] = kin_root(work->kin, arrival.class->id);
    arrival.class_roots[1] = kin_root(work->kin, arrival.home->id);
    arrival.class_roots[2] = kin_root(work->kin, deleted ? deleted : namesake);

    pair_with_leavers(work, &arrival, is_surely);
    pair_as_a_list(work, &arrival);
    pair_with_leavers(work, &arrival, is_likely);
    doubt_heirs(work, &arrival);

    /* A class that only has the name of a deleted one, and none of its pupils, is another class. */
    bool is_back =
        arrival.home->id && (size == 0 || arrival.class_roots[0] == arrival.class_roots[1]);
    for (int i = 0; i < size && arrival.home->id; i++)
        is_back |= arrival.pairs[i].id && arrival.pairs[i].fate == FATE_MATCHED;
    struct pair *class = &work->pairing->classes[place];
    if (deleted && !is_back)
        *class = (struct pair){FATE_LEFT_OUT, deleted};
    else if (!class->id)
        *class = (struct pair){FATE_NEW, arrival.class->id};
    for (int i = 0; i < size; i++) {
        if (!arrival.pairs[i].id)
            arrival.pairs[i] =
                (struct pair){class->fate == FATE_LEFT_OUT ? FATE_LEFT_OUT : FATE_NEW,
                              arrival.class->pupils[i].id};
    }
}

bool pairing_decide(struct pairing *pairing, const struct kin *kin, struct merge_summary *summary)
{
    int count;
    struct work work = {pairing, kin, summary, leavers_read(pairing->here.db, &count)};
    if (!work.leavers)
        return false;
    work.leavers_end = work.leavers + count;
    for (struct leaver *leaver = work.leavers; leaver < work.leavers_end; leaver++) {
        leaver->root = kin_root(kin, leaver->id);
        leaver->class_root = kin_root(kin, leaver->class_id);
    }
    side_find_roots(&pairing->here, kin);
    side_find_roots(&pairing->there, kin);
    const struct roster *there = &pairing->there.roster;
    for (enum class_rule rule = 0; rule < CLASS_RULE_COUNT; rule++)
        pair_classes(&work, rule);
    for (int i = 0; i < there->count; i++) {
        for (int k = 0; k < there->classes[i].count; k++)
            pair_by_links(&work, i, k);
    }
    for (int i = 0; i < there->count; i++)
        pair_pupils(&work, i);
    free(work.leavers);
    return true;
}
