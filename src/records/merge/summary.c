#include "records/merge/summary.h"

#include <inttypes.h>
#include <string.h>

enum { NAMES_BYTES = 48 }; /* so that a remark is short enough for a small panel */

static void add(struct merge_summary *summary, struct merge_remark remark)
{
    if (summary->remark_count < REMARK_MAX)
        summary->remarks[summary->remark_count++] = remark;
    else
        summary->untold_count++;
}

void summary_add_doubt(struct merge_summary *summary, int class, struct message doubt)
{
    add(summary, (struct merge_remark){class, true, doubt});
}

void summary_add_name(struct merge_summary *summary, int class, enum string words,
                      const struct person *person)
{
    const char *name = person_name_or_number(person);
    struct merge_remark *last = &summary->remarks[max_int(0, summary->remark_count - 1)];
    struct phrase *names = &last->message.first;
    if (last->class == class && last->message.words == words && names->text[0] &&
        strlen(names->text) + strlen(name) < NAMES_BYTES)
        phrase_append(names, ", %s", name);
    else
        add(summary, (struct merge_remark){class, false, {words, phrase_of("%s", name)}});
}

int summary_line_count(const struct merge_summary *summary)
{
    return (summary->late_attempts > 0) + summary->class_count + summary->remark_count +
           (summary->untold_count > 0);
}

static struct summary_line line_of_class(const struct merged_class *class, enum language language)
{
    static const enum string counts[FATE_COUNT] = {STRING_MERGE_MATCHED, STRING_MERGE_NEW,
                                                   STRING_MERGE_LEFT_OUT};
    static const enum string titles[FATE_COUNT] = {STRING_MERGE_CLASS, STRING_MERGE_NEW_CLASS,
                                                   STRING_MERGE_DELETED_CLASS};
    bool is_renamed = class->fate == FATE_MATCHED && strcmp(class->name, class->name_here) != 0;
    struct summary_line line = {LINE_CLASS,
                                {titles[class->fate], phrase_of("%s", class->name_here)}};
    if (is_renamed)
        line.words = (struct message){STRING_MERGE_CLASS_INTO, phrase_of("%s", class->name),
                                      line.words.first};
    for (int fate = 0; fate < FATE_COUNT; fate++) {
        struct phrase count = phrase_of_int(class->pupils[fate]);
        if (class->pupils[fate] > 0)
            phrase_append(&line.detail, "%s · ",
                          string_filled(language, counts[fate], count.text, NULL).text);
    }
    struct phrase hands = phrase_of("%" PRId64, class->hands);
    phrase_append(&line.detail, "%s",
                  string_filled(language, STRING_HAND_COUNT, hands.text, NULL).text);
    return line;
}

struct summary_line summary_line(const struct merge_summary *summary, int index,
                                 enum language language)
{
    if (summary->late_attempts > 0 && index-- == 0)
        return (struct summary_line){
            LINE_DOUBT, {STRING_MERGE_LATE_ATTEMPTS, phrase_of_int(summary->late_attempts)}};
    for (int class = 0; class < summary->class_count; class ++) {
        if (index-- == 0)
            return line_of_class(&summary->classes[class], language);
        for (int i = 0; i < summary->remark_count; i++) {
            const struct merge_remark *remark = &summary->remarks[i];
            if (remark->class == class && index-- == 0)
                return (struct summary_line){remark->is_doubt ? LINE_DOUBT : LINE_REMARK,
                                             remark->message};
        }
    }
    return (struct summary_line){LINE_REMARK,
                                 {STRING_MERGE_UNTOLD, phrase_of_int(summary->untold_count)}};
}
