#include "screens/keeping.h"

#include "base/log.h"

static bool write_part(void *self, struct store *store, struct message *message)
{
    (void)store;
    (void)message;
    struct keeping *keeping = self;
    struct error error;
    keeping->saved = kept_settings_write(keeping->errand.environment->state_folder, keeping->file,
                                         &keeping->part, &error);
    if (!keeping->saved)
        log_warning("%s", error.text);
    return true;
}

static void note_result(const void *self, void *state, struct context *context)
{
    (void)state;
    const struct keeping *keeping = self;
    context->school.file_unsaved = !keeping->saved;
}

struct keeping keeping_of(const char *file, const struct settings *part)
{
    return (struct keeping){{{write_part}, note_result}, file, *part};
}

static void take_and_save(struct context *context, const struct settings *settings)
{
    context_take_settings(context, settings);
    struct keeping keeping = keeping_of(TEACHER_FILE, &context->kept.teacher);
    errand_send(context, &keeping.errand, sizeof keeping);
}

void keeping_choose(struct context *context, size_t offset, int value)
{
    struct settings settings = context->usual;
    settings.language = context->settings.language;
    *settings_field(&settings, offset) = *settings_field(&context->kept.teacher, offset) = value;
    take_and_save(context, &settings);
}

void keeping_reset(struct context *context)
{
    context->kept.teacher = settings_unset();
    take_and_save(context, &context->environment.unkept);
}
