#include "jobs/query.h"

static bool run(void *self, struct store *store, struct message *message)
{
    struct query *query = self;
    if (query->kind == QUERY_CLASS)
        return stats_of_class(store, query->id, &query->stats, message);
    if (query->kind == QUERY_PUPIL)
        return stats_of_pupil(store, query->id, &query->history, message);
    return stats_of_guests(store, &query->guests, message);
}

struct query job_query(enum query_kind kind, int64_t id)
{
    return (struct query){{run, .wants_roster = kind == QUERY_GUESTS}, kind, id};
}
