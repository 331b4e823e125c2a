#include "jobs/targets.h"

#include <string.h>

#include "records/list_match.h"
#include "roster/class_list.h"

static void aim(struct targets *targets, struct part *part, const char *name)
{
    for (int i = 0; i < targets->count; i++) {
        if (strcmp(targets->parts[i].target.text, name) == 0)
            return;
    }
    if (!part->target.text[0])
        part->target = phrase_of("%s", name);
}

/* The class or its file may have been renamed since the last import. */
static void aim_at_likely_class(struct targets *targets, struct part *part,
                                const struct class_list *list, const struct roster *roster)
{
    struct person people[CLASS_SIZE_MAX];
    int count = class_list_people(list, part->class, people);
    const struct school_class *likely =
        list_match_likely_class(roster, people, min_int(count, CLASS_SIZE_MAX));
    if (likely && !targets->wishes[part->class + 1].wants_new_class)
        aim(targets, part, likely->name);
}

static const char *known_spelling(const char *name, const struct roster *roster)
{
    struct phrase key = class_key(name);
    for (int i = 0; i < roster->count && key.text[0]; i++) {
        if (strcmp(class_key(roster->classes[i].name).text, key.text) == 0)
            return roster_class_named(roster, name) ? name : roster->classes[i].name;
    }
    return name;
}

static void aim_at_own_name(struct targets *targets, struct part *part, const char *own,
                            const struct roster *roster)
{
    bool wants_new_class = targets->wishes[part->class + 1].wants_new_class;
    if (part->class != WHOLE_LIST && !wants_new_class)
        aim(targets, part, known_spelling(own, roster));
    for (int copy = 1; own[0] && !part->target.text[0]; copy++) {
        struct phrase name = copy > 1 ? class_name_of_copy(own, copy) : phrase_of("%s", own);
        if ((copy == 1 && !wants_new_class) || !roster_class_named(roster, name.text))
            aim(targets, part, name.text);
    }
}

void targets_choose(struct targets *targets, const struct class_list *list, const char *name,
                    const struct roster *roster)
{
    struct part *end = targets->parts + targets->count;
    for (struct part *part = targets->parts; part < end; part++)
        aim(targets, part, targets->wishes[part->class + 1].class_name);
    for (struct part *part = targets->parts; part < end; part++)
        aim_at_likely_class(targets, part, list, roster);
    for (struct part *part = targets->parts; part < end; part++)
        aim_at_own_name(targets, part,
                        part->class == WHOLE_LIST ? name : list->classes[part->class].name, roster);
}
