/* The two commands that write the results of the latest contest. */
#include "export/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/parse.h"
#include "cli/commands.h"
#include "cli/paper_call.h"
#include "export/certificates.h"

static bool write_standings(struct paper_call *call, const void *data)
{
    (void)data;
    struct message message;
    struct standings *standings = contests_read_standings(call->store, &message);
    bool is_written =
        standings && standings_write(standings, call->language, &call->path, 1, &message);
    if (is_written && standings->count == 0)
        log_warning("nobody has taken part, so %s has only its headers", call->path);
    free(standings);
    return is_written || paper_call_failed(call, &message);
}

int standings_command(const struct options *options, struct error *error)
{
    if (!paper_call_names_spreadsheet(options, error))
        return STATUS_WRONG_CALL;
    return paper_call_run(options, write_standings, NULL, error);
}

struct order {
    struct prizes prizes;
    enum paper paper;
};

static bool write_certificates(struct paper_call *call, const void *data)
{
    const struct order *order = data;
    struct message message;
    struct standings *standings = contests_read_standings(call->store, &message);
    bool is_written = standings && certificates_write(standings, order->prizes, call->language,
                                                      order->paper, call->path, &message);
    free(standings);
    return is_written || paper_call_failed(call, &message);
}

static bool parse_prizes(const char *text, struct prizes *prizes)
{
    for (int i = 0; i < PRIZE_COUNT; i++) {
        int length = (int)strcspn(text, ",");
        if (text[length] != (i + 1 < PRIZE_COUNT ? ',' : '\0') ||
            !parse_int(phrase_of("%.*s", length, text).text, 0, CLASS_MAX * CLASS_SIZE_MAX,
                       &prizes->counts[i]))
            return false;
        text += length + 1;
    }
    return true;
}

int certificates_command(const struct options *options, struct error *error)
{
    struct order order = {{{1, 2, 3}}};
    const char *prizes = options->values[OPTION_PRIZES];
    if (!paper_call_names_pdf(options, &order.paper, error))
        return STATUS_WRONG_CALL;
    if (prizes && !parse_prizes(prizes, &order.prizes))
        return wrong_call(error,
                          "--prizes takes three numbers from 0 to %d, like 1,2,3, not '%.60s'",
                          CLASS_MAX * CLASS_SIZE_MAX, prizes);
    return paper_call_run(options, write_certificates, &order, error);
}
