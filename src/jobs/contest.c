#include "jobs/contest.h"

#include <stdlib.h>

static bool read_entry(void *self, struct store *store, struct message *message)
{
    struct entry_job *job = self;
    if (!contests_read_entry(store, job->pupil, &job->entry, message))
        return false;
    if (job->entry.may_start && !contest_terms_equal(&job->heats.terms, &job->entry.contest))
        heats_plan(&job->heats, &job->entry.contest);
    return true;
}

struct entry_job job_read_entry(int64_t pupil, const struct heats *heats)
{
    return (struct entry_job){{read_entry}, pupil, .heats = *heats};
}

static bool start_attempt(void *self, struct store *store, struct message *message)
{
    const struct entry_job *job = self;
    return contests_start_attempt(store, job->pupil, job->part, job->draw, message);
}

struct entry_job job_start_attempt(int64_t pupil, int64_t part, int draw)
{
    return (struct entry_job){{start_attempt}, pupil, part, draw};
}

static bool save_final(void *self, struct store *store, struct message *message)
{
    const struct final_job *job = self;
    return contests_save_final(store, job->finalists, job->count, message);
}

struct final_job job_save_final(void)
{
    return (struct final_job){{save_final}};
}

static bool make_change(const struct contest_job *job, struct store *store, struct message *message)
{
    switch (job->change) {
    case CONTEST_OPEN:
        return contests_open(store, &job->terms, message);
    case CONTEST_CLOSE:
    case CONTEST_REOPEN:
        return contests_set_open(store, job->change == CONTEST_REOPEN, message);
    case CONTEST_UNDO:
        return contests_undo(store, message);
    case CONTEST_GRANT:
        return contests_grant_attempt(store, job->pupil, message) &&
               contests_set_open(store, true, message);
    default:
        return true;
    }
}

static bool change_contest(void *self, struct store *store, struct message *message)
{
    struct contest_job *job = self;
    if (!make_change(job, store, message))
        return false;
    struct standings *standings = contests_read_standings(store, message);
    if (!standings)
        return message->words == STRING_CONTEST_NONE;
    struct results *results = &job->results;
    results->count = min_int(standings->count, LENGTH(results->rows));
    results->waiting = min_int(standings->waiting, LENGTH(results->rows) - results->count);
    results->elsewhere = standings->elsewhere;
    results->may_undo = standings->may_undo;
    for (int i = 0; i < results->count + results->waiting; i++)
        results->rows[i] = standings->rows[i].result;
    free(standings);
    return true;
}

struct contest_job job_change_contest(enum contest_change change)
{
    return (struct contest_job){{change_contest, .wants_roster = true}, change};
}
