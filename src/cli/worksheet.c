#include "export/worksheet.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/paper_call.h"

static bool read_count(const struct options *options, enum option option, int most, int *count,
                       struct error *error)
{
    const char *text = options->values[option];
    return !text || parse_int(text, 1, most, count) ||
           error_set(error, "%s takes a number from 1 to %d, not '%.60s'", option_name(option),
                     most, text);
}

static bool read_call(struct worksheet *worksheet, const struct options *options,
                      struct error *error)
{
    const char *title = options->values[OPTION_TITLE];
    if (title && strlen(title) > NAME_LIMIT)
        return error_set(error, "--title takes at most %d bytes", NAME_LIMIT);
    snprintf(worksheet->title, sizeof worksheet->title, "%s", title ? title : "");
    utf8_make_printable(worksheet->title);
    worksheet->is_round = options->given[OPTION_ROUND];
    return paper_call_names_pdf(options, &worksheet->paper, error) &&
           read_count(options, OPTION_PAGES, WORKSHEET_SHEETS_MOST, &worksheet->sheets, error) &&
           read_count(options, OPTION_HANDS, WORKSHEET_HANDS_MOST, &worksheet->hands, error) &&
           read_count(options, OPTION_CHAPTER, CHAPTER_COUNT, &worksheet->chapter, error);
}

int worksheet_command(const struct options *options, struct error *error)
{
    struct worksheet worksheet = {.sheets = 1};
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
    if (!worksheet.chapter && rules_are_widened(&worksheet.rules, &message))
        message_log(&message, worksheet.language);
    return STATUS_SUCCESS;
}
