/* Jobs that read a file which was found on the stick: a class list, or a backup. */
#pragma once

#include "base/saved_settings.h"
#include "jobs/stick.h"
#include "records/merge/merge.h"
#include "roster/class_list.h"

/* This job changes nothing. It succeeds for an unclear list too, which other choices may mend. */
struct list_reading {
    struct stick_job stick;
    struct class_list list; /* whoever copies this struct points `list.people` at `people` */
    struct person people[LIST_ROW_MAX];
    char name[NAME_LIMIT + 1]; /* that the file gives its class */
    bool is_unclear;
    struct message why_unclear;
};

struct list_reading job_read_list(const char *file, struct list_choices choices);

struct backup_job {
    struct stick_job stick;
    struct backup_contents contents; /* after inspecting */
    struct fetched_backup *fetched;
    struct saved_settings saved; /* after restoring */
};

struct backup_job job_inspect_backup(const char *file);
/* Replaces all that the device holds. */
struct backup_job job_restore_backup(const char *file);

struct merge_job {
    struct backup_job backup;
    struct merge_summary summary;
};

/* A preview changes nothing. */
struct merge_job job_merge_backup(const char *file, bool is_preview);
