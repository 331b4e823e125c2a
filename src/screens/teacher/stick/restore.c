#include "screens/teacher/stick/restore.h"

#include <string.h>

#include "records/db/backup.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/stick_errand.h"

struct restoring {
    struct stick_errand stick;
    char file[FOUND_PATH_CAPACITY];
    struct backup_contents contents;
    struct kept_settings kept;
};

static void send(struct context *context, struct stick_errand errand)
{
    struct restoring restoring = {errand};
    memcpy(restoring.file, context->desk.file, sizeof restoring.file);
    stick_errand_await(context, &restoring.stick, sizeof restoring);
}

static bool restore(void *self, struct store *store, const char *folder, struct message *message)
{
    struct restoring *restoring = self;
    if (!backup_restore(store, stick_path_of(folder, restoring->file).text, message))
        return false;
    restoring->kept = kept_settings_read(restoring->stick.errand.environment->state_folder);
    return true;
}

static void on_restored(const void *self, void *state, struct context *context)
{
    (void)state;
    context->kept = ((const struct restoring *)self)->kept;
    struct settings settings = context->environment.unkept;
    kept_settings_apply(&context->kept, &settings);
    context_take_settings(context, &settings);
    context_set_screen(context, &settings);
    notice_tell(context, &(struct message){.words = STRING_RESTORED}, &teacher_screen);
}

static void agree(struct context *context)
{
    send(context,
         (struct stick_errand){{{.wants_roster = true}, on_restored, .restores = true}, restore});
}

static bool inspect(void *self, struct store *store, const char *folder, struct message *message)
{
    (void)store;
    struct restoring *restoring = self;
    return backup_inspect(stick_path_of(folder, restoring->file).text, &restoring->contents,
                          message);
}

static void on_inspected(const void *self, void *state, struct context *context)
{
    (void)state;
    const struct backup_contents *contents = &((const struct restoring *)self)->contents;
    notice_ask(context,
               &(struct message){STRING_RESTORE_ASKED, phrase_of_int(contents->pupils),
                                 phrase_of("%lld", (long long)contents->hands)},
               STRING_RESTORE, agree);
}

void restore_begin(struct context *context)
{
    send(context, (struct stick_errand){{.done = on_inspected}, inspect});
}
