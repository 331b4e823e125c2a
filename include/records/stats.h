/* Counts the stats of a class or a pupil from their hands, so that the two always agree. */
#pragma once

#include "game/experience.h"
#include "records/records.h"

struct tally {
    int hands; /* of every outcome */
    int alone, helped, missed;
};

struct pupil_stats {
    struct pupil pupil;
    struct tally ever, since_export;
    bool is_stuck;     /* as game/experience.h says */
    int stuck_on;      /* an enum skill, or NO_SKILL when none stands out or they are not stuck */
    int64_t last_date; /* of their latest hand, or NO_DATE */
};

struct class_stats {
    int64_t id;
    char name[NAME_LIMIT + 1];
    int exports;         /* so far */
    int64_t export_date; /* of the latest, or NO_DATE */
    int count;
    struct pupil_stats pupils[CLASS_SIZE_MAX]; /* in list order */
};

bool stats_of_class(struct store *store, int64_t id, struct class_stats *stats,
                    struct message *message);
bool stats_of_guests(struct store *store, int *hands, struct message *message);
/* Notes that these stats have gone out in a report, so that `since_export` counts from them. */
bool stats_note_export(struct store *store, const struct class_stats *stats, int64_t date,
                       struct message *message);

enum { PLOT_POINTS = 48, RECENT_MISSES = 6 };

struct miss {
    struct hand hand;
    struct rules rules;
    unsigned skills;
    enum outcome outcome;
    int64_t date;
};

struct history {
    int hands;
    int point_count;
    int levels[PLOT_POINTS]; /* the pupil's level after evenly spaced hands, first to latest */
    int miss_count;
    struct miss misses[RECENT_MISSES]; /* the latest first */
    struct experience experience;
    bool is_on_journey; /* they have played it more lately than Practice */
    /* The hardest hand that was solved alone: by its cards, then its signs, then its level, and of
     * equals the latest. It has no cards if there is none. */
    struct hand best_hand;
    struct rules best_rules;
};

bool stats_of_pupil(struct store *store, int64_t id, struct history *history,
                    struct message *message);
/* Gives the experience of the latest hands alone, with none solved, at a cost that does not grow
 * with the pupil's history. */
bool stats_of_recent_hands(struct store *store, int64_t id, struct experience *experience,
                           struct message *message);

/* Returns the name of an enum skill for screens and reports. NO_SKILL gives just "stuck". */
enum string skill_words(int skill);
