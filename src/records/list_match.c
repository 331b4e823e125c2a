/* Names are trusted before numbers, since a list's numbers may merely count its rows. */
#include "records/list_match.h"

#include <string.h>

#include "records/likeness.h"

struct matching {
    const struct school_class *class;
    const struct person *people;
    int count;
    struct list_match match;
    bool same_name[CLASS_SIZE_MAX][CLASS_SIZE_MAX]; /* by place on the list, then in the class */
};

static const struct person *pupil_at(const struct matching *matching, int pupil)
{
    return &matching->class->pupils[pupil].person;
}

static bool has_same_number(const struct matching *matching, int place, int pupil)
{
    return numbers_are_same(matching->people[place].number, pupil_at(matching, pupil)->number);
}

/* Returns whether the nearest matched people above and below `place` kept their numbers. */
static bool numbers_hold_around(const struct matching *matching, int place)
{
    for (int step = -1; step <= 1; step += 2) {
        int near = place + step;
        while (near >= 0 && near < matching->count && matching->match.pupil_of[near] == NEWCOMER)
            near += step;
        if (near >= 0 && near < matching->count &&
            !has_same_number(matching, near, matching->match.pupil_of[near]))
            return false;
    }
    return true;
}

struct namesakes {
    int listed, in_class;
    int with_same_number; /* of those listed */
};

static struct namesakes namesakes_of(const struct matching *matching, int place, int pupil)
{
    struct namesakes namesakes = {0};
    for (int k = 0; k < matching->class->count; k++)
        namesakes.in_class += matching->same_name[place][k];
    for (int i = 0; i < matching->count; i++) {
        if (!matching->same_name[i][pupil])
            continue;
        bool is_found = false;
        for (int k = 0; k < matching->class->count && !is_found; k++)
            is_found = matching->same_name[i][k] && has_same_number(matching, i, k);
        namesakes.listed++;
        namesakes.with_same_number += is_found;
    }
    return namesakes;
}

static bool by_sole_name(const struct matching *matching, int place, int pupil)
{
    if (!matching->same_name[place][pupil])
        return false;
    struct namesakes namesakes = namesakes_of(matching, place, pupil);
    return namesakes.listed == 1 && namesakes.in_class == 1;
}

static bool by_name_and_number(const struct matching *matching, int place, int pupil)
{
    if (!matching->same_name[place][pupil] || !has_same_number(matching, place, pupil))
        return false;
    struct namesakes namesakes = namesakes_of(matching, place, pupil);
    if (namesakes.with_same_number == namesakes.in_class)
        return true;
    /* If there are as many namesakes as before, they were renumbered, and order says more. */
    return namesakes.listed != namesakes.in_class && numbers_hold_around(matching, place);
}

/* When a namesake has come or gone, order alone cannot tell which of them it was. */
static bool by_name_and_neighbour(const struct matching *matching, int place, int pupil)
{
    const int *pupil_of = matching->match.pupil_of;
    if (!matching->same_name[place][pupil] ||
        !((place > 0 && pupil > 0 && pupil_of[place - 1] == pupil - 1) ||
          (place + 1 < matching->count && pupil_of[place + 1] == pupil + 1)))
        return false;
    struct namesakes namesakes = namesakes_of(matching, place, pupil);
    return namesakes.listed != namesakes.in_class;
}

static bool by_name_in_order(const struct matching *matching, int place, int pupil)
{
    return matching->same_name[place][pupil];
}

static bool by_number_alone(const struct matching *matching, int place, int pupil)
{
    return has_same_number(matching, place, pupil) &&
           (!matching->people[place].name[0] || !pupil_at(matching, pupil)->name[0]);
}

static bool by_exact_number_alone(const struct matching *matching, int place, int pupil)
{
    return by_number_alone(matching, place, pupil) &&
           strcmp(matching->people[place].number, pupil_at(matching, pupil)->number) == 0;
}

static bool keeps_number(const struct matching *matching, int place, int pupil)
{
    return has_same_number(matching, place, pupil) && numbers_hold_around(matching, place);
}

static bool by_number_and_rearranged_name(const struct matching *matching, int place, int pupil)
{
    return keeps_number(matching, place, pupil) &&
           names_are_rearranged(matching->people[place].name, pupil_at(matching, pupil)->name);
}

static bool by_number_and_respelt_name(const struct matching *matching, int place, int pupil)
{
    return keeps_number(matching, place, pupil) &&
           names_differ_by_a_slip(matching->people[place].name, pupil_at(matching, pupil)->name);
}

/* Returns how many more people the rule matched. */
static int apply_rule(struct matching *matching, bool (*rule)(const struct matching *, int, int))
{
    int matched = 0;
    for (int place = 0; place < matching->count; place++) {
        int *found = &matching->match.pupil_of[place];
        for (int pupil = 0; pupil < matching->class->count && *found == NEWCOMER; pupil++) {
            if (!matching->match.is_listed[pupil] && rule(matching, place, pupil)) {
                *found = pupil;
                matching->match.is_listed[pupil] = true;
                matched++;
            }
        }
    }
    return matched;
}

struct list_match list_match_plan(const struct school_class *existing, const struct person *people,
                                  int count)
{
    static bool (*const rules[])(const struct matching *, int, int) = {
        by_sole_name,     by_name_and_number,    by_name_and_neighbour,
        by_name_in_order, by_exact_number_alone, by_number_alone,
    };
    static const struct school_class nobody;
    struct matching matching = {
        .class = existing ? existing : &nobody, .people = people, .count = count};
    struct list_match *match = &matching.match;
    for (int place = 0; place < count; place++) {
        match->pupil_of[place] = NEWCOMER;
        for (int pupil = 0; pupil < matching.class->count; pupil++)
            matching.same_name[place][pupil] =
                names_are_same(people[place].name, pupil_at(&matching, pupil)->name);
    }
    for (int i = 0; i < LENGTH(rules); i++)
        match->kept += apply_rule(&matching, rules[i]);
    match->renamed = apply_rule(&matching, by_number_and_rearranged_name);
    /* If most of the list is new, a name that is nearly the same is a coincidence. */
    if (2 * (match->kept + match->renamed) >= count - 1)
        match->renamed += apply_rule(&matching, by_number_and_respelt_name);
    match->kept += match->renamed;
    match->added = count - match->kept;
    match->left_out = matching.class->count - match->kept;
    return *match;
}

static int count_known_names(const struct school_class *class, const struct person *people,
                             int count)
{
    int known = 0;
    for (int place = 0; place < count; place++) {
        int pupil = 0;
        while (pupil < class->count &&
               !names_are_same(people[place].name, class->pupils[pupil].person.name))
            pupil++;
        known += pupil < class->count;
    }
    return known;
}

const struct school_class *list_match_likely_class(const struct roster *roster,
                                                   const struct person *people, int count)
{
    const struct school_class *likeliest = NULL;
    int most = (count - 1) / 2;
    for (int i = 0; i < roster->count; i++) {
        int known = count_known_names(&roster->classes[i], people, count);
        if (known > most) {
            likeliest = &roster->classes[i];
            most = known;
        }
    }
    return likeliest;
}
