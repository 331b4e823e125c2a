/* Jobs that write a file to the stick, under a name that is not taken. */
#pragma once

#include "export/certificates.h"
#include "export/parents.h"
#include "export/report.h"
#include "export/worksheet.h"
#include "jobs/stick.h"
#include "records/db/backup.h"

enum export_kind {
    EXPORT_REPORT,
    EXPORT_STANDINGS,
    EXPORT_CERTIFICATES,
    EXPORT_PARENTS,
    EXPORT_WORKSHEET,
    EXPORT_BACKUP,
    EXPORT_CHECKUP,
};

struct export_job {
    struct stick_job stick;
    enum export_kind kind;
    enum language language;
    struct phrase stem; /* of the files' names */
    int64_t class_id, pupil;
    bool keeps_counts; /* set it on a report's job, and the counts do not start again */
    struct prizes prizes;
    enum paper paper; /* of certificates and parents' pages */
    struct worksheet worksheet;
    struct report_table *report; /* one of these five is fetched before the stick is opened */
    struct standings *standings;
    struct parents *parents;
    struct backup_source *backup;
    char *checkup;
    struct message done; /* tells the teacher what was saved */
};

/* The language is that of the file's name and of the report. A NULL class means every class. */
struct export_job job_export_report(enum language language,
                                    const struct school_class *school_class);
struct export_job job_export_worksheet(enum language language, const struct worksheet *worksheet);
/* These two are of the latest contest. */
struct export_job job_export_standings(enum language language);
struct export_job job_export_certificates(enum language language, struct prizes prizes,
                                          enum paper paper);
/* Saves an A4 page for the parents of this pupil, or of each for NULL. A NULL class means every
 * class. */
struct export_job job_export_parents(enum language language,
                                     const struct school_class *school_class,
                                     const struct pupil *pupil);
struct export_job job_export_backup(enum language language);
/* Saves the version, what the doctor finds, and the log. */
struct export_job job_export_checkup(enum language language);
