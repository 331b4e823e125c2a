#include "screens/class/prepared.h"

#include "screens/await.h"
#include "screens/class/screens.h"
#include "screens/teacher/notice.h"

static struct class_state *class_of(const struct context *context)
{
    return navigator_state(context, &class_screen);
}

struct prepared *prepared_of(const struct context *context)
{
    return &class_of(context)->prepared;
}

void prepared_refresh(struct context *context)
{
    struct prepared_job reading = job_read_prepared(prepared_of(context));
    school_submit(&context->school, &reading.job, sizeof reading);
}

void prepared_save(struct context *context)
{
    struct prepared_job saving = job_save_prepared(prepared_of(context));
    if (!school_submit(&context->school, &saving.job, sizeof saving))
        prepared_of(context)->is_unsaved = true;
}

static void tell_of_sending(struct context *context, const void *job)
{
    (void)job;
    const struct class_state *class = class_of(context);
    int place = hand_list_find(&class->prepared.list, &class->sent) + 1;
    if (class->prepared.is_unsaved)
        notice_warn(context, &(struct message){.words = STRING_SENT_TO_CLASS_UNSAVED});
    else
        notice_tell(context, &(struct message){STRING_SENT_TO_CLASS, hand_phrase(&class->sent.hand),
                                               phrase_of_int(place)});
}

static void add_sent_hand(struct context *context, const void *job)
{
    (void)job;
    struct class_state *class = class_of(context);
    if (!hand_list_add(&class->prepared.list, &class->sent)) {
        notice_warn(context,
                    &(struct message){STRING_CLASS_LIST_FULL, phrase_of_int(HAND_LIST_MAX)});
        return;
    }
    struct prepared_job saving = job_save_prepared(&class->prepared);
    await_job(context, &saving.job, sizeof saving, tell_of_sending);
}

void class_send_hand(struct context *context, const struct listed_hand *hand)
{
    class_of(context)->sent = listed_hand_of(&hand->hand, &hand->rules);
    struct prepared_job reading = job_read_prepared(prepared_of(context));
    await_job(context, &reading.job, sizeof reading, add_sent_hand);
}
