/* What the teacher's screens hand to one another. */
#pragma once

#include "base/message.h"
#include "jobs/stick_files.h"
#include "records/roster.h"

struct context;
struct screen;

/* For the notice screen; screens/teacher/notice.h fills it. */
struct notice {
    enum { NOTICE_DONE, NOTICE_WARNING, NOTICE_QUESTION } kind;
    struct message words;
    const struct screen *back;
    enum string yes;
    void (*agree)(struct context *context);
};

/* For the typing screen. */
struct typing {
    enum string prompt;
    char text[NAME_LIMIT + 1];
    int limit; /* in bytes */
    bool may_be_empty;
    const struct screen *back;
    void (*accept)(struct context *context, const char *text);
};

/* Why the list of classes is up. */
enum class_purpose { CLASS_TO_OPEN, CLASS_TO_REPORT, CLASS_TO_IMPORT_INTO };

struct desk {
    bool changes_pin;
    struct notice notice;
    struct typing typing;
    enum class_purpose purpose;
    int64_t class_id, pupil_id;
    char class_name[NAME_LIMIT + 1]; /* of a class to be made or imported into, or empty */
    bool wants_new_class;            /* even if the list's own name is taken */
    enum file_kind file_kind;
    char file[FOUND_PATH_CAPACITY]; /* on the stick */
};
