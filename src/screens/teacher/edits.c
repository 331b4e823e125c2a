#include "screens/teacher/edits.h"

#include <string.h>

#include "base/parse.h"
#include "records/classes.h"
#include "screens/errand.h"
#include "screens/players.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/typing.h"

enum edit_kind { ADD_CLASS, RENAME_CLASS, DELETE_CLASS, ADD_PUPIL, RENAME_PUPIL, DELETE_PUPIL };

struct edit {
    struct errand errand;
    enum edit_kind kind;
    int64_t class_id, pupil_id;
    struct person person; /* or, in its name, the class's */
    int size;
};

static bool carry_out(void *self, struct store *store, struct message *message)
{
    struct edit *edit = self;
    switch (edit->kind) {
    case ADD_CLASS:
        return classes_add(store, edit->person.name, edit->size, &edit->class_id, message);
    case RENAME_CLASS:
        return classes_rename(store, edit->class_id, edit->person.name, message);
    case DELETE_CLASS:
        return classes_delete(store, edit->class_id, message);
    case ADD_PUPIL:
        return classes_add_pupil(store, edit->class_id, &edit->person, &edit->pupil_id, message);
    case RENAME_PUPIL:
        return classes_rename_pupil(store, edit->pupil_id, &edit->person, message);
    default:
        return classes_delete_pupil(store, edit->pupil_id, message);
    }
}

static void show_result(const void *self, void *state, struct context *context)
{
    (void)state;
    const struct edit *edit = self;
    context->desk.class_id = edit->class_id;
    context->desk.pupil_id = edit->pupil_id;
    if (edit->kind == ADD_CLASS || edit->kind == ADD_PUPIL)
        context_go(context, &glance_screen);
    else if (edit->kind == DELETE_CLASS)
        context_go_back(context, &classes_screen);
    else
        context_go_back(context, edit->kind == RENAME_PUPIL ? &pupil_screen : &glance_screen);
}

static void send(struct context *context, enum edit_kind kind, struct person person, int size)
{
    struct edit edit = {
        {{carry_out, .wants_roster = true}, show_result},    kind,   context->desk.class_id,
        kind == ADD_CLASS ? NOBODY : context->desk.pupil_id, person, size};
    errand_await(context, &edit.errand, sizeof edit);
}

static struct person named(struct person person, const char *name)
{
    snprintf(person.name, sizeof person.name, "%s", name);
    return person;
}

/* A repair may have taken either away, and then the store says so. */
static struct school_class desk_class(const struct context *context)
{
    const struct school_class *found =
        roster_class(&context->school.roster, context->desk.class_id);
    return found ? *found : (struct school_class){0};
}

static struct person desk_person(const struct context *context)
{
    const struct pupil *found = roster_pupil(&context->school.roster, context->desk.pupil_id);
    return found ? found->person : (struct person){0};
}

void edit_add_class(struct context *context, int size)
{
    send(context, ADD_CLASS, named((struct person){0}, context->desk.class_name), size);
}

static void rename_class(struct context *context, const char *name)
{
    send(context, RENAME_CLASS, named((struct person){0}, name), 0);
}

void edit_rename_class(struct context *context)
{
    typing_begin(context,
                 (struct typing){STRING_CLASS_NAME, .limit = NAME_LIMIT, .accept = rename_class},
                 desk_class(context).name);
}

static void delete_class(struct context *context)
{
    send(context, DELETE_CLASS, (struct person){0}, 0);
}

void edit_delete_class(struct context *context)
{
    struct message question;
    message_init(&question, STRING_DELETE_CLASS_ASKED, desk_class(context).name, NULL);
    notice_ask(context, &question, STRING_DELETE, delete_class);
}

/* One more than the highest, and as wide, so that 08 is followed by 09. */
static struct person next_in(const struct school_class *school_class)
{
    uint64_t highest = 0;
    int width = 1;
    for (int i = 0; i < school_class->count; i++) {
        const char *text = school_class->pupils[i].person.number;
        uint64_t number;
        if (parse_uint64(text, &number) && number >= highest && number < UINT64_MAX) {
            highest = number;
            width = (int)strlen(text);
        }
    }
    struct person person = {0};
    snprintf(person.number, sizeof person.number, "%0*llu", min_int(width, NUMBER_LIMIT),
             (unsigned long long)highest + 1);
    return person;
}

static void add_pupil(struct context *context, const char *name)
{
    struct school_class school_class = desk_class(context);
    send(context, ADD_PUPIL, named(next_in(&school_class), name), 0);
}

void edit_add_pupil(struct context *context)
{
    typing_begin(context,
                 (struct typing){STRING_NEW_PUPIL_NAME, .limit = NAME_LIMIT, .may_be_empty = true,
                                 .accept = add_pupil},
                 "");
}

static void rename_pupil(struct context *context, const char *name)
{
    send(context, RENAME_PUPIL, named(desk_person(context), name), 0);
}

void edit_pupil_name(struct context *context)
{
    struct person person = desk_person(context);
    typing_begin(context,
                 (struct typing){STRING_NAME, .limit = NAME_LIMIT, .may_be_empty = person.number[0],
                                 .accept = rename_pupil},
                 person.name);
}

static void renumber_pupil(struct context *context, const char *number)
{
    struct person person = desk_person(context);
    snprintf(person.number, sizeof person.number, "%.*s", NUMBER_LIMIT, number);
    send(context, RENAME_PUPIL, person, 0);
}

void edit_pupil_number(struct context *context)
{
    typing_begin(context,
                 (struct typing){STRING_NUMBER, .limit = NUMBER_LIMIT, .accept = renumber_pupil},
                 desk_person(context).number);
}

static void delete_pupil(struct context *context)
{
    send(context, DELETE_PUPIL, (struct person){0}, 0);
}

void edit_delete_pupil(struct context *context)
{
    struct person person = desk_person(context);
    struct message question;
    message_init(&question, STRING_DELETE_PUPIL_ASKED, person_in_full(&person).text, NULL);
    notice_ask(context, &question, STRING_DELETE, delete_pupil);
}
