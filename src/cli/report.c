#include "export/report.h"

#include <stdlib.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/paper_call.h"
#include "records/calendar.h"

static bool write_report(struct paper_call *call, const void *data)
{
    (void)data;
    const struct school_class *class = call->chosen;
    struct message message;
    struct report_table *table =
        report_read(call->store, class ? class->id : EVERY_CLASS, call->language, &message);
    bool is_written = table && report_write(table, &call->path, 1, &message);
    if (is_written && !call->options->given[OPTION_KEEP_COUNTS])
        report_note_export(table, call->store,
                           calendar_now((enum clock_trust)call->startup.configured.clock));
    free(table);
    if (!is_written)
        return paper_call_failed(call, &message);

    int pupils = 0;
    for (int i = 0; i < call->roster.count; i++)
        pupils += !class || class == &call->roster.classes[i] ? call->roster.classes[i].count : 0;
    if (pupils == 0)
        log_warning("there are no pupils, so %s has only its headers", call->path);
    return true;
}

int report_command(const struct options *options, struct error *error)
{
    if (!paper_call_names_spreadsheet(options, error))
        return STATUS_WRONG_CALL;
    return paper_call_run(options, write_report, NULL, error);
}
