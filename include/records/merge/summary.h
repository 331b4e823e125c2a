/* What a merge does, or would do, as lines for the screen and the command alike. */
#pragma once

#include "base/message.h"
#include "records/roster.h"

/* What becomes of a class or a pupil of the other device. */
enum fate { FATE_MATCHED, FATE_NEW, FATE_LEFT_OUT, FATE_COUNT };
enum { REMARK_MAX = 150 };

struct merge_summary {
    char device[NAME_LIMIT + 1]; /* whose backup it is; empty for format 1 */
    int64_t hands;               /* that this device lacked, with the guests' */
    int late_attempts;           /* in a contest that one of the two devices had replaced */
    bool has_news;

    int class_count;
    struct merged_class {
        enum fate fate;
        char name[NAME_LIMIT + 1], name_here[NAME_LIMIT + 1];
        int pupils[FATE_COUNT];
        int64_t hands;
    } classes[CLASS_MAX];

    int remark_count, untold_count;
    struct merge_remark {
        int class;
        bool is_doubt;
        struct message message;
    } remarks[REMARK_MAX];
};

void summary_add_doubt(struct merge_summary *summary, int class, struct message doubt);
/* Names that follow each other under the same words share a remark, as far as it has room. */
void summary_add_name(struct merge_summary *summary, int class, enum string words,
                      const struct person *person);

struct summary_line {
    enum { LINE_CLASS, LINE_DOUBT, LINE_REMARK } kind;
    struct message words;
    struct phrase detail; /* of a class */
};

/* A warning of late attempts comes first. Then each class has a line, which its remarks follow. */
int summary_line_count(const struct merge_summary *summary);
struct summary_line summary_line(const struct merge_summary *summary, int index,
                                 enum language language);
