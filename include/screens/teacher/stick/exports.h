/* Writes to the stick, under a name that is not taken, and then says that it is safe to pull. */
#pragma once

#include "export/worksheet.h"
#include "screens/context.h"

/* NULL for every class. */
void export_report(struct context *context, const struct school_class *school_class);
void export_worksheet(struct context *context, const struct worksheet *worksheet);
void export_backup(struct context *context);
