#include "base/settings_file.h"

#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/text_file.h"
#include "base/utf8.h"

/* inih would read the rest of a longer line as a line of its own. */
enum { LINE_LIMIT = 160 };
/* Enough to mend a file by, and no flood when it is not a settings file at all. */
enum { REPORT_LIMIT = 20 };

struct line_result {
    struct settings *settings;
    struct error *error;
    bool refused;
};

static int take_pair(void *data, const char *section, const char *key, const char *value)
{
    (void)section;
    struct line_result *result = data;
    result->refused = !settings_set(result->settings, key, value ? value : "", result->error);
    return 1;
}

/* No key or value holds a quote, '#' or ';', so these can go wherever they stand. */
static void strip_decoration(char *line)
{
    utf8_fold_to_ascii(line);
    line[strcspn(line, "#;")] = '\0';
    for (char *quote = line; (quote = strpbrk(quote, "\"'"));)
        *quote = ' ';
    for (size_t end = strlen(line); end > 0 && strchr(" \t", line[end - 1]); end--)
        line[end - 1] = '\0';
}

static bool apply_line(struct settings *settings, char *line, struct error *error)
{
    strip_decoration(line);
    if (strlen(line) > LINE_LIMIT)
        return error_set(error, "a setting may be %d bytes long at most", LINE_LIMIT);
    struct line_result result = {settings, error, false};
    if (ini_parse_string(line, take_pair, &result) != 0)
        return error_set(error, "expected key = value, not '%.60s'",
                         strcasestr(line, "pin") ? "pin …" : line);
    return !result.refused;
}

static void complain(const struct complaints *complaints, const struct error *complaint)
{
    if (complaints)
        complaints->hear(complaints->data, complaint->text);
    else
        log_warning("%s", complaint->text);
}

bool settings_read_file(struct settings *settings, const char *path,
                        const struct complaints *complaints, struct error *error)
{
    char *text = text_file_read(path, SETTINGS_FILE_LIMIT, error);
    if (!text)
        return false;

    int bad_lines = 0;
    char *rest = text;
    struct error complaint;
    for (int number = 1; rest; number++) {
        struct error fault;
        if (apply_line(settings, strsep(&rest, "\n"), &fault) || ++bad_lines > REPORT_LIMIT)
            continue;
        error_set(&complaint, "%s:%d: %s; the line is ignored", path, number, fault.text);
        complain(complaints, &complaint);
    }
    if (bad_lines > REPORT_LIMIT) {
        error_set(&complaint, "%s: %d more bad lines are ignored", path, bad_lines - REPORT_LIMIT);
        complain(complaints, &complaint);
    }
    free(text);
    return true;
}

void settings_read_if_present(struct settings *settings, const char *path)
{
    struct error error;
    bool absent = access(path, F_OK) < 0 && errno == ENOENT;
    if (!absent && !settings_read_file(settings, path, NULL, &error))
        log_warning("%s; the file is ignored", error.text);
}
