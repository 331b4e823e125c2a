#include "export/parents.h"

#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/paper_call.h"
#include "records/calendar.h"

/* A page that went to the wrong home could not be called back, so a doubtful word is refused. */
static bool find_pupil(const struct paper_call *call, const char *word, int64_t *id)
{
    int found = 0;
    for (int i = 0; i < call->roster.count && word[0]; i++) {
        const struct school_class *class = &call->roster.classes[i];
        for (int k = 0; k < class->count && (!call->chosen || class == call->chosen); k++) {
            const struct person *person = &class->pupils[k].person;
            if (strcmp(word, person->number) == 0 || strcmp(word, person->name) == 0) {
                *id = class->pupils[k].id;
                found++;
            }
        }
    }
    return found == 1 || error_set(call->error, "%s has the number or name '%.120s'%s",
                                   found ? "more than one pupil" : "no pupil", word,
                                   call->chosen ? " in that class"
                                   : found      ? "; choose a class with --class"
                                                : "");
}

static bool write_pages(struct paper_call *call, const void *paper)
{
    const char *word = call->options->values[OPTION_PUPIL];
    int64_t class_id = call->chosen ? call->chosen->id : EVERY_CLASS;
    int64_t pupil = NOBODY;
    if (word && !find_pupil(call, word, &pupil))
        return false;

    struct message message;
    int64_t date = calendar_now((enum clock_trust)call->startup.configured.clock);
    struct parents *parents =
        parents_read(call->store, class_id, pupil, &call->startup.settings, &message);
    bool is_written = parents && parents_write(parents, call->language, *(const enum paper *)paper,
                                               date, call->path, &message);
    free(parents);
    return is_written || paper_call_failed(call, &message);
}

int parents_command(const struct options *options, struct error *error)
{
    enum paper paper;
    if (!paper_call_names_pdf(options, &paper, error))
        return STATUS_WRONG_CALL;
    return paper_call_run(options, write_pages, &paper, error);
}
