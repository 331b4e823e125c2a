/* The touch loop's copy of what the state folder holds, and the jobs that keep the two in step.
 * None of these functions waits for the disk. A job that fails is logged, and play goes on. */
#pragma once

#include "base/saved_settings.h"
#include "jobs/worker.h"
#include "records/pin.h"
#include "records/stats.h"

struct school {
    struct environment environment;
    struct worker *worker;
    struct roster roster;
    unsigned followings;          /* so far, by which a stale result is known */
    struct experience experience; /* of the pupil who last signed in to play alone */
    struct health health;
    bool failing;   /* the latest job failed */
    int stick_jobs; /* not yet collected; until they are, the stick is not safe to pull */
    bool repair_is_told;
    bool is_ruined; /* the records' partition; see state_folder_is_ruined */
    struct saved_settings saved;
    bool settings_unsaved; /* the teacher's latest change could not be written */
    bool pin_is_known;
    struct pin pin;
    int64_t last_wrong_try;
};

/* Starts the worker, and has it read the roster and the PIN. The caller has zeroed the school, and
 * set its environment and its saved settings. Finishing is safe after a failure too. */
bool school_start(struct school *school, struct error *error);
void school_finish(struct school *school);

/* Works like worker_submit, and gives the job its environment. */
const struct job *school_submit(struct school *school, struct job *job, size_t size);
/* Takes in one finished job, and returns it for the caller to destroy, or NULL. A failure is logged
 * unless this is the `awaited` job, whose screen will tell of it. */
struct job *school_collect(struct school *school, const struct job *awaited);

/* Reads the roster again, since a command from a shell may have changed it. */
void school_refresh_roster(struct school *school);
/* Starts to keep the experience of this pupil, in place of the last one's. */
void school_follow_pupil(struct school *school, int64_t pupil);
/* Adds the hands that the followed pupil has ever solved. That reads all of their hands, so signing
 * in does not do it. */
void school_recall_solved(struct school *school, int64_t pupil);
/* Saves the hand, if it is not empty, together with the progress of its pupil. */
void school_save_play(struct school *school, const struct played *played,
                      const struct progress *progress);
/* Saves the settings that were changed behind the PIN. */
void school_save_teacher_settings(struct school *school);
/* Returns true, with the message, once for each repair of the records. */
bool school_take_repair_news(struct school *school, struct message *message);

struct play_job {
    struct job job;
    struct played played;
    struct progress progress;
};

/* This job saves what the teacher has changed in a pupil's progress, and says if it cannot. */
struct play_job job_save_progress(struct pupil *pupil);

/* This job saves the screen's set-up. It succeeds even if the file cannot be written, since the
 * change holds until power-off. */
struct settings_job {
    struct job job;
    const char *file;
    struct settings part;
    bool saved;
};

struct settings_job job_save_screen_settings(const struct school *school);
/* Jobs are done in order, so every hand is saved before this one switches the machine off. */
struct job job_switch_off(void);
/* This job makes a ruined partition anew. */
struct job job_renew_records(void);
