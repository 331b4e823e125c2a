#include "export/parents.h"

#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/paper_call.h"
#include "records/calendar.h"

/* A page that went to the wrong home could not be called back, so a doubtful word is refused. */
static bool find_pupil(const struct school_class *class, const char *word, int64_t *id,
                       struct error *error)
{
    int found = 0;
    for (const struct pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        if (word[0] &&
            (strcmp(word, pupil->person.number) == 0 || strcmp(word, pupil->person.name) == 0)) {
            *id = pupil->id;
            found++;
        }
    }
    return found == 1 || error_set(error, "%s in '%s' has the number or name '%.120s'",
                                   found ? "more than one pupil" : "no pupil", class->name, word);
}

static bool write_pages(struct paper_call *call, const void *paper)
{
    const struct school_class *class =
        call->roster.count == 1 ? call->roster.classes : call->chosen;
    if (!class)
        return error_set(call->error, "%s",
                         call->roster.count ? "there are several classes; choose one with --class"
                                            : "there are no classes yet");
    const char *word = call->options->values[OPTION_PUPIL];
    int64_t pupil = NOBODY;
    if (word && !find_pupil(class, word, &pupil, call->error))
        return false;

    struct message message;
    int64_t date = calendar_now((enum clock_trust)call->startup.configured.clock);
    struct parents *parents =
        parents_read(call->store, class->id, pupil, &call->startup.settings, &message);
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
