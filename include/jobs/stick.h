/* What all jobs on the USB stick share. The stick is mounted for just as long as the job takes, so
 * it is safe to pull whenever no such job is running. */
#pragma once

#include "jobs/stick_files.h"
#include "jobs/worker.h"

/* The work gets the whole job, and the path of its file, or else of the stick's folder. */
typedef bool stick_work(void *self, const char *path, struct message *message);

struct stick_job {
    struct job job;
    stick_work *work;
    char file[FOUND_PATH_CAPACITY]; /* from the stick's folder, or empty */
    bool writes;
};

struct stick_job stick_job_of(stick_work *work, const char *file);

/* This job fails if it finds no file. */
struct file_search {
    struct stick_job stick;
    enum file_kind kind;
    struct found_files found;
    char devices[FOUND_FILE_MAX][NAME_LIMIT + 1]; /* that made each backup, where that is known */
};

struct file_search job_find_files(enum file_kind kind);
