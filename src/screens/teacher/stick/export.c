#include "screens/teacher/stick/export.h"

#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"

static void on_written(struct context *context, const void *job)
{
    if (navigator_top(context) == &classes_screen)
        navigator_pop(context);
    notice_tell(context, &((const struct export_job *)job)->done);
}

void export_to_stick(struct context *context, struct export_job job)
{
    await_job(context, &job.stick.job, sizeof job, on_written);
}
