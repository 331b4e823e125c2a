#include "jobs/school.h"

#include "base/log.h"
#include "base/state_folder.h"
#include "records/calendar.h"

const struct job *school_submit(struct school *school, struct job *job, size_t size)
{
    job->environment = &school->environment;
    const struct job *taken = worker_submit(school->worker, job, size);
    school->stick_jobs += taken && job->run_on_stick;
    return taken;
}

/* A run of failures is logged once, so that a full disk does not fill the journal too. */
static void log_failure(struct school *school, const char *text)
{
    if (!school->failing)
        log_warning("not saved: %s", text);
    school->failing = true;
}

static void send(struct school *school, struct job *job, size_t size)
{
    if (!school_submit(school, job, size))
        log_failure(school, "the disk does not answer");
}

void school_refresh_roster(struct school *school)
{
    school_submit(school, &(struct job){.wants_roster = true}, sizeof(struct job));
}

struct following {
    struct job job;
    int64_t pupil;
    unsigned number;
    struct history history;
};

static bool read_recent(void *self, struct store *store, struct message *message)
{
    struct following *following = self;
    return stats_of_recent_hands(store, following->pupil, &following->history.experience, message);
}

static bool read_solved(void *self, struct store *store, struct message *message)
{
    struct following *following = self;
    bool is_read = stats_of_pupil(store, following->pupil, &following->history, message);
    /* The recent hands have been known since signing in, and must not count twice. */
    following->history.experience.recent_count = 0;
    return is_read;
}

static void take_experience(const void *self, struct school *school)
{
    const struct following *following = self;
    if (following->number == school->followings)
        experience_add_older(&school->experience, &following->history.experience);
}

void school_follow_pupil(struct school *school, int64_t pupil)
{
    school->experience = (struct experience){0};
    struct following following = {{read_recent, take_experience}, pupil, ++school->followings};
    school_submit(school, &following.job, sizeof following);
}

void school_recall_solved(struct school *school, int64_t pupil)
{
    struct following following = {{read_solved, take_experience}, pupil, school->followings};
    school_submit(school, &following.job, sizeof following);
}

struct pin_reading {
    struct job job;
    struct pin pin;
};

static bool read_pin(void *self, struct store *store, struct message *message)
{
    (void)store;
    (void)message;
    struct pin_reading *reading = self;
    const struct environment *environment = reading->job.environment;
    reading->pin = pin_read(environment->state_folder, environment->configured.pin);
    return true;
}

static void take_pin(const void *self, struct school *school)
{
    school->pin = ((const struct pin_reading *)self)->pin;
    school->pin_is_known = true;
    /* Switching off and on must not cut short the wait after wrong tries. */
    school->last_wrong_try = school->environment.powered_on;
}

static void refresh_pin(struct school *school)
{
    struct pin_reading reading = {{read_pin, take_pin}};
    school->pin_is_known = false;
    send(school, &reading.job, sizeof reading);
}

bool school_start(struct school *school, struct error *error)
{
    school->worker = worker_create(school->environment.state_folder, error);
    if (!school->worker)
        return false;
    school->is_ruined = state_folder_is_ruined(school->environment.state_folder);
    school_refresh_roster(school);
    refresh_pin(school);
    return true;
}

void school_finish(struct school *school)
{
    worker_destroy(school->worker);
    roster_finish(&school->roster);
}

/* Progress that the worker has not saved yet, or could not save, is only in the older roster. */
static void take_roster(struct school *school, struct job *job)
{
    struct roster older = school->roster;
    school->roster = *job->roster;
    *job->roster = older;
    if (!job->was_replaced)
        roster_carry_progress(&school->roster, &older);
}

struct job *school_collect(struct school *school, const struct job *awaited)
{
    struct job *job = worker_collect(school->worker);
    if (!job)
        return NULL;
    school->stick_jobs -= job->run_on_stick != NULL;
    school->health = job->health;
    school->repair_is_told &= !job->roster_was_changed;
    if (job->roster)
        take_roster(school, job);
    if (job->run && job->succeeded)
        school->failing = false;
    else if (job->run && !job->run_on_stick && job != awaited)
        log_failure(school, message_text(&job->message, LANGUAGE_ENGLISH).text);
    if (job->update && job->succeeded)
        job->update(job, school);
    if (job->was_replaced) /* A restore brings its own PIN. */
        refresh_pin(school);
    return job;
}

static bool save_play(void *self, struct store *store, struct message *message)
{
    struct play_job *saving = self;
    struct played *played = &saving->played;
    if (played->hand.count == 0)
        return records_set_progress(store, played->pupil, &saving->progress, message);
    const struct environment *environment = saving->job.environment;
    played->date = calendar_now((enum clock_trust)environment->configured.clock);
    if (!records_add_hand(store, played, played->pupil == NOBODY ? NULL : &saving->progress,
                          message))
        return false;
    enum saving state = store_health(store).saving;
    if (environment->logs_saves && (state == SAVING || state == SAVING_IN_VAIN))
        log_info("saved the hand %s", hand_phrase(&played->hand).text);
    return true;
}

void school_save_play(struct school *school, const struct played *played,
                      const struct progress *progress)
{
    struct play_job saving = {{save_play}, *played, *progress};
    struct pupil *pupil = roster_pupil(&school->roster, played->pupil);
    if (pupil)
        pupil->has_changed = true;
    /* Without a folder, the guests' play would only pile up in memory. */
    if (played->pupil != NOBODY || school->environment.state_folder[0])
        send(school, &saving.job, sizeof saving);
}

static bool save_or_say(void *self, struct store *store, struct message *message)
{
    return save_play(self, store, message) || message_set(message, STRING_NOT_SAVED, NULL, NULL);
}

struct play_job job_save_progress(struct pupil *pupil)
{
    pupil->has_changed = true;
    return (struct play_job){{save_or_say}, {pupil->id}, pupil->progress};
}

static bool write_settings(void *self, struct store *store, struct message *message)
{
    (void)store;
    (void)message;
    struct settings_job *saving = self;
    struct error error;
    saving->saved = saved_settings_write(saving->job.environment->state_folder, saving->file,
                                         &saving->part, &error);
    if (!saving->saved)
        log_warning("%s", error.text);
    return true;
}

static void note_unsaved(const void *self, struct school *school)
{
    school->settings_unsaved = !((const struct settings_job *)self)->saved;
}

void school_save_teacher_settings(struct school *school)
{
    struct settings_job saving = {
        {write_settings, note_unsaved}, TEACHER_FILE, school->saved.teacher};
    send(school, &saving.job, sizeof saving);
}

struct settings_job job_save_screen_settings(const struct school *school)
{
    return (struct settings_job){{write_settings}, SCREEN_FILE, school->saved.screen};
}

static bool acknowledge_repair(void *self, struct store *store, struct message *message)
{
    (void)self;
    (void)message;
    store_acknowledge_repair(store);
    return true;
}

bool school_take_repair_news(struct school *school, struct message *message)
{
    if (school->repair_is_told || !repair_message(school->health.repair, message))
        return false;
    school->repair_is_told = true;
    send(school, &(struct job){acknowledge_repair}, sizeof(struct job));
    return true;
}

static bool switch_off(void *self, struct store *store, struct message *message)
{
    (void)store;
    const struct machine *machine = &((const struct job *)self)->environment->machine;
    return machine->switch_off(machine->data, message);
}

struct job job_switch_off(void)
{
    return (struct job){switch_off};
}

static bool renew_records(void *self, struct store *store, struct message *message)
{
    (void)store;
    const struct environment *environment = ((const struct job *)self)->environment;
    const struct machine *machine = &environment->machine;
    return machine->renew_records(machine->data, environment->state_folder, message);
}

static void note_renewal(const void *self, struct school *school)
{
    (void)self;
    school->is_ruined = false;
}

struct job job_renew_records(void)
{
    return (struct job){renew_records, note_renewal};
}
