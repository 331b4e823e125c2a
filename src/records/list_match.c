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

static bool is_known(const struct matching *matching, int place)
{
    return memchr(matching->same_name[place], true, CLASS_SIZE_MAX) != NULL;
}

/* A pupil's name is often made fuller just when a namesake joins. */
static bool has_rival(const struct matching *matching, int pupil)
{
    const char *name = pupil_at(matching, pupil)->name;
    for (int other = 0; other < matching->count; other++) {
        if (has_same_number(matching, other, pupil) && !is_known(matching, other) &&
            (names_differ_by_accents(matching->people[other].name, name) ||
             names_are_rearranged(matching->people[other].name, name)))
            return true;
    }
    return false;
}

/* Returns the nearest matched place above (-1) or below (1), or else one just off the list. */
static int neighbour_of(const struct matching *matching, int place, int step)
{
    place += step;
    while (place >= 0 && place < matching->count && matching->match.pupil_of[place] == NEWCOMER)
        place += step;
    return place;
}

static bool is_renumbered(const struct matching *matching, int place)
{
    return place >= 0 && place < matching->count &&
           !has_same_number(matching, place, matching->match.pupil_of[place]);
}

/* Returns whether the person has another pupil's number, or has left their own to someone else. */
static bool is_shifted(const struct matching *matching, int place)
{
    if (!is_renumbered(matching, place))
        return false;
    bool is_reused = false;
    for (int pupil = 0; pupil < matching->class->count; pupil++)
        is_reused |= has_same_number(matching, place, pupil);
    for (int other = 0; other < matching->count; other++)
        is_reused |= has_same_number(matching, other, matching->match.pupil_of[place]);
    return is_reused;
}

static bool numbers_hold_around(const struct matching *matching, int place)
{
    return !is_renumbered(matching, neighbour_of(matching, place, -1)) &&
           !is_renumbered(matching, neighbour_of(matching, place, 1));
}

/* Where a list's numbers have moved along, a number that seems to stay is a coincidence. */
static bool numbers_shift_around(const struct matching *matching, int place)
{
    int above = neighbour_of(matching, place, -1);
    int below = neighbour_of(matching, place, 1);
    /* At the list's end the only sign is a stranger, just above, with a number of this name's. */
    for (int other = above + 1; below == matching->count && other < place; other++) {
        for (int pupil = 0; pupil < matching->class->count; pupil++) {
            if (matching->same_name[place][pupil] && !matching->same_name[other][pupil] &&
                has_same_number(matching, other, pupil) && !has_rival(matching, pupil))
                return true;
        }
    }
    return is_shifted(matching, above) || is_shifted(matching, below);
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
    return namesakes.listed == 1 && namesakes.in_class == 1 && !has_rival(matching, pupil);
}

static bool by_name_and_number(const struct matching *matching, int place, int pupil)
{
    if (!matching->same_name[place][pupil] || !has_same_number(matching, place, pupil))
        return false;
    struct namesakes namesakes = namesakes_of(matching, place, pupil);
    return namesakes.with_same_number == namesakes.in_class ||
           !numbers_shift_around(matching, place);
}

/* Where numbers stay, a namesake with a new number is a new child. */
static bool by_name_in_order(const struct matching *matching, int place, int pupil)
{
    if (!matching->same_name[place][pupil])
        return false;
    if (!matching->people[place].number[0] || !pupil_at(matching, pupil)->number[0] ||
        matching->match.kept == 0 || numbers_shift_around(matching, place))
        return true;
    return namesakes_of(matching, place, pupil).with_same_number == 0 &&
           !numbers_hold_around(matching, place);
}

/* When a namesake has come or gone, order alone cannot tell which of them it was. */
static bool by_name_and_neighbour(const struct matching *matching, int place, int pupil)
{
    const int *pupil_of = matching->match.pupil_of;
    if (!by_name_in_order(matching, place, pupil) ||
        !((place > 0 && pupil > 0 && pupil_of[place - 1] == pupil - 1) ||
          (place + 1 < matching->count && pupil_of[place + 1] == pupil + 1)))
        return false;
    struct namesakes namesakes = namesakes_of(matching, place, pupil);
    return namesakes.listed != namesakes.in_class;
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

static bool by_number_and_accented_name(const struct matching *matching, int place, int pupil)
{
    return has_same_number(matching, place, pupil) &&
           names_differ_by_accents(matching->people[place].name, pupil_at(matching, pupil)->name);
}

static bool by_number_and_rearranged_name(const struct matching *matching, int place, int pupil)
{
    return has_same_number(matching, place, pupil) &&
           names_are_rearranged(matching->people[place].name, pupil_at(matching, pupil)->name);
}

static bool by_number_and_respelt_name(const struct matching *matching, int place, int pupil)
{
    return has_same_number(matching, place, pupil) && !numbers_shift_around(matching, place) &&
           names_differ_by_a_slip(matching->people[place].name, pupil_at(matching, pupil)->name);
}

enum trust { SURE, DOUBTFUL, RENAMED };

static void apply_rule(struct matching *matching, bool (*rule)(const struct matching *, int, int),
                       enum trust trust)
{
    struct list_match *match = &matching->match;
    int matched = 0;
    for (int place = 0; place < matching->count; place++) {
        int *found = &match->pupil_of[place];
        for (int pupil = 0; pupil < matching->class->count && *found == NEWCOMER; pupil++) {
            if (!match->is_listed[pupil] && rule(matching, place, pupil)) {
                *found = pupil;
                match->is_listed[pupil] = true;
                match->is_doubtful[place] = trust != SURE;
                matched++;
            }
        }
    }
    match->kept += matched;
    match->renamed += trust == RENAMED ? matched : 0;
}

static bool has_new_number(const struct matching *matching, int place)
{
    int pupil = matching->match.pupil_of[place];
    return pupil != NEWCOMER && matching->people[place].number[0] &&
           pupil_at(matching, pupil)->number[0] && is_renumbered(matching, place);
}

/* Short numbers may count rows, and so may long ones that pass from one child to another. */
static bool had_lasting_id(const struct matching *matching, int place)
{
    return number_is_long(matching->people[place].number) &&
           number_is_long(pupil_at(matching, matching->match.pupil_of[place])->number) &&
           !is_shifted(matching, place);
}

/* Where many numbers change, the list was renumbered. Where one does, it may be a namesake. */
static void judge_rare_new_numbers(struct matching *matching)
{
    enum { RARE = 2 };
    struct list_match *match = &matching->match;
    int changed = 0;
    int stayed = 0;
    for (int place = 0; place < matching->count; place++) {
        changed += has_new_number(matching, place);
        stayed += match->pupil_of[place] != NEWCOMER && !is_renumbered(matching, place);
    }
    for (int place = 0; place < matching->count && changed <= RARE; place++) {
        if (!has_new_number(matching, place))
            continue;
        match->is_namesake[place] = stayed > changed && had_lasting_id(matching, place);
        match->is_doubtful[place] = !match->is_namesake[place];
        if (match->is_namesake[place]) {
            match->is_listed[match->pupil_of[place]] = false;
            match->pupil_of[place] = NEWCOMER;
            match->kept--;
        }
    }
}

static void compare_names(struct matching *matching)
{
    struct phrase keys[CLASS_SIZE_MAX];
    for (int place = 0; place < matching->count; place++)
        keys[place] = name_key(matching->people[place].name);
    for (int pupil = 0; pupil < matching->class->count; pupil++) {
        struct phrase key = name_key(pupil_at(matching, pupil)->name);
        for (int place = 0; place < matching->count; place++)
            matching->same_name[place][pupil] =
                key.text[0] && strcmp(key.text, keys[place].text) == 0;
    }
}

struct list_match list_match_plan(const struct school_class *existing, const struct person *people,
                                  int count)
{
    static const struct school_class nobody;
    struct matching matching = {
        .class = existing ? existing : &nobody, .people = people, .count = count};
    struct list_match *match = &matching.match;
    for (int place = 0; place < count; place++)
        match->pupil_of[place] = NEWCOMER;
    compare_names(&matching);
    apply_rule(&matching, by_sole_name, SURE);
    apply_rule(&matching, by_name_and_number, SURE);
    apply_rule(&matching, by_name_and_neighbour, DOUBTFUL);
    apply_rule(&matching, by_name_in_order, DOUBTFUL);
    apply_rule(&matching, by_exact_number_alone, SURE);
    apply_rule(&matching, by_number_alone, SURE);
    apply_rule(&matching, by_number_and_accented_name, RENAMED);
    apply_rule(&matching, by_number_and_rearranged_name, RENAMED);
    /* If most of the list is new, a name that is nearly the same is a coincidence. */
    if (2 * match->kept >= count - 1)
        apply_rule(&matching, by_number_and_respelt_name, RENAMED);
    judge_rare_new_numbers(&matching);
    match->added = count - match->kept;
    match->left_out = matching.class->count - match->kept;
    return *match;
}

struct doubt list_match_doubt(const struct list_match *match, const struct school_class *existing,
                              const struct person *people, int place)
{
    const struct person *was = &existing->pupils[match->pupil_of[place]].person;
    const struct person *now = &people[place];
    if (strcmp(name_key(was->name).text, name_key(now->name).text) != 0)
        return (struct doubt){phrase_of("%s", was->name), phrase_of("%s", now->name)};
    return (struct doubt){person_in_full(was),
                          phrase_of("%s", now->number[0] ? now->number : now->name)};
}

bool list_match_remark(const struct list_match *match, const struct school_class *existing,
                       const struct person *people, int place, struct message *remark)
{
    if (match->is_namesake[place]) {
        message_init(remark, STRING_LIST_IMPORT_NAMESAKE, people[place].number, people[place].name);
    } else if (match->is_doubtful[place]) {
        struct doubt doubt = list_match_doubt(match, existing, people, place);
        message_init(remark, STRING_LIST_IMPORT_DOUBT, doubt.was.text, doubt.now.text);
    }
    return match->is_namesake[place] || match->is_doubtful[place];
}

static int count_known_names(const struct school_class *class, const struct person *people,
                             int count)
{
    struct matching matching = {.class = class, .people = people, .count = count};
    compare_names(&matching);
    int known = 0;
    for (int place = 0; place < count; place++)
        known += is_known(&matching, place);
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
