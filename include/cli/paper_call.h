/* What the commands that write a file for the teacher share. */
#pragma once

#include "cli/startup.h"
#include "export/pdf.h"
#include "records/roster.h"
#include "records/store.h"

/* These two check that the one argument names such a file. The first also reads --paper. */
bool paper_call_names_pdf(const struct options *options, enum paper *paper, struct error *error);
bool paper_call_names_spreadsheet(const struct options *options, struct error *error);

struct paper_call {
    const struct options *options;
    const char *path;
    struct startup startup;
    enum language language;
    struct store *store;
    struct roster roster;
    const struct school_class *chosen; /* by --class, or NULL */
    struct error *error;
};

/* Opens the records, calls `write` with `data`, and returns the command's status. */
int paper_call_run(const struct options *options,
                   bool (*write)(struct paper_call *call, const void *data), const void *data,
                   struct error *error);
/* Gives the message as the call's error, and returns false. */
bool paper_call_failed(struct paper_call *call, const struct message *message);
