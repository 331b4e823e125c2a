#include "jobs/checkup.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

char *checkup_text(const struct environment *environment, bool with_log, struct message *message)
{
    char *text = NULL;
    size_t size;
    FILE *output = open_memstream(&text, &size);
    if (output) {
        fputs("make24 " MAKE24_VERSION "\n\n", output);
        environment->machine.examine(environment->machine.data, environment->state_folder, with_log,
                                     output);
        fclose(output);
    }
    if (!text)
        message_init(message, STRING_NO_MEMORY, NULL, NULL);
    return text;
}

static bool begins(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static enum string subject_after(const char *line, enum string subject)
{
    static const struct {
        const char *heading;
        enum string subject;
    } sections[] = {
        {"Settings\n", STRING_CHECKUP_SETTINGS}, {"Screens\n", STRING_CHECKUP_SCREENS},
        {"Touch\n", STRING_CHECKUP_TOUCH},       {"Permissions\n", STRING_CHECKUP_PERMISSIONS},
        {"Storage\n", STRING_CHECKUP_STORAGE},   {"Fonts\n", STRING_CHECKUP_FONTS}};
    for (int i = 0; i < LENGTH(sections); i++) {
        if (begins(line, sections[i].heading))
            return sections[i].subject;
    }
    return subject;
}

/* Adds either the faults with their cures, or all else. */
static void gather(struct findings *findings, const char *text, bool faults)
{
    static const char *const marks[] = {[CHECKUP_FINE] = "  ok    ",
                                        [CHECKUP_FAULT] = "  FAULT ",
                                        [CHECKUP_CURE] = "        To do: "};
    enum string subject = STRING_CHECKUP_SETTINGS;
    for (const char *line = text; (line = strchr(line, '\n'));) {
        subject = subject_after(++line, subject);
        for (enum checkup_verdict verdict = 0; verdict < LENGTH(marks); verdict++) {
            if (!begins(line, marks[verdict]) || faults == (verdict == CHECKUP_FINE))
                continue;
            findings->faults += verdict == CHECKUP_FAULT;
            if (findings->count == CHECKUP_LINE_MAX)
                continue;
            struct checkup_line *found = &findings->lines[findings->count++];
            const char *words = line + strlen(marks[verdict]);
            *found = (struct checkup_line){verdict, subject};
            snprintf(found->text, sizeof found->text, "%.*s", (int)strcspn(words, "\n"), words);
            utf8_make_printable(found->text);
        }
    }
}

static bool check_up(void *self, struct store *store, struct message *message)
{
    (void)store;
    struct checkup_job *checkup = self;
    char *text = checkup_text(checkup->job.environment, false, message);
    if (!text)
        return false;
    gather(&checkup->findings, text, true);
    gather(&checkup->findings, text, false);
    /* Without its last line, a doctor that was cut short would seem to have found nothing. */
    bool is_whole = strstr(text, " faults found\n") || strstr(text, " fault found\n");
    free(text);
    return is_whole || message_set(message, STRING_CHECKUP_FAILED, NULL, NULL);
}

struct checkup_job job_check_up(void)
{
    return (struct checkup_job){{check_up}};
}
