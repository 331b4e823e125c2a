#include "export/worksheet.h"

#include <strings.h>

#include "base/log.h"
#include "base/new_file.h"
#include "base/parse.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "game/levels.h"

static bool read_call(struct worksheet *worksheet, const struct options *options,
                      struct error *error)
{
    const char *paper = options->values[OPTION_PAPER];
    const char *pages = options->values[OPTION_PAGES];
    if (options->arguments.count != 1 || !new_file_has_ending(options->arguments.words[0], "pdf"))
        return error_set(error, "worksheet takes one file to write, whose name ends in .pdf");
    if (paper && strcasecmp(paper, "letter") == 0)
        worksheet->paper = PAPER_LETTER;
    else if (paper && strcasecmp(paper, "a4") != 0)
        return error_set(error, "--paper takes a4 or letter, not '%.60s'", paper);
    return !pages || parse_int(pages, 1, WORKSHEET_PAGES_MOST, &worksheet->pages) ||
           error_set(error, "--pages takes a number from 1 to %d, not '%.60s'",
                     WORKSHEET_PAGES_MOST, pages);
}

int worksheet_command(const struct options *options, struct error *error)
{
    struct worksheet worksheet = {.paper = PAPER_A4, .pages = 1};
    if (!read_call(&worksheet, options, error))
        return STATUS_WRONG_CALL;
    struct startup startup;
    if (!startup_gather(&startup, options, STARTUP_WINDOW, error))
        return STATUS_FAILURE;
    worksheet.rules = rules_of_settings(&startup.settings);
    worksheet.level = startup.settings.level;
    worksheet.language = (enum language)startup.settings.language;
    worksheet.seed = startup.seed;

    struct message message;
    if (!worksheet_write(&worksheet, options->arguments.words[0], &message)) {
        *error = message_text(&message, worksheet.language);
        return STATUS_FAILURE;
    }
    if (rules_are_widened(&worksheet.rules, &message))
        message_log(&message, worksheet.language);
    return STATUS_SUCCESS;
}
